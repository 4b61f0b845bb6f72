//! The line of advice beside a game in play.

use hedgerow_maze::puzzle::Kind;

use super::facts::name_of;
use crate::content::adventure::Stage;
use crate::content::journey::Level;
use crate::games::common::{Earlier, TIP_TICKS};
use crate::games::play::Play;
use crate::input::keys::{Action, label_of};
use crate::input::walker::slanting_keys;
use crate::rules::body::{Body, Gait};
use crate::rules::contest::Phase;
use crate::rules::occasion::Occasion;
use crate::world::World;

/// The most pressing thing that there is to say.
pub(super) fn advice(play: &Play, world: &World) -> Option<String> {
    let is_opening = !play.is_alone() && play.contest.ticks() < TIP_TICKS;
    (play.game.warning(play, world))
        .or_else(|| is_opening.then(|| seating(world)))
        .or_else(|| play.earlier().map(|earlier| way_back(earlier, world)))
        .or_else(|| slants(play, world))
        .or_else(|| locked(play, world))
        .or_else(|| tip(play, world))
}

/// For a newcomer, and for a finger in any puzzle, since some are swiped and some are rolled through.
pub(super) fn how_to_move(play: &Play, world: &World) -> Option<&'static str> {
    let (has_only_fingers, words) = (world.circumstances.has_only_fingers, world.words);
    let may_not_know =
        world.profile.records().has_no_stars() || has_only_fingers && play.course().has_things();
    let is_untold = world.device.has_buttons && !world.is_spoken() && play.is_alone();
    if !may_not_know || !is_untold || play.moves() > 0 {
        return None;
    }
    match (play.eye(), play.gait.body(), has_only_fingers) {
        (Some(_), _, true) => Some(words.help_move_inside_by_touch()),
        (Some(_), _, false) => None,
        (None, Body::Ball, true) => Some(words.play_how_to_drag()),
        (None, Body::Ball, false) => Some(words.play_how_to_roll()),
        (None, Body::Walker, true) => Some(words.play_how_to_swipe()),
        (None, Body::Walker, false) => Some(words.play_how_to_walk()),
    }
}

pub(super) fn seating(world: &World) -> String {
    let words = world.words;
    words.play_seating(&world.keys().cluster(words))
}

fn way_back(earlier: &Earlier, world: &World) -> String {
    let (key, words) = (&world.control(Action::Confirm, world.words.play_resume()), world.words);
    match earlier.is_slip {
        true => words.play_slip(key),
        false => words.play_left_here(&name_of(&earlier.game, words), key),
    }
}

/// Names the keys for any passages here that the arrows cannot reach.
fn slants(play: &Play, world: &World) -> Option<String> {
    let (has_no_use, words) =
        (world.circumstances.has_only_fingers || world.is_spoken(), world.words);
    if !play.is_walker_at_rest() || play.eye().is_some() || has_no_use {
        return None;
    }
    let name = |key| {
        words.play_slant(&world.keys().caption(key, words), &label_of(key, words).to_lowercase())
    };
    let keys = slanting_keys(play.course(), play.contest.state());
    (!keys.is_empty()).then(|| keys.into_iter().map(name).collect::<Vec<_>>().join(" "))
}

/// Names the key to a gate that the player has come up against.
fn locked(play: &Play, world: &World) -> Option<String> {
    let (board, state, words) = (play.course().board(), play.contest.state(), world.words);
    let is_beside = |cell| play.course().grid().passages(state.cell()).any(|next| next == cell);
    let letter = board.things_in(state).find_map(|thing| match thing.kind {
        Kind::Gate { letter, open: false } if is_beside(thing.cell) => Some(letter),
        _ => None,
    })?;
    let has_key = board.things().iter().any(|thing| thing.kind == Kind::Key { letter });
    (has_key && play.moves() > 0 && !world.is_spoken())
        .then(|| words.play_locked(&letter.to_string().to_uppercase()))
}

/// What the occasion has to say comes before the game's own tip.
fn tip(play: &Play, world: &World) -> Option<String> {
    let (contest, words, is_spoken) = (&play.contest, world.words, world.is_spoken());
    let tip = match play.occasion() {
        _ if play.is_helped && contest.phase() != Phase::Running => words.play_tip_helped().into(),
        Occasion::Stage(1) if play.gait == Gait::Gliding => words.play_tip_gliding().into(),
        Occasion::Stage(number) => {
            let (board, moves) = (play.course().board(), play.moves());
            return Stage::new(number)?.tip_in(board, contest.state(), moves, words, is_spoken);
        }
        Occasion::Level(number) if contest.ticks() < TIP_TICKS => {
            Level::new(number).tip(words, is_spoken)
        }
        _ => String::new(),
    };
    if tip.is_empty() { play.game.tip(play, world) } else { Some(tip) }
}
