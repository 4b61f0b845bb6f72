//! Squares while they are being carved.

use super::ground::{Ground, Plot};
use super::layout::Layout;
use crate::Cell;
use crate::bits::{Bits, low_bits};
use crate::grid::Square;
use crate::random::Random;

pub(crate) struct SquarePlot<L> {
    width: usize,
    height: usize,
    layout: L,
    outside: Bits,
    claimed: Bits,
    /// An east bit and a south bit for each slot.
    open: Bits,
}

impl<L: Layout> SquarePlot<L> {
    pub fn new(width: u32, height: u32) -> Self {
        let (width, height) = (width as usize, height as usize);
        let layout = L::new(width, height);
        let mut outside = Bits::new(layout.slots());
        for (column, row) in stretches(width, height) {
            outside.set_word_at(layout.slot(column, row), low_bits(32.min(width - column)));
        }
        outside.invert(layout.slots());
        let open = Bits::new(2 * layout.slots());
        Self { width, height, layout, claimed: outside.clone(), outside, open }
    }

    /// Drops the margins.
    pub fn finish(self) -> Square {
        let Self { width, height, layout, open, .. } = self;
        drop((self.outside, self.claimed));
        let mut square = Square::new(width as u32, height as u32);
        for (column, row) in stretches(width, height) {
            let word = open.word_at(2 * layout.slot(column, row)) & low_bits(2 * (width - column));
            square.open.set_word_at(2 * (row * width + column), word);
        }
        square
    }
}

/// The column and row at which each stretch of 32 cells begins.
fn stretches(width: usize, height: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..height).flat_map(move |row| (0..width).step_by(32).map(move |column| (column, row)))
}

impl<L: Layout> Ground for SquarePlot<L> {
    fn random_slot(&self, random: &mut Random) -> usize {
        let cell = random.index(self.width * self.height);
        self.layout.slot(cell % self.width, cell / self.width)
    }

    #[inline]
    fn claim(&mut self, slot: usize) {
        self.claimed.set(slot);
    }

    #[inline]
    fn free_sides(&self, slot: usize) -> u8 {
        self.sides_into(slot, &self.claimed) ^ 0b1111
    }

    #[inline]
    fn step(&self, slot: usize, side: usize) -> usize {
        self.layout.step(slot, side)
    }

    #[inline]
    fn open(&mut self, slot: usize, side: usize) {
        self.open.set(self.layout.wall(slot, side));
    }

    #[inline]
    fn cell(&self, slot: usize) -> Cell {
        let (column, row) = self.layout.position(slot);
        row.wrapping_mul(self.width).wrapping_add(column) as Cell
    }
}

impl<L: Layout> Plot for SquarePlot<L> {
    const SIDES: usize = 4;

    fn slots(&self) -> usize {
        self.layout.slots()
    }

    #[inline]
    fn outside(&self) -> &Bits {
        &self.outside
    }

    #[inline]
    fn is_claimed(&self, slot: usize) -> bool {
        self.claimed.get(slot)
    }
}
