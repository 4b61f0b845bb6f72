//! The two ways to make a tile maze: tunnelling tile by tile, and doubling a thin-walled maze.

use super::plot::Ground;
use crate::bits::Bits;
use crate::grid::{Graph, Tiles};
use crate::random::Random;
use crate::{Cell, Grid};

/// The blocking backtracker's ground.
///
/// The rule is usually told with marks: leaving a tile blocks the neighbours not taken, and a
/// blocked tile may be opened only from its sole adjacent corridor. No marks are needed. A tile
/// is unblocked exactly when the carver stands, for the first time, in its only adjacent
/// corridor, so both cases ask the same thing: that no other corridor adjoins the tile. Here no
/// corridor may touch it at a corner alone, either.
pub(super) struct TilePlot {
    pub tiles: Tiles,
    border: Bits,
}

impl TilePlot {
    pub fn new(width: u32, height: u32) -> Self {
        let tiles = Tiles::new(width, height);
        let (width, slots) = (width as usize, tiles.slots());
        let mut border = Bits::new(slots);
        let top_and_bottom = (0..width).chain(slots - width..slots);
        let sides = (0..slots).step_by(width).flat_map(|first| [first, first + width - 1]);
        top_and_bottom.chain(sides).for_each(|tile| border.set(tile));
        Self { tiles, border }
    }
}

impl Ground for TilePlot {
    fn random_slot(&self, random: &mut Random) -> usize {
        let column = 1 + random.below(self.tiles.width - 2);
        let row = 1 + random.below(self.tiles.height - 2);
        (row * self.tiles.width + column) as usize
    }

    #[inline]
    fn claim(&mut self, tile: usize) {
        self.tiles.floor.set(tile);
    }

    #[inline]
    fn free_sides(&self, tile: usize) -> u8 {
        // The 5x5 tiles round this one, a row to a byte, and those of them that bar each side: the
        // three abreast of the next tile, and the three beyond.
        const BARRING: [u64; 4] = [0x0e0e, 0x1818_1800, 0x0e_0e00_0000, 0x0303_0300];
        let width = self.tiles.width as usize;
        let corner = tile.wrapping_sub(2 * width + 2);
        let row = |row: usize| {
            (self.tiles.floor.word_at(corner.wrapping_add(row * width)) & 31) << (8 * row)
        };
        let around = row(0) | row(1) | row(2) | row(3) | row(4);
        (0..4).fold(0, |free, side| {
            let is_free = (around & BARRING[side] == 0) & !self.border.get(self.step(tile, side));
            free | u8::from(is_free) << side
        })
    }

    #[inline]
    fn step(&self, tile: usize, side: usize) -> usize {
        self.tiles.step(tile as Cell, side) as usize
    }

    fn open(&mut self, _tile: usize, _side: usize) {}

    fn cell(&self, tile: usize) -> Cell {
        tile as Cell
    }
}

/// The number of thin-walled cells that fit across this many tiles.
pub(super) fn halved(tiles: u32) -> u32 {
    (tiles - 1) / 2
}

/// The tile on which a half-size cell lands. At an even size, the last column or row moves out
/// by one, so that the maze still fills its border.
pub(super) fn tile_of(half: &Grid, cell: Cell, width: u32, height: u32) -> Cell {
    let place = |index: u32, tiles: u32| {
        if index > 0 && index + 1 == halved(tiles) { tiles - 2 } else { 2 * index + 1 }
    };
    let (column, row) = half.position(cell);
    place(row, height) * width + place(column, width)
}

/// Lays a thin-walled maze out in tiles. Cells that have no passage yet stay solid.
pub(super) fn doubled(half: &Grid, width: u32, height: u32) -> Tiles {
    let mut tiles = Tiles::new(width, height);
    tiles.floor.set_if(width as usize + 1, half.slots() == 1);
    for cell in half.cells() {
        for next in half.passages(cell).filter(|&next| next > cell) {
            let [from, to] = [cell, next].map(|cell| tile_of(half, cell, width, height) as usize);
            let stride = if next - cell == half.width() { width as usize } else { 1 };
            (from..=to).step_by(stride).for_each(|tile| tiles.floor.set(tile));
        }
    }
    tiles
}
