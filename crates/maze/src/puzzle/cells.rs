//! A few cells, small enough to copy with every state.

use crate::Cell;

/// Each cell plus one, in `width` bits, with the least in the lowest. The order makes equal sets
/// equal numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct FewCells(pub u128);

impl FewCells {
    /// The bits that a cell takes, in a grid of so many `slots`.
    pub fn width(slots: usize) -> u32 {
        slots.max(1).ilog2() + 1
    }

    pub fn capacity(width: u32) -> u32 {
        u128::BITS / width
    }

    #[inline]
    pub fn iter(self, width: u32) -> impl Iterator<Item = Cell> {
        let mut rest = self.0;
        std::iter::from_fn(move || {
            let entry = (rest != 0).then_some(rest as u32 & (u32::MAX >> (u32::BITS - width)))?;
            rest >>= width % u32::BITS;
            Some(entry.wrapping_sub(1))
        })
    }

    #[inline]
    pub fn contains(self, cell: Cell, width: u32) -> bool {
        self.iter(width).any(|member| member == cell)
    }

    /// Adds a cell, or takes it out if it is there.
    pub fn toggle(&mut self, cell: Cell, width: u32) {
        let place = self.iter(width).take_while(|&member| member < cell).count() as u32 * width;
        let above = self.0.unbounded_shr(place);
        let below = self.0 ^ above.unbounded_shl(place);
        let above = match self.contains(cell, width) {
            true => above >> width,
            false => above << width | (u128::from(cell) + 1),
        };
        self.0 = below | above.unbounded_shl(place);
    }
}
