//! One press for one decision.

use hedgerow_maze::{Cell, Grid, Shape};

use super::push::{ALIKE, Push, STRAIGHT_ON_TICKS};
use crate::rules::body::glide_ticks;
use crate::rules::course::{Course, Move, State, only_way_on};
use crate::view::agreement;
use crate::view::{Actor, Role, arrival, heading};

/// What a press comes to.
#[derive(Debug, PartialEq)]
pub(crate) enum Stride {
    Move(Move),
    Bump,
    /// It changed only what the walker will do next.
    Later,
}

/// Where it stands is the contest's to say. It knows only how it came there, and where it is bound.
#[derive(Debug, Default)]
pub(crate) struct Walker {
    /// The ticks that it spends on each cell, if it is slower than usual.
    pub pace: Option<fn(Shape) -> u32>,
    behind: Option<Cell>,
    /// Ticks until it has finished sliding into its cell.
    sliding: u32,
    glide: Option<Glide>,
}

#[derive(Debug)]
struct Glide {
    /// Where it set out, so that a ring with no fork cannot carry it round for ever.
    origin: Cell,
    last_push: Push,
    /// A turn to take at the next fork, and for how many more ticks it holds.
    next_turn: Option<(Push, u32)>,
}

impl Walker {
    pub fn is_moving(&self) -> bool {
        self.sliding > 0
    }

    pub fn actor(&self, role: Role, grid: &Grid, cell: Cell) -> Actor {
        let share = 1.0 - f64::from(self.sliding) / f64::from(self.pace(grid));
        Actor::between(role, grid, self.behind.unwrap_or(cell), cell, share)
    }

    pub fn halt(&mut self) {
        self.glide = None;
        self.sliding = 0;
    }

    /// One cell, at once, however fast the presses come.
    pub fn step(&mut self, course: &Course, state: State, push: Push) -> Stride {
        self.glide = None;
        match push.passage(course, state) {
            Some(next) => Stride::Move(self.leave(course.grid(), state.cell(), next)),
            None => Stride::Bump,
        }
    }

    pub fn press(&mut self, course: &Course, state: State, push: Push) -> Stride {
        let (grid, cell) = (course.grid(), state.cell());
        let Some((glide, behind)) = self.glide.as_mut().zip(self.behind) else {
            let stride = self.step(course, state, push);
            if let Stride::Move(Move::To(next)) = stride {
                self.glide = Some(Glide { origin: cell, last_push: push, next_turn: None });
                self.carry_presses(grid, cell, next);
            }
            return stride;
        };
        let with_travel = agreement(push.direction(), arrival(grid, behind, cell));
        let is_repeat = push == glide.last_push;
        glide.last_push = push;
        if with_travel > ALIKE || is_repeat {
            // A key that is still held when the corridor doubles back must not stop the walker.
            glide.next_turn = Some((push, STRAIGHT_ON_TICKS));
        } else if with_travel >= -ALIKE {
            glide.next_turn = Some((push, u32::MAX));
        } else if only_way_on(grid, behind, cell).is_some() && !course.has_thing(cell) {
            self.glide = None;
        } else {
            // It was about to stop here anyway, so this can only mean "go back".
            self.glide = None;
            return self.press(course, state, push);
        }
        Stride::Later
    }

    /// The move that its glide calls for now.
    pub fn tick(&mut self, course: &Course, state: State) -> Option<Move> {
        let (grid, cell) = (course.grid(), state.cell());
        self.sliding = self.sliding.saturating_sub(1);
        let (glide, behind) = self.glide.as_mut().zip(self.behind)?;
        glide.next_turn =
            glide.next_turn.and_then(|(push, ticks)| Some((push, ticks.checked_sub(1)?)));
        if self.sliding > 0 {
            return None;
        }
        let next = match only_way_on(grid, behind, cell) {
            _ if course.has_thing(cell) => None,
            Some(next) if course.exits(state).all(|open| open != next) => None,
            Some(next) => {
                // A press that the corridor's own bend fulfils was meant for that bend.
                let bend = heading(grid, cell, next);
                let is_bend = agreement(bend, arrival(grid, behind, cell)) < ALIKE;
                glide
                    .next_turn
                    .take_if(|(push, _)| is_bend && agreement(push.direction(), bend) > ALIKE);
                Some(next).filter(|_| cell != glide.origin)
            }
            None => {
                let turn = glide.next_turn.take().and_then(|(push, _)| push.passage(course, state));
                turn.filter(|&next| next != behind)
            }
        };
        if next.is_none() {
            self.glide = None;
        }
        Some(self.leave(grid, cell, next?))
    }

    fn pace(&self, grid: &Grid) -> u32 {
        self.pace.unwrap_or(glide_ticks)(grid.shape())
    }

    fn leave(&mut self, grid: &Grid, cell: Cell, next: Cell) -> Move {
        self.behind = Some(cell);
        self.sliding = self.pace(grid);
        self.carry_presses(grid, cell, next);
        Move::To(next)
    }

    /// Over a cube's edge, what has been pressed must go on meaning what it did on screen.
    fn carry_presses(&mut self, grid: &Grid, cell: Cell, next: Cell) {
        if let Some(glide) = self.glide.as_mut().filter(|_| grid.cube().is_some()) {
            let fold = grid.fold(cell, next);
            glide.last_push = glide.last_push.folded(fold);
            glide.next_turn = glide.next_turn.map(|(push, ticks)| (push.folded(fold), ticks));
        }
    }
}
