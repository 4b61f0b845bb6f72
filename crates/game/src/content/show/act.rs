//! One maze being carved and then solved.

use hedgerow_maze::puzzle::Board;
use hedgerow_maze::{Carving, Cell, Distances, Grid, Outcome, Search, Solver};
use hedgerow_words::Words;

use crate::content::puzzles;
use crate::error::Error;
use crate::rules::route::Route;
use crate::view::motion::Replay;

/// One maze's turn in the show.
pub(crate) struct Act {
    pub(super) board: Board,
    /// The solvers know nothing of things, so a puzzle's fewest moves are played instead.
    pub(super) replay: Option<Replay>,
    fewest: Option<usize>,
    /// The carving and a picture of it, until it is over.
    pub(super) carving: Option<(Carving, Grid)>,
    pub(super) carving_steps: usize,
    solver: Solver,
    outcome: Outcome,
    pub(super) looks: Vec<Cell>,
    pub(super) looks_shown: usize,
    pub(super) looked_at: Route,
    pub(super) way: Route,
    pub(super) heat: Distances,
    pub(super) rested: u32,
    /// Counts changes to the walls.
    pub(super) version: u64,
}

impl Act {
    pub fn new(board: impl Into<Board>, solver: Solver) -> Result<Self, Error> {
        let board: Board = board.into();
        let (maze, is_puzzle) = (board.maze(), !board.things().is_empty());
        // An imported maze was never carved, and a very large one would take too long to watch.
        let carving =
            maze.recipe().filter(|_| !is_puzzle).and_then(|recipe| Carving::new(recipe).ok());
        let (outcome, looks) = if is_puzzle {
            (Outcome::NoWay, Vec::new())
        } else {
            Search::new(maze).with_solver(solver).trace()?
        };
        let moves = if is_puzzle { board.solve()?.map(|solution| solution.moves) } else { None };
        Ok(Self {
            carving_steps: carving.as_ref().map_or(0, Carving::remaining),
            carving: carving.map(|carving| {
                let picture = carving.grid().into_owned();
                (carving, picture)
            }),
            solver,
            outcome,
            looks,
            looks_shown: 0,
            looked_at: Route::default(),
            way: Route::default(),
            heat: maze.grid().distances(&[maze.start()]),
            rested: 0,
            version: 0,
            fewest: moves.as_ref().map(Vec::len),
            replay: is_puzzle.then(|| Replay::new(board.start(), moves.unwrap_or_default())),
            board,
        })
    }

    pub fn phase_steps(&self) -> usize {
        if self.carving.is_some() { self.carving_steps } else { self.looks.len() }
    }

    pub fn is_solved(&self) -> bool {
        self.carving.is_none()
            && self.looks_shown == self.looks.len()
            && self.replay.as_ref().is_none_or(Replay::is_over)
    }

    pub fn advance(&mut self, steps: usize) {
        if let Some(replay) = &mut self.replay {
            return (0..steps).for_each(|_| drop(replay.tick(&self.board)));
        }
        if let Some((carving, picture)) = &mut self.carving {
            self.version += 1;
            if (0..steps).all(|_| carving.advance()) {
                *picture = carving.grid().into_owned();
            } else {
                self.carving = None;
            }
            return;
        }
        let shown = self.looks.len().min(self.looks_shown + steps);
        (self.looks_shown..shown).for_each(|index| self.show_look(index));
        self.looks_shown = shown;
        if let (true, Outcome::Found(way)) = (self.is_solved(), &self.outcome) {
            self.way = Route::along(self.board.maze().grid(), way.cells());
        }
    }

    /// A solver that walks came from its last cell. One that spreads came from some cell before.
    fn show_look(&mut self, index: usize) {
        let (grid, cell) = (self.board.maze().grid(), self.looks[index]);
        let last = self.looks[..index].last().copied().filter(|&it| grid.has_passage(it, cell));
        match last.or_else(|| grid.passages(cell).find(|&next| self.looked_at.contains(next))) {
            Some(from) => self.looked_at.walk(grid, from, cell),
            None => self.looked_at.visit(cell),
        }
    }

    pub fn caption(&self, words: Words) -> (String, String) {
        if let (Some(_), Some(recipe)) = (&self.carving, self.board.maze().recipe()) {
            let algorithm = recipe.algorithm.name();
            return (words.watch_carving(algorithm), words.algorithm_summary(algorithm));
        }
        if let Some(fewest) = self.fewest {
            return (puzzles::title(self.board.mix(), words), words.watch_fewest(fewest));
        }
        let line = match &self.outcome {
            _ if !self.is_solved() => words.solver_summary(self.solver.name()),
            Outcome::Found(way) => words.watch_found(way.moves(), self.looks.len()),
            Outcome::Circling => words.watch_circling().to_owned(),
            _ => words.watch_no_way().to_owned(),
        };
        (words.watch_solving(self.solver.name()), line)
    }
}
