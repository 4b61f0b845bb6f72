//! Plain routes, which ignore things.

use crate::{Cell, Grid};

pub(super) const NO_WAY: u32 = u32::MAX;

/// For each cell, the moves to the nearest of `ends`.
pub(super) fn distances(grid: &Grid, ends: &[Cell]) -> Vec<u32> {
    let distances = grid.distances(ends);
    (0..grid.slots() as Cell).map(|cell| distances.get(cell).unwrap_or(NO_WAY)).collect()
}
