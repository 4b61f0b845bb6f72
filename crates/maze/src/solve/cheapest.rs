//! Dijkstra's algorithm and A*, where moves may differ in cost.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use super::cost::{DIAGONAL, STRAIGHT, across_open_tiles};
use super::task::Task;
use crate::Cell;
use crate::bits::{Bits, ones};
use crate::grid::{Graph, Lattice};

/// Cells waiting to be looked at, cheapest first.
enum Queue {
    Heap(BinaryHeap<Reverse<(u64, Cell)>>),
    /// With no looking ahead, the cells reached by each kind of move arrive in order of cost, so a
    /// plain queue for each does the heap's work.
    Lanes([VecDeque<(u64, Cell)>; 2]),
}

impl Queue {
    #[inline]
    fn push(&mut self, cost: u64, cell: Cell, step_cost: u64) {
        match self {
            Self::Heap(heap) => heap.push(Reverse((cost, cell))),
            Self::Lanes(lanes) => lanes[usize::from(step_cost == DIAGONAL)].push_back((cost, cell)),
        }
    }

    #[inline]
    fn pop(&mut self) -> Option<Cell> {
        match self {
            Self::Heap(heap) => heap.pop().map(|Reverse((_, cell))| cell),
            Self::Lanes(lanes) => {
                let first_cost =
                    |lane: usize| lanes[lane].front().map_or(u64::MAX, |first| first.0);
                let cheaper = usize::from(first_cost(1) < first_cost(0));
                lanes[cheaper].pop_front().map(|(_, cell)| cell)
            }
        }
    }
}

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
        across_open_tiles(x1.abs_diff(x2), y1.abs_diff(y2), DIAGONAL)
    };

    // Costs count from 1, so that the untouched pages of a large table mean "not reached".
    let mut costs = vec![0; graph.slots()];
    let mut came_from = vec![0; graph.slots()];
    let mut settled = Bits::new(graph.slots());
    let mut queue =
        if look_ahead { Queue::Heap(BinaryHeap::new()) } else { Queue::Lanes(Default::default()) };
    queue.push(0, task.start, STRAIGHT);
    costs[task.start as usize] = 1;
    while let Some(cell) = queue.pop() {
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
                queue.push(cost + ahead, next, step_cost);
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
