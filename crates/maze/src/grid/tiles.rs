//! Tiles, each of them floor or wall: one bit a tile.

use super::graph::{Graph, compass_step};
use crate::Cell;
use crate::bits::Bits;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Tiles {
    pub width: u32,
    pub height: u32,
    pub floor: Bits,
}

impl Tiles {
    pub fn new(width: u32, height: u32) -> Self {
        Self { width, height, floor: Bits::new((width * height) as usize) }
    }

    /// False too for a tile above the first row or below the last.
    #[inline]
    pub fn is_floor(&self, tile: Cell) -> bool {
        self.floor.words.get(tile as usize / 64).is_some_and(|word| word >> (tile % 64) & 1 == 1)
    }
}

impl Graph for Tiles {
    const SIDES: usize = 4;

    fn slots(&self) -> usize {
        (self.width * self.height) as usize
    }

    #[inline]
    fn exits(&self, tile: Cell) -> u8 {
        let column = tile % self.width;
        let floor = |side| u8::from(self.is_floor(self.step(tile, side))) << side;
        let within_row =
            0b0101 | u8::from(column + 1 < self.width) << 1 | u8::from(column > 0) << 3;
        (floor(0) | floor(1) | floor(2) | floor(3)) & within_row
    }

    #[inline]
    fn step(&self, tile: Cell, side: usize) -> Cell {
        compass_step(tile, side, self.width)
    }
}
