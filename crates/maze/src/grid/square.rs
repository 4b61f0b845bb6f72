//! Thin-walled squares: two bits a cell.

use super::graph::{Graph, compass_step};
use crate::Cell;
use crate::bits::Bits;

/// Cell `c` opens east if bit `2c` is set, and south if bit `2c + 1` is. Bits that would open
/// the border are never set, which is why reading them needs no column.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Square {
    pub width: u32,
    pub height: u32,
    pub open: Bits,
}

/// The east bits of the 32 cells in a word.
pub(crate) const EAST_BITS: u64 = 0x5555_5555_5555_5555;

impl Square {
    pub fn new(width: u32, height: u32) -> Self {
        Self { width, height, open: Bits::new(2 * (width * height) as usize) }
    }

    /// The bit for the wall between two neighbours.
    pub fn bit(&self, a: Cell, b: Cell) -> usize {
        2 * a.min(b) as usize + usize::from(a.abs_diff(b) == self.width)
    }

    pub fn border_is_closed(&self) -> bool {
        let (width, cells) = (self.width as usize, self.slots());
        let east_open = (width - 1..cells).step_by(width).any(|cell| self.open.get(2 * cell));
        let south_open = (cells - width..cells).any(|cell| self.open.get(2 * cell + 1));
        !east_open && !south_open
    }

    /// The east and south bits of a cell; zero for a cell before the first.
    #[inline]
    fn pair(&self, cell: Cell) -> u8 {
        let word = self.open.words.get(cell as usize / 32).copied().unwrap_or(0);
        (word >> (cell % 32 * 2)) as u8 & 3
    }
}

impl Graph for Square {
    const SIDES: usize = 4;

    fn slots(&self) -> usize {
        (self.width * self.height) as usize
    }

    #[inline]
    fn exits(&self, cell: Cell) -> u8 {
        let north = self.pair(cell.wrapping_sub(self.width)) >> 1;
        let west = self.pair(cell.wrapping_sub(1)) & 1;
        north | self.pair(cell) << 1 | west << 3
    }

    #[inline]
    fn step(&self, cell: Cell, side: usize) -> Cell {
        compass_step(cell, side, self.width)
    }
}
