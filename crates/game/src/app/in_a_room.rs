//! What a front end tells the game of a room, and asks of it.

use super::App;
use crate::party::code::RoomCode;
use crate::party::visit::{Call, Line, Visit};
use crate::party::wire::{Hello, Part, Stage};
use crate::screens::Go;
use crate::view::Screen;

/// How things stand for this player in a room.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Turn {
    /// The server has yet to answer.
    Knocking,
    Hosting,
    /// For a round to start, or for the pace to allow another move.
    Waiting,
    ToMove,
    /// The round that they were in has ended, and others may follow.
    RoundOver,
    PartyOver,
    /// They are not in the room, for this reason.
    Out(String),
}

impl App {
    /// With the host's secret, it takes charge of a room that is already open.
    pub fn join_room(&mut self, code: RoomCode, name: &str, secret: Option<&str>) {
        let (name, secret) = (name.to_owned(), secret.map(str::to_owned));
        self.go(Go::JoinRoom(code, Hello { name, secret, ..Hello::default() }));
    }

    /// Leaves any room, so that the others do not wait.
    pub fn leave_room(&mut self) {
        if let Some(visit) = &mut self.table.world.visit {
            visit.leave();
        }
    }

    /// What is to be done with the link to the server since this was last called.
    pub fn take_calls(&mut self) -> Vec<Call> {
        let world = &mut self.table.world;
        world.goodbyes.drain(..).chain(world.visit.iter_mut().flat_map(Visit::take_calls)).collect()
    }

    /// `None` away from any room.
    pub fn turn(&self) -> Option<Turn> {
        let (world, visit) = (&self.table.world, self.table.world.visit.as_ref()?);
        let is_free = visit.running().is_some_and(|round| round.stint.is_told());
        Some(match (visit.stage(), visit.own_part()) {
            (Stage::Podium, _) if !visit.is_host => Turn::PartyOver,
            _ if let Some(why) = visit.farewell(world.words, world.device.has_buttons) => {
                Turn::Out(why)
            }
            _ if visit.room.is_none() => Turn::Knocking,
            _ if visit.is_host && self.screen() != Screen::Playing => Turn::Hosting,
            (Stage::Standings, Part::Runs | Part::Guides(_)) => Turn::RoundOver,
            _ if is_free && self.stack.pages().all(|it| it.screen() != Screen::Spectating) => {
                Turn::ToMove
            }
            _ => Turn::Waiting,
        })
    }

    pub(super) fn visit(&self) -> Option<&Visit> {
        self.table.world.visit.as_ref()
    }

    /// While the link is down.
    pub(super) fn outage(&self) -> Option<&'static str> {
        let is_down = |visit: &&Visit| matches!(visit.line, Line::Down | Line::Dialling);
        self.visit().filter(is_down)?.room.as_ref().map(|_| self.words().party_redialling())
    }
}
