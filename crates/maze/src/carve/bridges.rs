//! Laying bridges over a carved maze, and closing as many passages as keep it a tree.

use crate::bits::Bits;
use crate::grid::{Graph, Mesh, compass_step};
use crate::parts::Parts;
use crate::random::Random;
use crate::{Cell, Error, Grid, Maze};

/// At 100 percent, a bridge is wanted on one in so many of the cells that have four neighbours.
const CELLS_A_BRIDGE: u64 = 4;
/// Few cells of the way have room for a bridge, so each is this much likelier to be picked.
const FAVOUR: u32 = 4;
/// One passage in so many is put off, to be taken in a random order. A loop is broken at whichever
/// of its passages comes last, and in reading order that would always be its lowest.
const PASSAGES_TO_ONE_PUT_OFF: u32 = 4;
/// So many at a time, while their cells are still in the cache.
const MOST_PUT_OFF: usize = 1 << 13;

/// Bridges anywhere would be short cuts. So the way from the first cell to the last is kept, unless
/// that leaves room for none.
pub(super) fn add_bridges(grid: Grid, percent: u8, random: &mut Random) -> Result<Grid, Error> {
    let (lattice, mut mesh) = grid.clone().into_mesh()?;
    let first = grid.cells().next().unwrap_or(0);
    let last = (0..grid.slots() as Cell).rfind(|&cell| grid.contains(cell));
    let flat = Maze::new(grid, first, last)?;
    let way = flat.solve();
    for kept in [way.as_ref().map_or(&[][..], |way| way.cells()), &[]] {
        let mut works = Works::keeping(&mut mesh, lattice.width, kept);
        let decks = works.choose(percent, random);
        if !decks.is_empty() {
            works.break_loops(random);
            works.join_islands(random);
            return Grid::woven(lattice, mesh, &decks);
        }
    }
    Ok(flat.into_grid())
}

struct Works<'a> {
    mesh: &'a mut Mesh,
    width: u32,
    /// What is joined by the passages that are known to stay.
    parts: Parts,
    on_the_way: Bits,
    crossed: Bits,
}

impl<'a> Works<'a> {
    fn keeping(mesh: &'a mut Mesh, width: u32, way: &[Cell]) -> Self {
        let (mut parts, crossed) = (Parts::new(mesh.slots()), Bits::new(mesh.slots()));
        let mut on_the_way = crossed.clone();
        for &cell in way {
            on_the_way.set(cell as usize);
            parts.join(cell as usize, way[way.len() - 1] as usize);
        }
        Self { mesh, width, parts, on_the_way, crossed }
    }

    fn choose(&mut self, percent: u8, random: &mut Random) -> Vec<(Cell, bool)> {
        let (slots, mut decks) = (self.mesh.slots() as Cell, Vec::new());
        let mut left = (0..slots).filter(|&it| self.mesh.inner_sides(it) == 15).count() as u32;
        let wanted = (u64::from(left) * u64::from(percent)).div_ceil(100 * CELLS_A_BRIDGE) as u32;
        for cell in 0..slots {
            if self.mesh.inner_sides(cell) != 15 {
                continue;
            }
            let favour = if self.on_the_way.get(cell as usize) { FAVOUR } else { 1 };
            if random.below(left) < favour * (wanted - decks.len() as u32) && self.cross(cell) {
                decks.push((cell, random.percent(50)));
            }
            left -= 1;
        }
        decks
    }

    /// Joins a cell's neighbours in pairs, unless one is a bridge or what must stay would make a loop.
    fn cross(&mut self, cell: Cell) -> bool {
        let around = [0, 1, 2, 3].map(|side| self.beside(cell, side));
        // Without the cells at its corners, there might be no other way between its two levels.
        let has_corners =
            [0, 2].iter().all(|&it| self.mesh.inner_sides(around[it] as Cell) & 0b1010 == 0b1010);
        if !has_corners || around.iter().any(|&next| self.crossed.get(next)) {
            return false;
        }
        let is_way = |side: usize| {
            self.on_the_way.get(cell as usize)
                && self.on_the_way.get(around[side])
                && self.mesh.exits(cell) >> side & 1 == 1
        };
        let ways = [0, 1, 2, 3].map(is_way);
        let [north, east, south, west] = around.map(|next| self.parts.root(next));
        let is_sound = match ways {
            [true, false, true, false] => east != west,
            [false, true, false, true] => north != south,
            [false, false, false, false] => {
                north != south
                    && east != west
                    && ![(east, west), (west, east)].contains(&(north, south))
            }
            _ => false,
        };
        if is_sound {
            self.parts.join(north, south);
            self.parts.join(east, west);
            self.crossed.set(cell as usize);
        }
        is_sound
    }

    fn break_loops(&mut self, random: &mut Random) {
        let mut put_off: Vec<(Cell, u8)> = Vec::new();
        for cell in 0..self.mesh.slots() as Cell {
            for side in [1, 2] {
                if self.mesh.exits(cell) >> side & 1 == 0 {
                    continue;
                }
                let ends = [cell as usize, self.beside(cell, side)];
                if ends.iter().any(|&end| self.crossed.get(end))
                    || ends.iter().all(|&end| self.on_the_way.get(end))
                {
                    continue;
                }
                match random.below(PASSAGES_TO_ONE_PUT_OFF) {
                    0 => put_off.push((cell, side as u8)),
                    _ => self.close_if_joined(cell, side),
                }
            }
            if put_off.len() >= MOST_PUT_OFF {
                self.catch_up(&mut put_off, random);
            }
        }
        self.catch_up(&mut put_off, random);
    }

    fn catch_up(&mut self, put_off: &mut Vec<(Cell, u8)>, random: &mut Random) {
        while !put_off.is_empty() {
            let (cell, side) = put_off.swap_remove(random.index(put_off.len()));
            self.close_if_joined(cell, side.into());
        }
    }

    /// What hung from a turning that has become a bridge may now hang from nothing.
    fn join_islands(&mut self, random: &mut Random) {
        let roots = self.parts.clone().into_roots();
        let mut shores: Vec<(Cell, u8)> = Vec::new();
        for cell in (0..self.mesh.slots() as Cell).filter(|&it| !self.crossed.get(it as usize)) {
            for side in [1, 2].into_iter().filter(|it| self.mesh.inner_sides(cell) >> it & 1 == 1) {
                let next = self.beside(cell, side);
                if roots[next] != roots[cell as usize] && !self.crossed.get(next) {
                    shores.push((cell, side as u8));
                }
            }
        }
        while !shores.is_empty() {
            let (cell, side) = shores.swap_remove(random.index(shores.len()));
            if self.parts.join(cell as usize, self.beside(cell, side.into())) {
                self.mesh.set_side(cell, side.into(), true);
            }
        }
    }

    #[inline]
    fn beside(&self, cell: Cell, side: usize) -> usize {
        compass_step(cell, side, self.width) as usize
    }

    #[inline]
    fn close_if_joined(&mut self, cell: Cell, side: usize) {
        if !self.parts.join(cell as usize, self.beside(cell, side)) {
            self.mesh.set_side(cell, side, false);
        }
    }
}
