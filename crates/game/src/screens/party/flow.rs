//! Keeps the screen and the game on the table in step with the room.

use hedgerow_music::Effect;

use super::aside::Aside;
use super::guests::Guests;
use super::guiding::Guiding;
use super::joining::Joining;
use super::lobby::Lobby;
use super::parted::Parted;
use super::podium::Podium;
use super::racing::Racing;
use super::rounds::Rounds;
use super::spectating::Spectating;
use super::standings::Standings;
use crate::games::play::Play;
use crate::games::table::Table;
use crate::input::message::Event;
use crate::party::code::RoomCode;
use crate::party::visit::{Line, Parting, Visit};
use crate::party::wire::{Hello, Part, Refusal, Request, Stage};
use crate::rules::run::log_of;
use crate::screens::go::Go;
use crate::screens::stack::Stack;
use crate::view::Screen;

/// Deals with whatever has to do with a room, and gives back the rest.
pub(crate) fn divert(target: Go, stack: &mut Stack, table: &mut Table) -> Option<Go> {
    match target {
        Go::OpenRoom => {
            let code = RoomCode::from_seed(table.world.fresh_seed());
            arrive(code, Hello { opens: true, ..Hello::default() }, table)
        }
        Go::JoinRoom(code, _) if table.world.visit.as_ref().is_some_and(|it| it.code == code) => {}
        Go::JoinRoom(code, hello) => arrive(code, hello, table),
        Go::Open(Screen::Joining) if table.world.visit.is_none() => {
            stack.push(Joining::default(), 0)
        }
        _ if table.world.visit.is_none() => return Some(target),
        Go::Open(Screen::Rounds) => stack.push(Rounds, 0),
        Go::Open(Screen::Guests) => stack.push(Guests::default(), 0),
        Go::Open(_) | Go::Share(_) | Go::Quit => return Some(target),
        Go::Back if stack.pop() => {}
        Go::Title | Go::Pause if stack.top().screen() == Screen::Aside => _ = stack.pop(),
        Go::Back | Go::Title | Go::Pause if stack.top().screen() != Screen::Parted => {
            table.game.iter_mut().for_each(|game| game.sitting.halt());
            stack.push(Aside::default(), 0)
        }
        Go::Game | Go::Unpause | Go::Retry | Go::NewMaze => {}
        Go::CloseRoom => {
            table.world.visit.iter_mut().for_each(|visit| visit.ask(&Request::Close));
            return divert(Go::LeaveRoom, stack, table);
        }
        Go::Back | Go::Pause | Go::LeaveRoom => {
            depart(table);
            return Some(Go::Title);
        }
        _ => {
            depart(table);
            return Some(target);
        }
    }
    follow(stack, table);
    None
}

fn arrive(code: RoomCode, hello: Hello, table: &mut Table) {
    depart(table);
    table.save();
    table.game = None;
    let spares = table.world.circumstances.spare_secrets.clone();
    let hello = Hello { is_by_ear: table.world.is_spoken(), spares, ..hello };
    table.world.visit = Some(Visit::new(code, hello));
}

fn depart(Table { world, game }: &mut Table) {
    if let Some(mut visit) = world.visit.take() {
        visit.leave();
        world.goodbyes.extend(visit.take_calls());
        *game = None;
    }
}

pub(crate) fn follow(stack: &mut Stack, table: &mut Table) {
    let Some(visit) = &table.world.visit else { return };
    if visit.line == Line::Over(Parting::Refused(Refusal::CodeTaken)) {
        divert(Go::OpenRoom, stack, table);
        return;
    }
    lay_the_table(table);
    let Table { world, game } = table;
    let Some(visit) = &mut world.visit else { return };
    let is_out = game.as_ref().is_some_and(|game| game.ending().is_none());
    let due = match (visit.stage(), visit.own_part()) {
        (Stage::Podium, _) => Screen::Podium,
        _ if matches!(visit.line, Line::Over(_)) => Screen::Parted,
        (Stage::Lobby, _) => Screen::Lobby,
        (Stage::Standings, _) => Screen::Standings,
        (Stage::Round, Part::Runs) if is_out => Screen::Playing,
        (Stage::Round, Part::Guides(_)) => Screen::Guiding,
        (Stage::Round, _) => Screen::Spectating,
    };
    let serial = visit.room.as_ref().map_or(0, |room| room.serial);
    if visit.shown.replace((due, serial)) == Some((due, serial)) {
        return;
    }
    let scene = world.fresh_scene_id();
    let round = world.visit.as_ref().and_then(|visit| visit.round.as_ref());
    *stack = match due {
        Screen::Podium => Stack::after_an_ending(Podium),
        Screen::Parted => Stack::after_an_ending(Parted),
        Screen::Standings => Stack::after_an_ending(Standings::new(scene)),
        Screen::Playing => Stack::new(Racing::default()),
        Screen::Guiding => Stack::new(Guiding { scene }),
        Screen::Spectating => Stack::new(Spectating::new(scene, round)),
        _ => Stack::new(Lobby::default()),
    };
    if due == Screen::Podium {
        world.sound(Effect::Burst);
    }
}

/// The player's own run is a game like any other, whose log the round takes its moves from.
fn lay_the_table(Table { world, game }: &mut Table) {
    let is_spoken = world.is_spoken();
    let Some(visit) = &mut world.visit else { return };
    let runs = visit.own_part() == Part::Runs;
    let Some(round) = visit.round.as_mut().filter(|_| runs) else { return *game = None };
    // Whether a round is dark depends on whether it is played by ear.
    if round.stint.laid_by_ear.replace(is_spoken) != Some(is_spoken) {
        let (course, kind) = (round.course.clone(), round.billing.kind);
        let log = log_of(&round.stint.moves);
        *game = Play::in_a_room(course, kind, &log, world).ok();
        world.events.push(Event::Place);
    } else if let Some(game) = game {
        round.stint.follow(game.contest.log(), round.ticks());
    }
}
