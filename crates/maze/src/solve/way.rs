//! What a search finds.

use super::cost::{Cost, DIAGONAL, STRAIGHT, diagonals_in};
use crate::Cell;

/// A way from the start to a goal, which never visits a cell twice.
#[derive(Clone, Debug, PartialEq)]
pub struct Way {
    pub(crate) cells: Vec<Cell>,
    pub(crate) diagonals: usize,
}

impl Way {
    /// The cells in order, both ends included.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// The number of moves, which is one less than the number of cells.
    pub fn moves(&self) -> usize {
        self.cells.len() - 1
    }

    /// 1 for each move, but the square root of 2 for a diagonal.
    pub fn cost(&self) -> f64 {
        self.length().cost()
    }

    /// The moves and the cost, without the cells.
    pub fn length(&self) -> Length {
        Length { moves: self.moves(), diagonals: self.diagonals }
    }
}

/// How long a [`Way`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Length {
    moves: usize,
    pub(crate) diagonals: usize,
}

impl Length {
    pub(crate) fn of(cost: Cost) -> Self {
        let diagonals = diagonals_in(cost);
        let straights = (cost - diagonals * DIAGONAL) / STRAIGHT;
        Self { moves: (straights + diagonals) as usize, diagonals: diagonals as usize }
    }

    /// The number of moves.
    pub fn moves(self) -> usize {
        self.moves
    }

    /// 1 for each move, but the square root of 2 for a diagonal.
    pub fn cost(self) -> f64 {
        (self.moves - self.diagonals) as f64 + self.diagonals as f64 * std::f64::consts::SQRT_2
    }
}
