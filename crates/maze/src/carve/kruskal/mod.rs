//! Kruskal's algorithm: give each wall a random weight, and open walls from the lightest up
//! wherever they join two separate parts.

mod block;
mod block_parts;
mod in_blocks;

pub(super) use in_blocks::kruskal_in_blocks;

use super::Observer;
use super::plot::Plot;
use crate::Cell;
use crate::parts::Parts;
use crate::random::Random;

pub(super) fn kruskal<P: Plot>(plot: &mut P, random: &mut Random, observer: &mut impl Observer) {
    let weights = Weights::new(random);
    let mut walls = Vec::new();
    for slot in (0..plot.slots()).filter(|&slot| !plot.outside().get(slot)) {
        for side in 0..P::SIDES {
            let next = plot.step(slot, side);
            if next > slot && !plot.outside().get(next) {
                walls.push((weights.of(plot.cell(slot), side), slot as u32, side as u8));
            }
        }
    }
    walls.sort_unstable();
    let mut parts = Parts::new(plot.slots());
    for (_, slot, side) in walls {
        let (slot, side) = (slot as usize, side.into());
        if parts.join(slot, plot.step(slot, side)) {
            plot.tunnel(slot, side, observer);
        }
    }
}

/// A weight for each wall, which can be asked for in any order.
#[derive(Clone, Copy)]
struct Weights(u64);

impl Weights {
    /// Few enough to sort by counting. Ties go to the earlier wall, and are too rare to leave a grain.
    const COUNT: usize = 1 << 12;

    fn new(random: &mut Random) -> Self {
        Self(random.word())
    }

    /// A wall is named by the earlier of its cells.
    #[inline]
    fn of(self, cell: Cell, side: usize) -> u16 {
        let wall = 8 * u64::from(cell) + side as u64;
        let mixed = self.0.wrapping_add(wall.wrapping_mul(0x9e37_79b9_7f4a_7c15));
        let mixed = (mixed ^ mixed >> 32).wrapping_mul(0xd6e8_feb8_6659_fd93);
        (mixed >> (64 - Self::COUNT.ilog2())) as u16
    }

    /// The same, by the wall's bit in a maze of squares.
    #[inline]
    fn of_bit(self, bit: u32) -> u16 {
        self.of(bit / 2, 1 + bit as usize % 2)
    }
}
