//! Kruskal's algorithm.

use super::plot::Plot;
use super::{Observer, Step};
use crate::random::Random;

/// Walls are dealt at random into piles, and each pile is shuffled a handful at a time. Up to
/// about 30,000 cells that is a perfect shuffle. Beyond, it is random among nearby walls, which
/// are all that affect each other, and it sweeps memory in order rather than at random.
const PILES: usize = 64;
const HANDFUL: usize = 1024;

pub(super) fn kruskal<P: Plot>(plot: &mut P, random: &mut Random, observer: &mut impl Observer) {
    // A wall is the earlier of its two slots and one of that slot's sides, packed in 32 bits: a
    // square's later neighbours are across sides 1 and 2, and a mesh is small.
    let (side_bits, first_side) = if P::SIDES == 4 { (1, 1) } else { (3, 0) };
    let sides = first_side..P::SIDES.min(first_side + (1 << side_bits));

    let mut piles: [Vec<u32>; PILES] = std::array::from_fn(|_| Vec::new());
    for slot in (0..plot.slots()).filter(|&slot| !plot.outside().get(slot)) {
        for side in sides.clone() {
            let next = plot.step(slot, side);
            if next > slot && !plot.outside().get(next) {
                piles[random.index(PILES)].push((slot << side_bits | (side - first_side)) as u32);
            }
        }
    }

    let mut parts = Parts::new(plot.slots());
    for mut pile in piles {
        for handful in pile.chunks_mut(HANDFUL) {
            random.shuffle(handful);
            for &mut wall in handful {
                let slot = (wall >> side_bits) as usize;
                let side = first_side + (wall % (1 << side_bits)) as usize;
                let next = plot.step(slot, side);
                if parts.join(slot, next) {
                    plot.open(slot, side);
                    observer.saw(Step::Opened(plot.cell(slot), plot.cell(next)));
                }
            }
        }
    }
}

/// Disjoint sets, by Rem's algorithm: every parent is at least its child, so no ranks are kept.
pub(crate) struct Parts(Vec<u32>);

impl Parts {
    pub fn new(count: usize) -> Self {
        Self((0..count as u32).collect())
    }

    /// Merges the parts of `a` and `b`, and tells whether they were separate.
    #[inline]
    pub fn join(&mut self, mut a: usize, mut b: usize) -> bool {
        loop {
            let (above_a, above_b) = (self.0[a], self.0[b]);
            if above_a == above_b {
                return false;
            }
            let (lower, higher) = if above_a < above_b { (a, b) } else { (b, a) };
            self.0[lower] = above_a.max(above_b);
            (a, b) = (above_a.min(above_b) as usize, higher);
            if a == lower {
                return true;
            }
        }
    }
}
