//! The walker: one press for one decision.

use hedgerow_maze::{Cell, Grid, Point};

use super::par::glide_ticks;
use super::steering::{agreement, heading, nearest, passage_for, unit};
use crate::run::only_way_on;
use crate::{Action, Figure};

/// Directions that agree this well count as the same, or with a minus sign as opposite.
const ALIKE: f64 = 0.8;

/// A press for the way that the walker is already going lasts only this many ticks. A held key
/// renews it and so runs through forks, but a late press for a corner does not.
const STRAIGHT_ON_TICKS: u32 = 9;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Push {
    Key(Action),
    Towards(Point),
}

impl Push {
    fn direction(self) -> Point {
        match self {
            Self::Key(key) => key.direction().unwrap_or_default(),
            Self::Towards(vector) => unit(vector),
        }
    }

    fn passage(self, grid: &Grid, cell: Cell) -> Option<Cell> {
        match self {
            Self::Key(key) => passage_for(grid, cell, key),
            Self::Towards(_) => nearest(grid, cell, self.direction()),
        }
    }
}

#[derive(Debug, PartialEq)]
pub(super) enum Stride {
    Into(Cell),
    Bump,
    None,
}

#[derive(Debug)]
pub(super) struct Walker {
    cell: Cell,
    behind: Cell,
    /// Ticks until it has finished sliding into `cell`.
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
    pub fn new(cell: Cell) -> Self {
        Self { cell, behind: cell, sliding: 0, glide: None }
    }

    pub fn is_moving(&self) -> bool {
        self.sliding > 0
    }

    pub fn figure(&self, grid: &Grid) -> Figure {
        let share = 1.0 - f64::from(self.sliding) / f64::from(glide_ticks(grid.shape()));
        Figure::between(grid, self.behind, self.cell, share)
    }

    pub fn halt(&mut self) {
        (self.glide, self.sliding) = (None, 0);
    }

    /// One cell, at once, however fast the presses come.
    pub fn step(&mut self, grid: &Grid, push: Push) -> Stride {
        self.glide = None;
        push.passage(grid, self.cell).map_or(Stride::Bump, |next| self.enter(grid, next))
    }

    pub fn press(&mut self, grid: &Grid, push: Push) -> Stride {
        let Some(glide) = &mut self.glide else {
            let origin = self.cell;
            let stride = self.step(grid, push);
            self.glide = (stride != Stride::Bump).then_some(Glide {
                origin,
                last_push: push,
                next_turn: None,
            });
            return stride;
        };
        let with_travel = agreement(push.direction(), heading(grid, self.behind, self.cell));
        let is_repeat = push == glide.last_push;
        glide.last_push = push;
        if with_travel > ALIKE || is_repeat {
            // A key that is still held when the corridor doubles back must not stop the walker.
            glide.next_turn = Some((push, STRAIGHT_ON_TICKS));
        } else if with_travel >= -ALIKE {
            glide.next_turn = Some((push, u32::MAX));
        } else if only_way_on(grid, self.behind, self.cell).is_some() {
            self.glide = None;
        } else {
            // It was about to stop here anyway, so this can only mean "go back".
            self.glide = None;
            return self.press(grid, push);
        }
        Stride::None
    }

    pub fn tick(&mut self, grid: &Grid) -> Stride {
        self.sliding = self.sliding.saturating_sub(1);
        let Some(glide) = &mut self.glide else { return Stride::None };
        glide.next_turn =
            glide.next_turn.and_then(|(push, ticks)| Some((push, ticks.checked_sub(1)?)));
        if self.sliding > 0 {
            return Stride::None;
        }
        let next = match only_way_on(grid, self.behind, self.cell) {
            Some(next) => {
                // A press that the corridor's own bend fulfils was meant for that bend.
                let bend = heading(grid, self.cell, next);
                let is_bend = agreement(bend, heading(grid, self.behind, self.cell)) < ALIKE;
                glide
                    .next_turn
                    .take_if(|(push, _)| is_bend && agreement(push.direction(), bend) > ALIKE);
                Some(next).filter(|_| self.cell != glide.origin)
            }
            None => {
                let turn =
                    glide.next_turn.take().and_then(|(push, _)| push.passage(grid, self.cell));
                turn.filter(|&next| next != self.behind)
            }
        };
        let Some(next) = next else {
            self.glide = None;
            return Stride::None;
        };
        self.enter(grid, next)
    }

    fn enter(&mut self, grid: &Grid, next: Cell) -> Stride {
        (self.behind, self.cell, self.sliding) = (self.cell, next, glide_ticks(grid.shape()));
        Stride::Into(next)
    }
}
