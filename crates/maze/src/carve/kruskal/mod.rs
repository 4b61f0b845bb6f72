//! Kruskal's algorithm: give each wall a random weight, and open walls from the lightest up
//! wherever they join two separate parts.

mod block;
mod block_parts;
mod in_bands;
mod in_blocks;
mod weights;

pub(super) use in_bands::kruskal_in_bands;
pub(super) use in_blocks::kruskal_in_blocks;

use super::observer::Observer;
use super::plot::Plot;
use crate::parts::Parts;
use crate::random::Random;
use weights::Weights;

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
