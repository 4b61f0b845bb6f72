//! Dijkstra's algorithm and A*, where moves may differ in cost.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::Task;
use crate::Cell;
use crate::bits::{Bits, ones};
use crate::grid::{Graph, Lattice};

/// Costs are whole numbers, so that equal ways compare as equal.
const STRAIGHT: u64 = 1 << 32;
const DIAGONAL: u64 = 6_074_001_000;

pub(super) fn way(
    graph: &impl Graph,
    lattice: &Lattice,
    task: Task,
    diagonal: bool,
    look_ahead: bool,
    observer: &mut impl FnMut(Cell),
) -> Option<Vec<Cell>> {
    let least_cost = |from: Cell, to: Cell| {
        if !diagonal {
            return STRAIGHT * u64::from(lattice.fewest_moves(from, to));
        }
        let ((x1, y1), (x2, y2)) = (lattice.position(from), lattice.position(to));
        let (across, down) = (u64::from(x1.abs_diff(x2)), u64::from(y1.abs_diff(y2)));
        DIAGONAL * across.min(down) + STRAIGHT * across.abs_diff(down)
    };

    // Costs count from 1, so that the untouched pages of a large table mean "not reached".
    let mut costs = vec![0; graph.slots()];
    let mut came_from = vec![0; graph.slots()];
    let mut settled = Bits::new(graph.slots());
    let mut queue = BinaryHeap::from([Reverse((0, task.start))]);
    costs[task.start as usize] = 1;
    while let Some(Reverse((_, cell))) = queue.pop() {
        if !settled.insert(cell as usize) {
            continue;
        }
        observer(cell);
        if task.is_goal(cell) {
            let back = |&cell: &Cell| (cell != task.start).then(|| came_from[cell as usize]);
            let mut cells: Vec<Cell> = std::iter::successors(Some(cell), back).collect();
            cells.reverse();
            return Some(cells);
        }
        let cost_here = costs[cell as usize];
        let mut offer = |next: Cell, step_cost: u64| {
            let (cost, best) = (cost_here + step_cost, &mut costs[next as usize]);
            if *best == 0 || cost < *best {
                (*best, came_from[next as usize]) = (cost, cell);
                let ahead = if look_ahead { task.estimate(next, least_cost) } else { 0 };
                queue.push(Reverse((cost + ahead, next)));
            }
        };
        let exits = graph.exits(cell);
        for side in ones(exits) {
            let (next, turn) = (graph.step(cell, side), (side + 1) % 4);
            offer(next, STRAIGHT);
            if diagonal && (exits & graph.exits(next)) >> turn & 1 == 1 {
                offer(graph.step(next, turn), DIAGONAL);
            }
        }
    }
    None
}
