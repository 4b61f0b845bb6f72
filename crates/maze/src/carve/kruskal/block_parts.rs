//! What is joined to what within a block: disjoint sets by size, with few branches to mispredict.

use std::hint::select_unpredictable;

use super::block::{Block, CELLS};

/// Walls are sifted this many at a time.
pub(super) const BATCH: usize = 32;
/// A seam cell counts for more than all others together, so it is the root of any part with one.
const SEAM_SIZE: u16 = CELLS as u16;

pub(super) struct BlockParts {
    parents: [u16; CELLS],
    sizes: [u16; CELLS],
}

/// What opening a wall would make.
pub(super) enum Joint {
    Loop,
    Passage,
    /// A link between these seam cells, which another block may have joined already.
    Seams([u16; 2]),
}

impl BlockParts {
    pub fn new() -> Self {
        Self { parents: [0; CELLS], sizes: [0; CELLS] }
    }

    pub fn reset(&mut self, block: Block) {
        block.for_each_cell(|cell, is_on_seam| {
            self.parents[cell] = cell as u16;
            self.sizes[cell] = if is_on_seam { SEAM_SIZE } else { 1 };
        });
    }

    /// Drops most of the walls that would make loops, and gives each of the rest with a cell at or
    /// near the root on either side. No look-up here has to wait for another wall's.
    #[inline]
    pub fn sift<'a>(&mut self, walls: &[u16], kept: &'a mut [[u16; 3]; BATCH]) -> &'a [[u16; 3]] {
        for (&wall, entry) in walls.iter().zip(&mut *kept) {
            let [a, b] = Block::cells_beside(wall).map(|cell| {
                // A root is its own parent, so a few blind steps cost less than asking after each.
                let top = self.up(self.up(self.up(cell)));
                self.parents[index(cell)] = top;
                top
            });
            *entry = [wall, a, b];
        }
        let mut count = 0;
        for place in 0..walls.len() {
            let entry @ [_, a, b] = kept[place % BATCH];
            kept[count % BATCH] = entry;
            count += usize::from(a != b);
        }
        &kept[..count]
    }

    #[inline]
    pub fn join(&mut self, a: u16, b: u16) -> Joint {
        let (a, b) = (self.root(a), self.root(b));
        if a == b {
            return Joint::Loop;
        }
        let (size_a, size_b) = (self.sizes[index(a)], self.sizes[index(b)]);
        let (smaller, larger) = select_unpredictable(size_a < size_b, (a, b), (b, a));
        self.parents[index(smaller)] = larger;
        self.sizes[index(larger)] = size_a.saturating_add(size_b);
        if size_a.min(size_b) >= SEAM_SIZE { Joint::Seams([a, b]) } else { Joint::Passage }
    }

    #[inline]
    fn root(&self, mut cell: u16) -> u16 {
        while self.up(cell) != cell {
            cell = self.up(cell);
        }
        cell
    }

    #[inline]
    fn up(&self, cell: u16) -> u16 {
        self.parents[index(cell)]
    }
}

/// The remainder changes nothing, and spares a bounds check.
#[inline]
fn index(cell: u16) -> usize {
    usize::from(cell) % CELLS
}
