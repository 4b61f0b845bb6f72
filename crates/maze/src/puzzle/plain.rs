//! Plain routes, which ignore things.

use crate::grid::{Graph, with_graph};
use crate::{Cell, Grid};

pub(super) const NO_WAY: u32 = u32::MAX;

/// For each cell, the moves to the nearest of `ends`.
pub(super) fn distances(grid: &Grid, ends: &[Cell]) -> Vec<u32> {
    let mut distances = vec![NO_WAY; grid.slots()];
    let mut queue = Vec::with_capacity(grid.slots());
    for &end in ends {
        distances[end as usize] = 0;
        queue.push(end);
    }
    let mut head = 0;
    with_graph!(grid, graph => while let Some(&cell) = queue.get(head) {
        for next in graph.passages(cell) {
            if distances[next as usize] == NO_WAY {
                distances[next as usize] = distances[cell as usize] + 1;
                queue.push(next);
            }
        }
        head += 1;
    });
    distances
}
