//! One search, by any solver.

use super::breadth::{self, flood};
use super::dead_ends::fill_dead_ends;
use super::solver::Solver;
use super::task::Task;
use super::way::Way;
use super::{cheapest, flood_fill, walkers};
use crate::bits::Bits;
use crate::error::{Requirement, Subject, Unit, within};
use crate::grid::with_graph;
use crate::maze::checked_goals;
use crate::{Cell, Error, Grid, Maze, Shape};

/// How a [`Search`] ended.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Outcome {
    /// It found this way. For a solver that walks, this is its walk without the detours.
    Found(Way),
    /// There is no way.
    NoWay,
    /// There is a way, but the wall follower came back to where it began without finding it.
    Circling,
}

impl Outcome {
    /// The way, if one was found.
    pub fn way(self) -> Option<Way> {
        if let Self::Found(way) = self { Some(way) } else { None }
    }
}

/// A search with a choice of solver, ends and moves. For the plain case, see [`Maze::solve`].
///
/// ```
/// use hedgerow_maze::{Recipe, Search, Shape, Solver};
///
/// let maze = Recipe::new(Shape::Square, 12, 12).build()?;
/// let (outcome, walked) = Search::new(&maze).with_solver(Solver::Tremaux).trace()?;
/// assert_eq!(outcome.way(), maze.solve());
/// assert_eq!(walked[0], maze.start());
/// # Ok::<(), hedgerow_maze::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Search<'a> {
    grid: &'a Grid,
    start: Cell,
    goals: Vec<Cell>,
    solver: Solver,
    diagonal: bool,
}

impl<'a> Search<'a> {
    /// A search by Dijkstra's algorithm between the maze's own ends.
    pub fn new(maze: &'a Maze) -> Self {
        Self::between(maze.grid(), maze.start(), maze.goals().iter().copied())
    }

    /// The same in a bare grid, such as one whose doors your game opens and closes.
    pub fn between(grid: &'a Grid, start: Cell, goals: impl IntoIterator<Item = Cell>) -> Self {
        let goals = goals.into_iter().collect();
        Self { grid, start, goals, solver: Solver::default(), diagonal: false }
    }

    /// Uses another solver.
    pub fn with_solver(self, solver: Solver) -> Self {
        Self { solver, ..self }
    }

    /// Starts somewhere else.
    pub fn with_start(self, start: Cell) -> Self {
        Self { start, ..self }
    }

    /// Ends at any of these cells instead.
    pub fn with_goals(self, goals: impl IntoIterator<Item = Cell>) -> Self {
        Self { goals: goals.into_iter().collect(), ..self }
    }

    /// Allows a diagonal move where both tiles beside it are floor. It needs a tile maze, and
    /// Dijkstra or A*.
    pub fn with_diagonals(self, diagonal: bool) -> Self {
        Self { diagonal, ..self }
    }

    /// Runs the search.
    pub fn run(&self) -> Result<Outcome, Error> {
        self.run_observed(&mut |_| {})
    }

    /// Runs the search, and lists the cells in the order that it looked at, filled or walked them.
    pub fn trace(&self) -> Result<(Outcome, Vec<Cell>), Error> {
        let mut seen = Vec::new();
        Ok((self.run_observed(&mut |cell| seen.push(cell))?, seen))
    }

    pub(crate) fn run_observed(&self, observer: &mut impl FnMut(Cell)) -> Result<Outcome, Error> {
        self.check()?;
        let goals = checked_goals(self.grid, self.start, self.goals.iter().copied())?;
        let (grid, task) = (self.grid, Task { start: self.start, goals: &goals });
        let nothing_filled = || Bits::new(grid.slots());
        let cells = with_graph!(grid, graph => match self.solver {
            Solver::AStar => cheapest::way(graph, &grid.lattice, task, self.diagonal, true, observer),
            _ if self.diagonal => cheapest::way(graph, &grid.lattice, task, true, false, observer),
            Solver::Dijkstra | Solver::Bfs => breadth::way(graph, task, nothing_filled(), observer),
            Solver::DeadEndFill => {
                let filled = fill_dead_ends(graph, grid.cells(), task, observer);
                breadth::way(graph, task, filled, &mut |_| {})
            }
            Solver::WallFollower => walkers::wall_follower(graph, task, observer),
            Solver::Tremaux => walkers::tremaux(graph, task, observer),
            Solver::FloodFill => flood_fill::walk(grid, task, observer),
        });
        Ok(match cells {
            Some(cells) => {
                let is_diagonal = |pair: &&[Cell]| !grid.has_passage(pair[0], pair[1]);
                let diagonals =
                    if self.diagonal { cells.windows(2).filter(is_diagonal).count() } else { 0 };
                Outcome::Found(Way { cells, diagonals })
            }
            None if self.solver == Solver::WallFollower && fewest_moves(grid, task).is_some() => {
                Outcome::Circling
            }
            None => Outcome::NoWay,
        })
    }

    pub(crate) fn check(&self) -> Result<(), Error> {
        let weighs_moves = matches!(self.solver, Solver::Dijkstra | Solver::AStar);
        if self.diagonal && !(weighs_moves && self.grid.shape() == Shape::Tiles) {
            return Err(Error::BadOption { broken: Requirement::Diagonals });
        }
        let slots = self.grid.slots() as u64;
        match self.solver {
            Solver::FloodFill => within(Subject::FloodFill, slots, 1 << 18, Unit::Cells),
            Solver::AStar => within(Subject::AStar, slots, 1 << 28, Unit::Cells),
            _ if self.diagonal => within(Subject::Diagonals, slots, 1 << 28, Unit::Cells),
            _ => Ok(()),
        }
    }
}

fn fewest_moves(grid: &Grid, task: Task) -> Option<usize> {
    let seen = &mut Bits::new(grid.slots());
    let found =
        with_graph!(grid, graph => flood(graph, &[task.start], seen, |cell, _| task.is_goal(cell)));
    found.map(|(_, moves)| moves as usize)
}

impl Maze {
    /// A shortest way from the start to a goal, or `None` if there is no way.
    pub fn solve(&self) -> Option<Way> {
        Search::new(self).run().ok()?.way()
    }

    /// The number of moves in a shortest way. It keeps no list of cells, so it needs only a bit a cell.
    pub fn shortest_moves(&self) -> Option<usize> {
        fewest_moves(self.grid(), Task::of(self))
    }
}
