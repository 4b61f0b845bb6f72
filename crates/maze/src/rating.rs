//! How hard a maze is, by the effort of a model player. docs/algorithms.md describes the model.

use crate::bits::{Bits, ones};
use crate::grid::{Graph, Lattice, with_graph};
use crate::random::{Random, Stream};
use crate::solve::{Task, fill_tips};
use crate::{Cell, Maze, Shape};

/// The player sees the end of a dead end this many cells ahead, and goes no further.
const SIGHT: usize = 4;
/// How often it takes the passage that leads most nearly towards the goal, rather than any.
const PULL_PERCENT: u8 = 60;
/// A decision is as much effort as this many moves.
const DECISION_EFFORT: f64 = 5.0;
/// Keeping to the right passage over or under a bridge is as much effort as this many more.
const CROSSING_EFFORT: f64 = 3.0;
/// The effort of a typical 5x5 maze, which is rated 1.
const UNIT_EFFORT: f64 = 14.0;
const MOST_WALKS: usize = 48;

/// What a model player needs, on average, to get through a maze. See [`Maze::rating`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Rating {
    /// 1 for a small child's 5x5, and 1 more each time the effort doubles: 10 is about 100x100.
    /// Larger mazes go on past 10.
    pub difficulty: f64,
    /// Moves made, wrong turns and the way back from them included.
    pub moves: f64,
    /// Times that it passed a cell with three or more passages.
    pub forks: f64,
    /// Times that it chose between passages whose ends it could not see.
    pub decisions: f64,
}

impl Maze {
    /// Rates the maze, or gives `None` if there is no way through.
    ///
    /// The model player is drawn towards the goal, sees short dead ends for what they are, and
    /// remembers where it has been. It has not been calibrated on people, and later releases may
    /// refine it.
    pub fn rating(&self) -> Option<Rating> {
        let (grid, task) = (self.grid(), Task::of(self));
        // One long walk averages out its own luck, so a large maze needs fewer.
        let walks = ((1 << 20) / grid.slots()).clamp(1, MOST_WALKS);
        let short_dead_ends = self.short_dead_ends();
        let mut player = Player::new(&grid.lattice, task);
        for _ in 0..walks {
            with_graph!(grid, graph => player.walk(graph, short_dead_ends.clone()))?;
        }
        let mean = |total: u64| total as f64 / walks as f64;
        let (moves, forks, decisions) =
            (mean(player.moves), mean(player.forks), mean(player.decisions));
        let effort = moves / self.moves_a_cell() as f64
            + DECISION_EFFORT * decisions
            + CROSSING_EFFORT * mean(player.crossings);
        Some(Rating {
            difficulty: 1.0 + (effort / UNIT_EFFORT).log2().max(0.0),
            moves,
            forks,
            decisions,
        })
    }

    /// The cells that a player can see are not worth entering.
    pub(crate) fn short_dead_ends(&self) -> Bits {
        let (grid, depth) = (self.grid(), SIGHT * self.moves_a_cell());
        with_graph!(grid, graph => fill_tips(graph, grid.cells(), Task::of(self), depth))
    }

    /// Two tiles, a floor and a wall, cover the ground of one thin-walled cell.
    fn moves_a_cell(&self) -> usize {
        if self.grid().shape() == Shape::Tiles { 2 } else { 1 }
    }
}

struct Player<'a> {
    lattice: &'a Lattice,
    task: Task<'a>,
    aim: Cell,
    random: Random,
    moves: u64,
    forks: u64,
    decisions: u64,
    crossings: u64,
}

impl<'a> Player<'a> {
    fn new(lattice: &'a Lattice, task: Task<'a>) -> Self {
        let from_start = |&goal: &Cell| lattice.squared_gap(goal, task.start);
        let aim = task.goals.iter().copied().min_by_key(from_start).unwrap_or(task.start);
        Self {
            lattice,
            task,
            aim,
            random: Random::new(0, Stream::Other),
            moves: 0,
            forks: 0,
            decisions: 0,
            crossings: 0,
        }
    }

    fn walk(&mut self, graph: &impl Graph, mut ruled_out: Bits) -> Option<()> {
        let mut way = vec![self.task.start];
        loop {
            let cell = *way.last()?;
            if self.task.is_goal(cell) {
                return Some(());
            }
            ruled_out.set(cell as usize);
            self.moves += 1;
            let bridge = self.lattice.weave.as_ref().and_then(|weave| weave.bridge_at(cell));
            self.crossings += u64::from(bridge.is_some());
            self.forks += u64::from(graph.exits(cell).count_ones() > 2);
            match graph.exits_avoiding(cell, &ruled_out) {
                0 => drop(way.pop()),
                only if only.is_power_of_two() => way.push(graph.step(cell, only.ilog2() as usize)),
                choices => way.push(self.decide(graph, cell, choices)?),
            }
        }
    }

    fn decide(&mut self, graph: &impl Graph, cell: Cell, choices: u8) -> Option<Cell> {
        self.decisions += 1;
        if !self.random.percent(PULL_PERCENT) {
            return Some(graph.step(cell, self.random.side(choices)));
        }
        let from_aim = |&next: &Cell| self.lattice.squared_gap(next, self.aim);
        ones(choices).map(|side| graph.step(cell, side)).min_by_key(from_aim)
    }
}
