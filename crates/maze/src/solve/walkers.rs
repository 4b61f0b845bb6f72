//! Solvers that walk the maze with no idea where the goal is.

use super::task::Task;
use crate::Cell;
use crate::bits::{Bits, ones};
use crate::grid::Graph;
use crate::random::{Random, Stream};

/// A walk with its detours cut out, like a thread that is wound in on the way back.
pub(super) struct Thread {
    pub cells: Vec<Cell>,
    on_thread: Bits,
}

impl Thread {
    pub fn new(slots: usize) -> Self {
        Self { cells: Vec::new(), on_thread: Bits::new(slots) }
    }

    pub fn enter(&mut self, cell: Cell) {
        if self.on_thread.insert(cell as usize) {
            return self.cells.push(cell);
        }
        while let Some(detour) = self.cells.pop_if(|last| *last != cell) {
            self.on_thread.clear(detour as usize);
        }
    }
}

/// Gives up when it is about to repeat its first move, since all the rest would repeat too.
pub(super) fn wall_follower(
    graph: &impl Graph,
    task: Task,
    observer: &mut impl FnMut(Cell),
) -> Option<Vec<Cell>> {
    let mut thread = Thread::new(graph.slots());
    // In an open room, it sets out as if it had come along a wall.
    let walled_side = graph.exits(task.start).trailing_ones() as usize;
    let (mut cell, mut behind, mut first_move) = (task.start, walled_side, None);
    loop {
        observer(cell);
        thread.enter(cell);
        if task.is_goal(cell) {
            return Some(thread.cells);
        }
        // The first open side clockwise from the one behind is the leftmost.
        let exits = graph.exits(cell);
        let side = ones(exits).find(|&side| side > behind).or(ones(exits).next())?;
        if first_move == Some((cell, side)) {
            return None;
        }
        first_move.get_or_insert((cell, side));
        let next = graph.step(cell, side);
        behind = ones(graph.exits(next)).find(|&side| graph.step(next, side) == cell)?;
        cell = next;
    }
}

pub(super) fn tremaux(
    graph: &impl Graph,
    task: Task,
    observer: &mut impl FnMut(Cell),
) -> Option<Vec<Cell>> {
    let mut random = Random::new(graph.slots() as u64, Stream::Other);
    let mut chalked = Bits::new(graph.slots());
    let mut way = vec![task.start];
    while let Some(&cell) = way.last() {
        observer(cell);
        chalked.set(cell as usize);
        if task.is_goal(cell) {
            return Some(way);
        }
        match graph.exits_avoiding(cell, &chalked) {
            0 => drop(way.pop()),
            fresh => way.push(graph.step(cell, random.side(fresh))),
        }
    }
    None
}
