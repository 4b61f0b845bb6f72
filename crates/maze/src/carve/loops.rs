//! Tearing walls down, so that there is more than one way.

use crate::bits::Bits;
use crate::grid::{Graph, Tiles, Walls};
use crate::random::Random;
use crate::{Cell, Grid};

/// Picks a share of the items that go by, each equally likely, without keeping a list of them.
struct Sampler<'a> {
    wanted: u32,
    remaining: u32,
    random: &'a mut Random,
}

impl<'a> Sampler<'a> {
    fn new(items: usize, percent: u8, random: &'a mut Random) -> Self {
        let wanted = (items as u64 * u64::from(percent)).div_ceil(100) as u32;
        Self { wanted, remaining: items as u32, random }
    }

    fn picks_next(&mut self) -> bool {
        let picked = self.random.below(self.remaining) < self.wanted;
        self.remaining -= 1;
        self.wanted -= u32::from(picked);
        picked
    }
}

/// Tears down `percent` of the eligible walls, rounded up.
pub(super) fn add_loops(grid: &mut Grid, percent: u8, random: &mut Random) {
    if let Walls::Tiles(tiles) = &mut grid.walls {
        return open_tiles(tiles, percent, random);
    }
    let closed = grid.pairs().filter(|&(a, b)| !grid.has_passage(a, b)).count();
    let mut sampler = Sampler::new(closed, percent, random);
    for cell in 0..grid.slots() as Cell {
        for next in grid.lattice.neighbours(cell).into_iter().flatten() {
            let is_inner = next > cell && grid.contains(cell) && grid.contains(next);
            if is_inner && !grid.has_passage(cell, next) && sampler.picks_next() {
                grid.set_passage(cell, next, true);
            }
        }
    }
}

/// A wall tile is eligible when it has exactly two floor neighbours, on opposite sides. Opening
/// one makes no 2x2 floor and no corner contact, but it spoils the eligible tiles next to it.
fn open_tiles(tiles: &mut Tiles, percent: u8, random: &mut Random) {
    let mut eligible = Bits::new(tiles.slots());
    for tile in 0..tiles.slots() as Cell {
        let divides_corridors =
            !tiles.is_floor(tile) && matches!(tiles.exits(tile), 0b0101 | 0b1010);
        eligible.set_if(tile as usize, divides_corridors);
    }
    let mut sampler = Sampler::new(eligible.count(), percent, random);
    let mut from = 0;
    while let Some(tile) = eligible.next_set(from) {
        from = tile + 1;
        if sampler.picks_next() {
            tiles.floor.set(tile);
            for later in [tile + 1, tile + tiles.width as usize] {
                sampler.remaining -= u32::from(eligible.get(later));
                eligible.clear(later);
            }
        }
    }
}
