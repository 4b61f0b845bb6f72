//! The micromouse's solver: take a shortest way as if unseen walls were not there, and plan again
//! at each wall that spoils it.
//!
//! A real mouse floods the whole maze for each plan. Adaptive A* finds an equally short plan and
//! looks at far fewer cells, because each search improves the estimates for the next.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::task::Task;
use super::walkers::Thread;
use crate::bits::Bits;
use crate::{Cell, Grid, Shape};

pub(super) fn walk(grid: &Grid, task: Task, observer: &mut impl FnMut(Cell)) -> Option<Vec<Cell>> {
    let mut mouse = Mouse::new(grid, task);
    let mut thread = Thread::new(grid.slots());
    let (mut cell, mut plan) = (task.start, Vec::new());
    loop {
        observer(cell);
        thread.enter(cell);
        if task.is_goal(cell) {
            return Some(thread.cells);
        }
        mouse.look_round(cell);
        if plan.last().is_none_or(|&next| !grid.has_passage(cell, next)) {
            plan = mouse.plan(cell)?;
        }
        cell = plan.pop()?;
    }
}

struct Mouse<'a> {
    grid: &'a Grid,
    task: Task<'a>,
    /// For each slot, a bit for each side that is known to be closed.
    walls: Vec<u8>,
    /// Never more than the moves still needed from each slot.
    estimates: Vec<u32>,
    /// Scratch space for one plan.
    settled: Bits,
    came_from: Vec<Cell>,
}

impl<'a> Mouse<'a> {
    fn new(grid: &'a Grid, task: Task<'a>) -> Self {
        let slots = grid.slots();
        let unhindered =
            |slot| task.estimate(slot, |a, b| grid.lattice.fewest_moves(a, b).into()) as u32;
        Self {
            grid,
            task,
            walls: vec![0; slots],
            estimates: (0..slots as Cell).map(unhindered).collect(),
            settled: Bits::new(slots),
            came_from: vec![0; slots],
        }
    }

    fn look_round(&mut self, cell: Cell) {
        let lattice = &self.grid.lattice;
        for next in lattice.neighbours(cell).into_iter().flatten() {
            if self.grid.has_passage(cell, next) {
                continue;
            }
            // A wall tile is closed from every side; a thin wall, only between its two cells.
            let is_solid = self.grid.shape() == Shape::Tiles;
            for other in
                lattice.neighbours(next).into_iter().flatten().filter(|&it| is_solid || it == cell)
            {
                for (from, to) in [(other, next), (next, other)] {
                    let side = lattice.neighbours(from).iter().position(|&it| it == Some(to));
                    self.walls[from as usize] |= side.map_or(0, |side| 1 << side);
                }
            }
        }
    }

    /// The cells still to walk, last first.
    fn plan(&mut self, from: Cell) -> Option<Vec<Cell>> {
        let mut looked_at: Vec<(Cell, u32)> = Vec::new();
        // Among equal promises, the one that has come furthest goes first.
        let mut queue = BinaryHeap::from([(Reverse(0), 0, from, from)]);
        let (goal, length) = loop {
            let (_, moves, cell, previous) = queue.pop()?;
            if !self.settled.insert(cell as usize) {
                continue;
            }
            self.came_from[cell as usize] = previous;
            looked_at.push((cell, moves));
            if self.task.is_goal(cell) {
                break (cell, moves);
            }
            for (side, next) in self.grid.lattice.neighbours(cell).into_iter().enumerate() {
                let may_be_open = self.walls[cell as usize] >> side & 1 == 0;
                if let Some(next) =
                    next.filter(|&next| may_be_open && !self.settled.get(next as usize))
                {
                    queue.push((
                        Reverse(moves + 1 + self.estimates[next as usize]),
                        moves + 1,
                        next,
                        cell,
                    ));
                }
            }
        };
        for (cell, moves) in looked_at {
            self.estimates[cell as usize] = length - moves;
            self.settled.clear(cell as usize);
        }
        let back = std::iter::successors(Some(goal), |&cell| Some(self.came_from[cell as usize]));
        Some(back.take(length as usize).collect())
    }
}
