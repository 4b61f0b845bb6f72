//! One maze being carved and then solved.

use hedgerow_maze::{Carving, Cell, Distances, Grid, Maze, Outcome, Search, Solver};

use crate::view::counted;
use crate::{CellSet, Error};

/// One maze's turn in the show.
pub(crate) struct Act {
    pub(super) maze: Maze,
    /// The carving and a picture of it, until it is over.
    pub(super) carving: Option<(Carving, Grid)>,
    pub(super) carving_steps: usize,
    solver: Solver,
    outcome: Outcome,
    pub(super) looks: Vec<Cell>,
    pub(super) looks_shown: usize,
    pub(super) looked_at: CellSet,
    pub(super) way: CellSet,
    pub(super) heat: Distances,
    pub(super) rested: u32,
    /// Counts changes to the walls.
    pub(super) version: u64,
}

impl Act {
    pub fn new(maze: Maze, solver: Solver) -> Result<Self, Error> {
        // An imported maze was never carved, and a very large one would take too long to watch.
        let carving = maze.recipe().and_then(|recipe| Carving::new(recipe).ok());
        let (outcome, looks) = Search::new(&maze).with_solver(solver).trace()?;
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
            looked_at: CellSet::default(),
            way: CellSet::default(),
            heat: maze.grid().distances(&[maze.start()]),
            rested: 0,
            version: 0,
            maze,
        })
    }

    pub fn phase_steps(&self) -> usize {
        if self.carving.is_some() { self.carving_steps } else { self.looks.len() }
    }

    pub fn is_solved(&self) -> bool {
        self.carving.is_none() && self.looks_shown == self.looks.len()
    }

    pub fn advance(&mut self, steps: usize) {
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
        self.looks[self.looks_shown..shown].iter().for_each(|&cell| self.looked_at.insert(cell));
        self.looks_shown = shown;
        if let (true, Outcome::Found(way)) = (self.is_solved(), &self.outcome) {
            self.way = way.cells().iter().copied().collect();
        }
    }

    pub fn caption(&self) -> (String, String) {
        if let (Some(_), Some(recipe)) = (&self.carving, self.maze.recipe()) {
            return (
                format!("Carving: {}", recipe.algorithm),
                recipe.algorithm.summary().to_owned(),
            );
        }
        let line = match &self.outcome {
            _ if !self.is_solved() => self.solver.summary().to_owned(),
            Outcome::Found(way) => {
                format!(
                    "Found a way of {} in {}.",
                    counted(way.moves(), "move"),
                    counted(self.looks.len(), "step")
                )
            }
            Outcome::Circling => "It is going in circles, and stops.".to_owned(),
            _ => "There is no way through.".to_owned(),
        };
        (format!("Solving: {}", self.solver), line)
    }
}
