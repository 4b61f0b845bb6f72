//! Kruskal's maze on squares, found a block at a time so that the work stays in the cache.
//!
//! Neighbouring blocks share a seam of cells, and each wall belongs to one block. A block takes its
//! own walls from the lightest up:
//!
//! - A wall within one part stays, as it would in the whole maze.
//! - A part that touches no seam has no lighter way out, so its wall opens.
//! - A wall between two parts that touch seams depends on other blocks, and is put off.
//!
//! The few walls that were put off are then taken in order, as links between seam cells.

use super::block::{Block, WALLS};
use super::block_parts::{BATCH, BlockParts, Joint};
use super::weights::Weights;
use crate::carve::observer::Observer;
use crate::grid::Square;
use crate::parts::Parts;
use crate::random::Random;

pub(crate) fn kruskal_in_blocks(
    square: &mut Square,
    random: &mut Random,
    observer: &mut impl Observer,
) {
    let weights = Weights::new(random);
    let first = Block::first(square.width, square.height);
    let (mut sorted, mut parts, mut put_off) = ([0; WALLS], BlockParts::new(), Vec::new());
    for block in std::iter::successors(Some(first), Block::next) {
        parts.reset(block);
        for walls in sort_walls(block, weights, &mut sorted).chunks(BATCH) {
            for &[wall, a, b] in parts.sift(walls, &mut [[0; 3]; BATCH]) {
                let bit = block.maze_bit(wall);
                match parts.join(a, b) {
                    Joint::Loop => {}
                    Joint::Passage => square.open.set(bit as usize),
                    Joint::Seams(ends) => {
                        let order = u64::from(weights.of_bit(bit)) << 32 | u64::from(bit);
                        put_off.push((order, ends.map(|cell| block.seam_number(cell))));
                    }
                }
            }
        }
        observer.saw_many(block.own_cells());
    }
    put_off.sort_unstable_by_key(|&(order, _)| order);
    let mut seams = Parts::new(first.seam_cells_in_maze());
    for (order, [a, b]) in put_off {
        square.open.set_if(order as u32 as usize, seams.join(a as usize, b as usize));
    }
}

/// A block's walls, lightest first, sorted by counting.
fn sort_walls(block: Block, weights: Weights, sorted: &mut [u16; WALLS]) -> &[u16] {
    let (mut weighed, mut places) = ([0; WALLS], [0_u16; Weights::COUNT]);
    block.for_each_wall(|wall, bit| {
        let weight = weights.of_bit(bit);
        weighed[wall % WALLS] = weight;
        places[usize::from(weight)] += 1;
    });
    let mut total = 0;
    for place in &mut places {
        total += std::mem::replace(place, total);
    }
    block.for_each_wall(|wall, _| {
        let place = &mut places[usize::from(weighed[wall % WALLS]) % Weights::COUNT];
        sorted[usize::from(*place) % WALLS] = wall as u16;
        *place += 1;
    });
    &sorted[..total.into()]
}
