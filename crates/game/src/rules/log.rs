//! What was done, by whom and when. One log is the run, the ghost, the review and the saved game.

use hedgerow_maze::puzzle::Move;
use hedgerow_maze::{Cell, Grid};

/// A player's number, from 0. One who plays alone has the first.
pub type Seat = usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub tick: u32,
    pub seat: Seat,
    pub act: Act,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Act {
    /// Leave by this side of the cell, counted clockwise.
    Go(u8),
    Wait,
    Plant,
    /// A letter that only its own game can read, such as the use of a tool.
    Own(u8),
}

impl Act {
    /// `None` for a move to a cell that is no neighbour.
    pub fn of(made: Move, grid: &Grid, from: Cell) -> Option<Self> {
        match made {
            Move::To(next) => side_towards(grid, from, next).map(Self::Go),
            Move::Plant => Some(Self::Plant),
            _ => Some(Self::Wait),
        }
    }

    pub(crate) fn as_move(self, grid: &Grid, from: Cell) -> Option<Move> {
        match self {
            Self::Go(side) => beyond(grid, from, side).map(Move::To),
            Self::Wait => Some(Move::Wait),
            Self::Plant => Some(Move::Plant),
            Self::Own(_) => None,
        }
    }
}

pub(crate) fn side_towards(grid: &Grid, from: Cell, next: Cell) -> Option<u8> {
    grid.sides(from).position(|side| side.beyond == Some(next)).map(|side| side as u8)
}

/// The neighbour on a side, whether or not a hedge stands between.
pub(crate) fn beyond(grid: &Grid, from: Cell, side: u8) -> Option<Cell> {
    grid.sides(from).nth(side.into())?.beyond
}
