//! What a solver is asked.

use crate::{Cell, Maze};

/// Where to start, and the goals in rising order.
#[derive(Clone, Copy)]
pub(crate) struct Task<'a> {
    pub start: Cell,
    pub goals: &'a [Cell],
}

impl<'a> Task<'a> {
    pub fn of(maze: &'a Maze) -> Self {
        Self { start: maze.start(), goals: maze.goals() }
    }

    #[inline]
    pub fn is_goal(self, cell: Cell) -> bool {
        match self.goals {
            [only] => *only == cell,
            goals => goals.binary_search(&cell).is_ok(),
        }
    }

    /// The fewest moves from `cell` to a goal if there were no walls; 0 if goals are too many to try.
    pub fn estimate(self, cell: Cell, distance: impl Fn(Cell, Cell) -> u64) -> u64 {
        let few_goals = if self.goals.len() <= 16 { self.goals } else { &[] };
        few_goals.iter().map(|&goal| distance(cell, goal)).min().unwrap_or(0)
    }
}
