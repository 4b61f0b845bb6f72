//! Figures that several panels give.

use hedgerow_words::Words;

use super::go::{Go, Shared};
use super::menu::Menu;
use crate::content::journey::title;
use crate::games::play::Game;
use crate::games::table::Table;
use crate::profile::SavedGame;
use crate::rules::occasion::Occasion;
use crate::rules::ticks::{clock, stopwatch};
use crate::words::counted;
use crate::world::World;

/// Longer codes are an imported maze's, and would swamp a panel.
const LONGEST_SHOWN_CODE: usize = 32;

pub(super) fn add_moves(menu: &mut Menu, game: &Game) {
    if let Some(hunt) = game.contest().hunt() {
        return menu.fact("Score", hunt.score().to_string());
    }
    let least = if game.course().is_puzzle() { "fewest" } else { "shortest" };
    menu.fact("Moves", format!("{} ({least} {})", game.moves(), game.course().fewest()));
}

/// For a player who is trying out their own draft.
pub(super) fn add_way_to_editor(menu: &mut Menu, Table { world, game }: &Table) {
    let is_the_draft =
        |game: &&Game| game.course().code().is_some_and(|it| Some(it) == world.profile.draft());
    if let Some(game) = game.as_ref().filter(is_the_draft).filter(|_| world.device.has_buttons) {
        menu.link(Go::Edit(Box::new(game.course().board().clone())), "Edit", "Back to the editor.");
    }
}

pub(super) fn add_code(menu: &mut Menu, game: &Game) {
    // A stage goes by its number.
    match game.code().filter(|_| !matches!(game.rules.occasion, Occasion::Stage(_))) {
        Some(code) if code.len() <= LONGEST_SHOWN_CODE => menu.fact("Code", code),
        Some(code) => menu.fact("Code", format!("{}... ({} long)", &code[..8], code.len())),
        None => {}
    }
}

pub(super) fn add_streak(menu: &mut Menu, world: &World) {
    menu.fact("Streak", counted(world.profile.records().streak(world.today), "day"));
}

/// Such as `7. Closing Time, at 0:42`.
pub(super) fn name_of(game: &SavedGame, words: Words) -> String {
    match game.rules.occasion {
        Occasion::Puzzle | Occasion::Stage(_) | Occasion::DailyPuzzle(_) => {
            title(game.rules, words)
        }
        _ => format!("{}, at {}", title(game.rules, words), clock(game.ticks)),
    }
}

/// Today's result, to paste to friends.
pub(super) fn daily_result(world: &World) -> Option<Shared> {
    let (records, today) = (world.profile.records(), world.today);
    let score = records.daily.get(&today)?;
    Some(Shared::Line(format!(
        "Hedgerow daily {today}: {} in {}, {} of 3 stars{}, streak {}",
        counted(score.moves, "move"),
        stopwatch(score.ticks),
        score.stars,
        if score.helped { " after seeing the solution" } else { "" },
        records.streak(today),
    )))
}
