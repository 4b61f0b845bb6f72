//! Laying bridges over a carved maze, and closing as many passages as keep it a tree.

use crate::bits::Bits;
use crate::grid::{Graph, Mesh};
use crate::parts::Parts;
use crate::random::Random;
use crate::{Cell, Error, Grid};

/// At 100 percent, a bridge is wanted on one in so many of the cells that have four neighbours.
const CELLS_A_BRIDGE: u64 = 4;
/// One passage in so many is put off, to be taken in a random order. A loop is broken at whichever
/// of its passages comes last, and in reading order that would always be its lowest.
const PASSAGES_TO_ONE_PUT_OFF: u32 = 4;

pub(super) fn add_bridges(grid: Grid, percent: u8, random: &mut Random) -> Result<Grid, Error> {
    let (lattice, mut mesh) = grid.clone().into_mesh()?;
    let mut parts = Parts::new(mesh.slots());
    let (decks, crossed) = choose(&mesh, percent, &mut parts, random);
    if decks.is_empty() {
        return Ok(grid);
    }
    let mut put_off: Vec<(Cell, u8)> = Vec::new();
    for cell in (0..mesh.slots() as Cell).filter(|&cell| !crossed.get(cell as usize)) {
        for side in [1, 2] {
            if mesh.exits(cell) >> side & 1 == 0 || crossed.get(mesh.step(cell, side) as usize) {
                continue;
            }
            match random.below(PASSAGES_TO_ONE_PUT_OFF) {
                0 => put_off.push((cell, side as u8)),
                _ => close_if_joined(&mut mesh, &mut parts, cell, side),
            }
        }
    }
    while !put_off.is_empty() {
        let (cell, side) = put_off.swap_remove(random.index(put_off.len()));
        close_if_joined(&mut mesh, &mut parts, cell, side.into());
    }
    Grid::woven(lattice, mesh, &decks)
}

/// The decks, as a list and as a set. It joins the cells at the ends of each deck and tunnel.
fn choose(
    mesh: &Mesh,
    percent: u8,
    parts: &mut Parts,
    random: &mut Random,
) -> (Vec<(Cell, bool)>, Bits) {
    let inner = || (0..mesh.slots() as Cell).filter(|&cell| mesh.inner_sides(cell) == 15);
    let count = inner().count() as u32;
    let wanted = (u64::from(count) * u64::from(percent)).div_ceil(100 * CELLS_A_BRIDGE) as u32;
    let (mut decks, mut crossed) = (Vec::new(), Bits::new(mesh.slots()));
    for (cell, remaining) in inner().zip((1..=count).rev()) {
        if random.below(remaining) >= wanted - decks.len() as u32 {
            continue;
        }
        let [north, east, south, west] = [0, 1, 2, 3].map(|side| mesh.step(cell, side) as usize);
        // Bridges alone must make no loop. Nothing has reached the south yet, so that is safe.
        if !crossed.get(north) && !crossed.get(west) && parts.join(west, east) {
            parts.join(north, south);
            crossed.set(cell as usize);
            decks.push((cell, random.percent(50)));
        }
    }
    (decks, crossed)
}

#[inline]
fn close_if_joined(mesh: &mut Mesh, parts: &mut Parts, cell: Cell, side: usize) {
    if !parts.join(cell as usize, mesh.step(cell, side) as usize) {
        mesh.set_side(cell, side, false);
    }
}
