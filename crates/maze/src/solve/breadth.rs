//! Breadth-first search, and what follows from it.

use std::hint::select_unpredictable;

use super::task::Task;
use crate::bits::Bits;
use crate::grid::lattice::MOST_SIDES;
use crate::grid::{Graph, with_graph};
use crate::{Cell, Grid};

/// Visits cells in order of their distance from `sources`, skipping those in `seen`, until `stop`
/// returns true. It returns that cell and its distance.
#[inline]
pub(crate) fn flood<G: Graph>(
    graph: &G,
    sources: &[Cell],
    seen: &mut Bits,
    mut stop: impl FnMut(Cell, u32) -> bool,
) -> Option<(Cell, u32)> {
    // One queue holds the rest of this frontier and then the next. It is `queue[head..tail]`, and
    // keeps spare room so that adding to it needs no branch.
    let mut queue: Vec<Cell> =
        sources.iter().copied().filter(|&cell| seen.insert(cell as usize)).collect();
    let (mut head, mut tail) = (0, queue.len());
    let (mut distance, mut left_at_distance) = (0, tail);
    while head < tail {
        let cell = queue[head];
        if stop(cell, distance) {
            return Some((cell, distance));
        }
        head += 1;
        if tail + MOST_SIDES > queue.len() {
            queue.copy_within(head..tail, 0);
            (head, tail) = (0, tail - head);
            queue.resize(queue.len().max(4 * tail + 64), 0);
        }
        let exits = graph.exits(cell);
        for side in 0..G::SIDES {
            let next = select_unpredictable(exits >> side & 1 == 1, graph.step(cell, side), cell);
            queue[tail] = next;
            tail += usize::from(seen.insert(next as usize));
        }
        left_at_distance -= 1;
        distance += u32::from(left_at_distance == 0);
        left_at_distance =
            select_unpredictable(left_at_distance == 0, tail - head, left_at_distance);
    }
    None
}

pub(super) fn way(
    graph: &impl Graph,
    task: Task,
    mut seen: Bits,
    observer: &mut impl FnMut(Cell),
) -> Option<Vec<Cell>> {
    // Neighbours' distances differ by at most 1, so the distance modulo 3 shows the way back in
    // two bits a cell. Zero means never reached.
    let mark = |distance: u32| u64::from(distance % 3 + 1);
    let mut marks = Bits::new(2 * graph.slots());
    let (goal, moves) = flood(graph, &[task.start], &mut seen, |cell, distance| {
        observer(cell);
        marks.words[cell as usize / 32] |= mark(distance) << (cell % 32 * 2);
        task.is_goal(cell)
    })?;
    let mut cells = vec![goal; moves as usize + 1];
    for distance in (0..moves).rev() {
        let is_nearer = |&cell: &Cell| marks.word_at(2 * cell as usize) & 3 == mark(distance);
        cells[distance as usize] = graph.passages(cells[distance as usize + 1]).find(is_nearer)?;
    }
    Some(cells)
}

/// The last cell that a search from `start` reaches. Codes depend on how ties fall.
pub(crate) fn farthest_from(grid: &Grid, start: Cell) -> Cell {
    let mut last = start;
    with_graph!(grid, graph => flood(graph, &[start], &mut Bits::new(grid.slots()), |cell, _| {
        last = cell;
        false
    }));
    last
}

/// How many moves each cell is from the nearest of some others. See [`Grid::distances`].
#[derive(Clone, Debug)]
pub struct Distances {
    /// One more than the distance, so that zero means out of reach.
    moves: Vec<u32>,
    greatest: u32,
}

impl Distances {
    /// The distance to a cell, if it can be reached.
    pub fn get(&self, cell: Cell) -> Option<u32> {
        self.moves.get(cell as usize)?.checked_sub(1)
    }

    /// The greatest distance to any cell that can be reached.
    pub fn greatest(&self) -> u32 {
        self.greatest
    }
}

impl Grid {
    /// Every cell's distance from the nearest of `sources`, at four bytes a cell.
    pub fn distances(&self, sources: &[Cell]) -> Distances {
        let sources: Vec<Cell> =
            sources.iter().copied().filter(|&cell| self.contains(cell)).collect();
        let mut distances = Distances { moves: vec![0; self.slots()], greatest: 0 };
        with_graph!(self, graph => flood(graph, &sources, &mut Bits::new(self.slots()), |cell, moves| {
            distances.moves[cell as usize] = moves + 1;
            distances.greatest = moves;
            false
        }));
        distances
    }
}
