//! The one view of a maze that solvers and the rating have.

use crate::Cell;
use crate::bits::{Bits, ones};

/// Cells and the open passages between them. Nothing is promised about loops or connection.
pub(crate) trait Graph {
    /// The most sides that a cell has.
    const SIDES: usize;

    /// Every cell is below this. Not every number below it is a cell.
    fn slots(&self) -> usize;

    /// A bit for each open side of a cell, clockwise.
    fn exits(&self, cell: Cell) -> u8;

    /// The cell across a side. Unless the side is open, this may be any number.
    fn step(&self, cell: Cell, side: usize) -> Cell;

    #[inline]
    fn passages(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        ones(self.exits(cell)).map(move |side| self.step(cell, side))
    }

    /// The exits that do not lead into `avoided`.
    #[inline]
    fn exits_avoiding(&self, cell: Cell, avoided: &Bits) -> u8 {
        let is_fresh = |side| !avoided.get(self.step(cell, side) as usize);
        ones(self.exits(cell)).fold(0, |fresh, side| fresh | u8::from(is_fresh(side)) << side)
    }
}

/// One step north, east, south or west among rows of `width` cells.
#[inline]
pub(crate) fn compass_step(cell: Cell, side: usize, width: u32) -> Cell {
    cell.wrapping_add([width.wrapping_neg(), 1, width, u32::MAX][side % 4])
}
