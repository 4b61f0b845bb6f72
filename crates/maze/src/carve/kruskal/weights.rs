//! The walls' random weights.

use crate::Cell;
use crate::random::Random;

/// A weight for each wall, which can be asked for in any order.
#[derive(Clone, Copy)]
pub(super) struct Weights(u64);

impl Weights {
    /// Few enough to sort by counting. Ties go to the earlier wall, and are too rare to leave a grain.
    pub const COUNT: usize = 1 << 12;

    pub fn new(random: &mut Random) -> Self {
        Self(random.word())
    }

    /// A wall is named by the earlier of its cells.
    #[inline]
    pub fn of(self, cell: Cell, side: usize) -> u16 {
        let wall = 8 * u64::from(cell) + side as u64;
        let mixed = self.0.wrapping_add(wall.wrapping_mul(0x9e37_79b9_7f4a_7c15));
        let mixed = (mixed ^ mixed >> 32).wrapping_mul(0xd6e8_feb8_6659_fd93);
        (mixed >> (64 - Self::COUNT.ilog2())) as u16
    }

    /// The same, by the wall's bit in a maze of squares.
    #[inline]
    pub fn of_bit(self, bit: u32) -> u16 {
        self.of(bit / 2, 1 + bit as usize % 2)
    }
}
