//! The walker in a chase, who runs on until a key turns it.

use hedgerow_maze::{Cell, Grid};

use super::push::{ALIKE, Push, STRAIGHT_ON_TICKS};
use crate::rules::course::{Course, Move, State};
use crate::rules::tread::{FULL_PACE, Tread};
use crate::view::agreement;
use crate::view::{Actor, Role, heading};

/// A turn that is pressed this many ticks after the fork is still taken.
const LATENESS: u32 = 4;
/// The same key again within this many ticks is being held. That is longer than keyboards wait.
const HELD_TICKS: u32 = 40;

#[derive(Debug, Default)]
pub(crate) struct Sprinter {
    tread: Tread,
    /// The turn to take as soon as there is one, and for how many more ticks it holds.
    wish: Option<(Push, u32)>,
    last_push: Option<Push>,
    ticks_since_push: u32,
}

impl Sprinter {
    pub fn is_moving(&self) -> bool {
        !self.tread.is_at_rest()
    }

    pub fn actor(&self, role: Role, grid: &Grid, cell: Cell) -> Actor {
        self.tread.actor(role, grid, cell)
    }

    pub fn press(&mut self, course: &Course, state: State, push: Push) {
        let is_held =
            self.last_push.replace(push) == Some(push) && self.ticks_since_push < HELD_TICKS;
        self.ticks_since_push = 0;
        let travel = self.actor(Role::YOU, course.grid(), state.cell()).heading;
        let with_travel = agreement(push.direction(), travel);
        self.wish = Some((push, u32::MAX));
        if !self.is_moving() {
            return;
        }
        if with_travel > ALIKE || is_held && with_travel < -ALIKE {
            // A key that is still held when the corridor doubles back must not turn the walker round.
            self.wish = Some((push, 2 * STRAIGHT_ON_TICKS));
        } else if with_travel < -ALIKE {
            self.tread.turn_round();
            self.wish = Some((push, STRAIGHT_ON_TICKS));
        } else if !is_held && self.tread.has_just_left(LATENESS) {
            let turn = push.passage(course, state).filter(|&it| Some(it) != self.tread.bound_for());
            if turn.is_some() && course.exits(state).count() > 2 {
                self.tread.turn_round();
            }
        }
    }

    /// The move that its running comes to in this tick.
    pub fn tick(&mut self, course: &Course, state: State) -> Option<Move> {
        let (grid, cell, is_moving) = (course.grid(), state.cell(), self.is_moving());
        self.ticks_since_push = self.ticks_since_push.saturating_add(1);
        self.wish = self.wish.and_then(|(push, ticks)| Some((push, ticks.checked_sub(1)?)));
        if self.tread.bound_for().is_some_and(|next| course.exits(state).all(|open| open != next)) {
            self.tread.turn_round();
        }
        let choose = |behind: Option<Cell>| {
            let wished = self.wish.and_then(|(push, _)| push.passage(course, state));
            if let Some(next) = wished.filter(|&next| !is_moving || Some(next) != behind) {
                self.wish = None;
                return Some(next);
            }
            let behind = behind.filter(|_| is_moving)?;
            let onward = || course.exits(state).filter(|&next| next != behind);
            let travel = heading(grid, behind, cell);
            let is_straight = |&next: &Cell| agreement(travel, heading(grid, cell, next)) > ALIKE;
            onward().find(is_straight).or(onward().next().filter(|_| onward().count() == 1))
        };
        self.tread.advance(grid, cell, FULL_PACE, choose).map(Move::To)
    }
}
