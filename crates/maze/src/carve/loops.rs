//! Tearing walls down, so that there is more than one way.

use super::rows::stretches;
use crate::bits::{Bits, ones};
use crate::grid::{Graph, Square, Tiles, Walls};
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
    match &mut grid.walls {
        Walls::Tiles(tiles) => open_tiles(tiles, percent, random),
        Walls::Square(square) => open_squares(square, percent, random),
        Walls::Mesh(_) => open_mesh(grid, percent, random),
    }
}

fn open_squares(square: &mut Square, percent: u8, random: &mut Random) {
    let closed = (square.width - 1) * (square.height - 1);
    let mut sampler = Sampler::new(closed as usize, percent, random);
    for row in 0..square.height {
        for stretch in stretches(square, row) {
            let walls = stretch.inner_walls & !square.open.word_at(stretch.first_bit);
            let torn =
                ones(walls).fold(0, |torn, bit| torn | u64::from(sampler.picks_next()) << bit);
            square.open.set_word_at(stretch.first_bit, torn);
        }
    }
}

fn open_mesh(grid: &mut Grid, percent: u8, random: &mut Random) {
    let closed: Vec<_> = grid.pairs().filter(|&(a, b)| !grid.has_passage(a, b)).collect();
    let mut sampler = Sampler::new(closed.len(), percent, random);
    for (a, b) in closed {
        grid.set_passage(a, b, sampler.picks_next());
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
