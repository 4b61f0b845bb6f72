//! Figures that several panels give.

use super::go::Shared;
use super::menu::Menu;
use crate::journey::title;
use crate::play::Game;
use crate::profile::SavedGame;
use crate::ticks::{clock, stopwatch};
use crate::words::counted;
use crate::world::World;

/// Longer codes are an imported maze's, and would swamp a panel.
const LONGEST_SHOWN_CODE: usize = 40;

pub(super) fn add_moves(menu: &mut Menu, game: &Game) {
    menu.fact("Moves", format!("{} (shortest {})", game.moves(), game.course().demands().shortest));
}

pub(super) fn add_code(menu: &mut Menu, game: &Game) {
    match game.course().code() {
        Some(code) if code.len() <= LONGEST_SHOWN_CODE => menu.fact("Code", code),
        Some(code) => menu.fact("Code", format!("{}... ({} long)", &code[..8], code.len())),
        None => {}
    }
}

pub(super) fn add_streak(menu: &mut Menu, world: &World) {
    menu.fact("Streak", counted(world.profile.records().streak(world.today), "day"));
}

/// Such as `7. Closing Time, at 0:42`.
pub(super) fn name_of(game: &SavedGame) -> String {
    format!("{}, at {}", title(game.rules), clock(game.ticks))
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
