//! Sends actions and commands to the screen that they are for.

use hedgerow_maze::puzzle::Board;

use super::facts::way_to_editor;
use super::go::Go;
use super::page::{Reply, Turn};
use super::stack::Stack;
use crate::games::table::Table;
use crate::input::keys::Action;
use crate::input::message::Command;
use crate::rules::course::Course;
use crate::view::Screen;

/// The top screen has first say. What it leaves means the same everywhere.
pub(crate) fn act(action: Action, stack: &mut Stack, table: &mut Table) -> Option<Go> {
    if stack.swallows(action) {
        return None;
    }
    let (device, is_in_game) = (table.world.device, stack.shows_game());
    let is_mid_game =
        is_in_game && table.unfinished_game().is_some() || table.world.visit.is_some();
    match (stack.top_mut().act(action, table), action) {
        (Reply::Done, _) => None,
        (Reply::Go(target), _) => Some(target),
        (_, Action::Mute) => {
            table.world.profile.change_settings(|it| it.muted = !it.muted);
            None
        }
        (_, Action::Speak) => {
            table.world.profile.change_settings(|it| it.spoken = !it.spoken);
            None
        }
        (_, Action::Quit) if !device.can_quit => None,
        (_, Action::Quit) if is_mid_game => Some(Go::Open(Screen::Leaving)),
        (_, Action::Quit) => Some(Go::Quit),
        (_, Action::About) => Some(Go::Open(Screen::About)),
        (_, Action::Edit) => way_to_editor(table),
        (_, Action::New) if is_in_game || device.has_buttons => Some(Go::NewMaze),
        (_, Action::Retry) if is_in_game => Some(Go::Retry),
        (_, Action::Back) => Some(Go::Back),
        _ => stack.act(action, table),
    }
}

pub(crate) fn command(command: &Command, stack: &mut Stack, table: &mut Table) -> Option<Go> {
    let world = &mut table.world;
    match *command {
        Command::Act(action) => {
            stack.top_mut().capture(None, table);
            return act(action, stack, table);
        }
        Command::Select(item) => stack.select(item, table),
        Command::Choose(item) => return stack.turn(item, Turn::Pressed, table),
        Command::Adjust { item, forwards } => {
            return stack.turn(item, if forwards { Turn::Forwards } else { Turn::Back }, table);
        }
        Command::Site(ref site) => world.circumstances.address = Some(format!("{site}#")),
        Command::Seats(ref secrets) => world.circumstances.spare_secrets.clone_from(secrets),
        Command::Heard(ref text) => world.visit.as_mut()?.hear(text),
        Command::LineLost => world.visit.as_mut()?.lose_line(),
        // A room does not wait, and a game that has not begun has no clock to stop.
        Command::Suspend if world.visit.is_some() => {}
        Command::Suspend => {
            let is_ticking = table.game.as_ref().is_some_and(|it| it.contest.is_ticking());
            return (is_ticking && stack.top().screen() == Screen::Playing).then_some(Go::Pause);
        }
        Command::Menu => return Some(Go::Title),
        Command::Resize(room) => {
            world.room = room;
            stack.pages_mut().for_each(|page| page.command(command, table));
        }
        Command::Today(date) => world.today = date,
        Command::Silence(ref reason) => world.circumstances.silence.clone_from(reason),
        Command::NoTilt(reason) => world.circumstances.no_tilt = reason,
        Command::View { inside } => world.circumstances.forces_inside = Some(inside),
        Command::Contrast(more) => world.circumstances.prefers_contrast = more,
        Command::WordsArrived => world.follow_language(),
        Command::Fingers(only) => world.circumstances.has_only_fingers = only,
        Command::Gamepads(count) => world.circumstances.gamepads = count,
        Command::Fragile(is_fragile) => world.circumstances.has_fragile_store = is_fragile,
        Command::SolutionSeen(ref board) => {
            let (seen, today) = (Course::new(Board::clone(board)).ok()?.fingerprint(), world.today);
            world.profile.change_progress(|progress| progress.records.reveal(seen, today));
        }
        Command::Notify(ref text) => world.notify(text),
        Command::Report(ref problem) => {
            return Some(Go::Problem { explanation: crate::words::sentence(problem), maze: None });
        }
        Command::Import(ref text) => {
            let outcome = world.profile.import(text);
            // What came of the import matters more than the trouble behind it.
            world.tell_troubles();
            world.notify(match outcome {
                Ok(it) if it.earlier_settings.is_some() => {
                    world.words.import_then_restore(it.worded(world.words))
                }
                Ok(it) => it.worded(world.words).to_owned(),
                Err(error) => error.plainly(world.words).to_owned(),
            });
        }
        _ => stack.top_mut().command(command, table),
    }
    None
}
