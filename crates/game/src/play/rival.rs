//! Rivals, and the runs that they make.

use hedgerow_maze::{Cell, Maze, Search, Solver};
use serde::{Deserialize, Serialize};

use crate::{Body, Mode, Par, Run, fingerprint};

/// In a larger maze than this, flood-fill would keep the player waiting.
pub(crate) const MOST_FLOODED: usize = 1 << 16;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Rival {
    WallFollower,
    #[default]
    Tremaux,
    Mouse,
    Oracle,
}

impl Rival {
    pub const ALL: [Self; 4] = [Self::WallFollower, Self::Tremaux, Self::Mouse, Self::Oracle];

    /// Its name on the command line.
    pub fn key(self) -> &'static str {
        ["wall-follower", "tremaux", "mouse", "oracle"][self as usize]
    }

    pub fn name(self) -> &'static str {
        ["Hedgehog", "Badger", "Micromouse", "Owl"][self as usize]
    }

    pub fn summary(self) -> &'static str {
        match self {
            Self::WallFollower => "Keeps one paw on the hedge, and never stops to think.",
            Self::Tremaux => "Marks every path, like Tremaux, and never tries one twice.",
            Self::Mouse => "Heads for the exit, and plans again at each hedge it meets.",
            Self::Oracle => "Has seen the maze from above, and knows the shortest way.",
        }
    }

    /// Its run, at an even pace that brings it home close to par. Its form on the day comes from
    /// the maze, so a retry meets the same rival.
    pub fn run(self, maze: &Maze, par: Par) -> Run {
        let percent_of_par = match self {
            Self::Oracle => 85,
            _ => fastrand::Rng::with_seed(u64::from(fingerprint(maze)) + self as u64).u64(90..=110),
        };
        let (cells, total) = (self.route(maze), u64::from(par.ticks) * percent_of_par / 100);
        let mut run = Run::new(maze.start(), Body::Walker, Mode::Race);
        for (index, &cell) in cells.iter().enumerate().skip(1) {
            run.push((total * index as u64 / (cells.len() as u64 - 1)) as u32, cell);
        }
        run
    }

    fn route(self, maze: &Maze) -> Vec<Cell> {
        let solver = match self {
            Self::WallFollower => Solver::WallFollower,
            Self::Mouse if maze.grid().slots() <= MOST_FLOODED => Solver::FloodFill,
            Self::Tremaux | Self::Mouse => Solver::Tremaux,
            Self::Oracle => {
                return maze.solve().map(|way| way.cells().to_vec()).unwrap_or_default();
            }
        };
        let mut walked =
            Search::new(maze).with_solver(solver).trace().map(|it| it.1).unwrap_or_default();
        // One that has gone in a circle explores from there as Tremaux does.
        let from = walked.pop().unwrap_or(maze.start());
        let explored = Search::new(maze).with_solver(Solver::Tremaux).with_start(from).trace();
        walked.extend(explored.into_iter().flat_map(|(_, cells)| cells));
        walked
    }
}
