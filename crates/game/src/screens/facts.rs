//! What several panels say.

use hedgerow_words::Words;

use super::go::Go;
use super::menu::Menu;
use crate::content::journey::title;
use crate::games::play::Play;
use crate::games::roster;
use crate::games::table::Table;
use crate::profile::SavedGame;
use crate::rules::contest::Ending;
use crate::rules::occasion::Occasion;
use crate::rules::terms::Terms;
use crate::rules::ticks::clock;
use crate::view::{Illustration, Opponent};
use crate::world::World;

/// The game on the table, if it is a try of the player's own draft.
pub(super) fn trial(Table { world, game }: &Table) -> Option<&Play> {
    let is_the_draft =
        |game: &&Play| game.code().is_some_and(|it| Some(it) == world.profile.draft());
    game.as_ref().filter(is_the_draft).filter(|_| world.device.has_buttons)
}

pub(super) fn way_to_editor(table: &Table) -> Option<Go> {
    Some(Go::Edit(Box::new(trial(table)?.plain_board().clone())))
}

pub(super) fn add_way_to_editor(menu: &mut Menu, table: &Table) {
    if let Some(edit) = way_to_editor(table) {
        menu.link(edit, table.world.words.play_edit(), table.world.words.play_edit_hint());
    }
}

/// How a game ended for the first player, and against whom.
pub(super) fn outcome(game: &Play) -> Illustration {
    let terms = game.terms();
    let opponent = match terms.rival {
        _ if game.ending() == Some(Ending::DoorClosed) => Some(Opponent::Door),
        Some(rival) => Some(Opponent::Rival(rival)),
        None if terms.pack.is_some() => Some(Opponent::Foxes),
        None if !game.is_alone() => Some(Opponent::SecondPlayer),
        None => game.contest.state().minotaur().map(|_| Opponent::Minotaur),
    };
    let is_second = opponent == Some(Opponent::SecondPlayer) && game.contest.winner() > Some(0);
    Illustration::Outcome { is_won: game.contest.is_won() && !is_second, opponent }
}

/// The score to beat, for a game on these terms that keeps one.
pub(super) fn score_to_beat(terms: Terms, world: &World) -> Option<String> {
    let best = roster::on(terms).best_score(terms, world.profile.records())?;
    Some(world.words.modes_best(best))
}

/// Such as `7. Closing Time, at 0:42`.
pub(super) fn name_of(game: &SavedGame, words: Words) -> String {
    let kind = roster::of_saved(game);
    let name = kind.name(game, words).unwrap_or_else(|| title(game.rules, words));
    match game.rules.occasion {
        Occasion::Stage(_) => name,
        _ if !kind.manner().has_a_clock => name,
        _ => words.play_game_at(&name, &clock(game.ticks)),
    }
}
