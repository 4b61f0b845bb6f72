//! Finding the way.

mod breadth;
mod cheapest;
mod dead_ends;
mod flood_fill;
mod walkers;

pub use breadth::Distances;
pub(crate) use breadth::{farthest_from, flood};
pub(crate) use dead_ends::fill_dead_ends;

use crate::bits::Bits;
use crate::error::within;
use crate::grid::with_graph;
use crate::maze::checked_goals;
use crate::names::named_enum;
use crate::{Cell, Error, Grid, Maze, Shape};

named_enum! {
    /// A way to find the way.
    Solver as "solver" {
        /// A cheapest way. Where every move costs the same, it needs no heap and is `Bfs`.
        #[default]
        Dijkstra = "dijkstra",
        /// A shortest way, by breadth-first search.
        Bfs = "bfs",
        /// A cheapest way, looking towards the goal first.
        AStar = "astar",
        /// A shortest way, among the cells left when every dead end is filled.
        DeadEndFill = "dead-end-fill",
        /// Walks with its left hand on the wall. With loops it may go in circles.
        WallFollower = "wall-follower",
        /// Walks, marking where it has been, and always gets there if there is a way.
        Tremaux = "tremaux",
        /// Walks like a micromouse, which knows where the goal is but only the walls it has met.
        FloodFill = "flood-fill",
    }
}

impl Solver {
    /// One sentence on how it works.
    pub fn summary(self) -> &'static str {
        match self {
            Self::Dijkstra => "Always looks next at the cell that is cheapest to reach.",
            Self::Bfs => "Spreads out from the start, one move further each round.",
            Self::AStar => "Looks first where the way so far, plus the distance left, is least.",
            Self::DeadEndFill => "Fills every dead end, until only the way is left.",
            Self::WallFollower => "Keeps its left hand on the wall.",
            Self::Tremaux => "Chalks where it has been, and backs up when nothing is new.",
            Self::FloodFill => {
                "Heads for the goal as if unseen walls weren't there, and replans at each."
            }
        }
    }
}

/// A way from the start to a goal, which never visits a cell twice.
#[derive(Clone, Debug, PartialEq)]
pub struct Way {
    cells: Vec<Cell>,
    diagonals: usize,
}

impl Way {
    /// The cells in order, both ends included.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// The number of moves, which is one less than the number of cells.
    pub fn moves(&self) -> usize {
        self.cells.len() - 1
    }

    /// 1 for each move, but the square root of 2 for a diagonal.
    pub fn cost(&self) -> f64 {
        (self.moves() - self.diagonals) as f64 + self.diagonals as f64 * std::f64::consts::SQRT_2
    }
}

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

    fn run_observed(&self, observer: &mut impl FnMut(Cell)) -> Result<Outcome, Error> {
        self.check()?;
        let goals = checked_goals(self.grid, self.start, self.goals.iter().copied())?;
        let (grid, task) = (self.grid, Task { start: self.start, goals: &goals });
        let nothing_filled = || Bits::new(grid.slots());
        let cells = with_graph!(grid, graph => match self.solver {
            Solver::AStar => cheapest::way(graph, &grid.lattice, task, self.diagonal, true, observer),
            _ if self.diagonal => cheapest::way(graph, &grid.lattice, task, true, false, observer),
            Solver::Dijkstra | Solver::Bfs => breadth::way(graph, task, nothing_filled(), observer),
            Solver::DeadEndFill => {
                let filled = fill_dead_ends(graph, grid.cells(), task, usize::MAX, observer);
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
            None if self.solver == Solver::WallFollower && task.moves(grid).is_some() => {
                Outcome::Circling
            }
            None => Outcome::NoWay,
        })
    }

    fn check(&self) -> Result<(), Error> {
        let weighs_moves = matches!(self.solver, Solver::Dijkstra | Solver::AStar);
        if self.diagonal && !(weighs_moves && self.grid.shape() == Shape::Tiles) {
            let expected = "on a tile maze, with the solver dijkstra or astar";
            return Err(Error::BadOption { option: "diagonal moves", expected });
        }
        let slots = self.grid.slots() as u64;
        match self.solver {
            Solver::FloodFill => within("flood-fill", slots, 1 << 18, "cells"),
            Solver::AStar => within("astar", slots, 1 << 28, "cells"),
            _ if self.diagonal => within("diagonal moves", slots, 1 << 28, "cells"),
            _ => Ok(()),
        }
    }
}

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

    fn moves(self, grid: &Grid) -> Option<usize> {
        let seen = &mut Bits::new(grid.slots());
        let found = with_graph!(grid, graph => flood(graph, &[self.start], seen, |cell, _| self.is_goal(cell)));
        found.map(|(_, moves)| moves as usize)
    }

    /// The fewest moves from `cell` to a goal if there were no walls; 0 if goals are too many to try.
    fn estimate(self, cell: Cell, distance: impl Fn(Cell, Cell) -> u64) -> u64 {
        let few_goals = if self.goals.len() <= 16 { self.goals } else { &[] };
        few_goals.iter().map(|&goal| distance(cell, goal)).min().unwrap_or(0)
    }
}

impl Maze {
    /// A shortest way from the start to a goal, or `None` if there is no way.
    pub fn solve(&self) -> Option<Way> {
        Search::new(self).run().ok()?.way()
    }

    /// The number of moves in a shortest way. It keeps no list of cells, so it needs only a bit a cell.
    pub fn shortest_moves(&self) -> Option<usize> {
        Task::of(self).moves(self.grid())
    }
}
