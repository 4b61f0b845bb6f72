//! Running at an even pace from the middle of one cell to the next, as foxes and their prey do.

use hedgerow_maze::{Cell, Grid, Shape};

use crate::view::{Actor, Role, heading};

/// The player's pace, in the units of [`half_a_cell`] a tick. That is five cells a second.
pub(crate) const FULL_PACE: u32 = 100;

/// Where a runner is within its cell: on the line from the middle to a neighbour.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Tread {
    neighbour: Option<Cell>,
    offset: u32,
    is_outward: bool,
}

/// Tiles are half the size of other cells.
fn half_a_cell(grid: &Grid) -> u32 {
    if grid.shape() == Shape::Tiles { 400 } else { 600 }
}

impl Tread {
    /// Runs for a tick, and gives any cell that it crosses into. In the middle of `cell` it asks
    /// `choose` where to go, and tells it where it came from.
    pub fn advance(
        &mut self,
        grid: &Grid,
        cell: Cell,
        pace: u32,
        choose: impl FnOnce(Option<Cell>) -> Option<Cell>,
    ) -> Option<Cell> {
        if self.is_outward {
            self.offset += pace;
        } else if self.offset > pace {
            self.offset -= pace;
        } else if let Some(next) = choose(self.neighbour) {
            *self = Self { neighbour: Some(next), offset: pace - self.offset, is_outward: true };
        } else {
            self.offset = 0;
        }
        let beyond = self.offset.checked_sub(half_a_cell(grid)).filter(|_| self.is_outward)?;
        let entered = self.neighbour;
        *self =
            Self { neighbour: Some(cell), offset: half_a_cell(grid) - beyond, is_outward: false };
        entered
    }

    pub fn turn_round(&mut self) {
        self.is_outward = !self.is_outward && self.neighbour.is_some();
    }

    /// The cell that it is on its way into.
    pub fn bound_for(self) -> Option<Cell> {
        self.neighbour.filter(|_| self.is_outward)
    }

    /// Whether it has left the middle no more than so many ticks ago.
    pub fn has_just_left(self, ticks: u32) -> bool {
        self.is_outward && self.offset <= ticks * FULL_PACE
    }

    pub fn is_at_rest(self) -> bool {
        self.offset == 0 && !self.is_outward
    }

    pub fn actor(self, role: Role, grid: &Grid, cell: Cell) -> Actor {
        let neighbour = self.neighbour.unwrap_or(cell);
        let share = f64::from(self.offset) / f64::from(2 * half_a_cell(grid));
        let (from, to) = if self.is_outward { (cell, neighbour) } else { (neighbour, cell) };
        let at = grid.centre(cell).towards(grid.centre(neighbour), share);
        Actor { role, cell, at, heading: heading(grid, from, to) }
    }
}
