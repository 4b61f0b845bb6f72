//! Looking back over a finished game.

use hedgerow_maze::{Cell, Maze};

use crate::view::counted;
use crate::{CellSet, Figure, Run, Scene, TICKS_A_SECOND};

/// A longer run is replayed faster, to fit this time.
const LONGEST_REPLAY: u32 = 20 * TICKS_A_SECOND;

pub(crate) struct Review {
    shortest: CellSet,
    /// The fork that cost most, and the moves that were wasted from it.
    blunder: Option<(Cell, usize)>,
    /// How far the replay has come, in the run's own ticks.
    replay: u32,
}

impl Review {
    pub fn new(maze: &Maze, run: &Run) -> Self {
        let shortest = maze.solve().iter().flat_map(|way| way.cells()).copied().collect();
        Self { shortest, blunder: costliest_fork(maze, run), replay: 0 }
    }

    pub fn restart(&mut self) {
        self.replay = 0;
    }

    pub fn is_replaying(&self, run: &Run) -> bool {
        self.replay < run.ticks().saturating_add(TICKS_A_SECOND)
    }

    pub fn tick(&mut self, run: &Run) {
        if self.is_replaying(run) {
            self.replay = self.replay.saturating_add(run.ticks().div_ceil(LONGEST_REPLAY).max(1));
        }
    }

    pub fn verdict(&self) -> String {
        match self.blunder {
            Some((_, wasted)) => {
                format!("The marked fork cost you most: {}.", counted(wasted, "move"))
            }
            None => "Not one wrong turn.".to_owned(),
        }
    }

    pub fn replayed(&self, maze: &Maze, run: &Run) -> Figure {
        run.figure_at(maze.grid(), self.replay)
    }

    pub fn mark<'a>(&'a self, scene: Scene<'a>) -> Scene<'a> {
        Scene { way: &self.shortest, blunder: self.blunder.map(|it| it.0), ..scene }
    }
}

/// A detour begins where a move fails to bring the goal nearer, and lasts until the player is
/// nearer than that. All the moves that it wastes are charged to the cell where it began.
fn costliest_fork(maze: &Maze, run: &Run) -> Option<(Cell, usize)> {
    let distances = maze.grid().distances(maze.goals());
    let to_go = |cell: Cell| distances.get(cell).unwrap_or(0) as usize;
    let (mut detour, mut worst) = (None::<(Cell, usize)>, None::<(Cell, usize)>);
    for (from, to) in run.cells().zip(run.cells().skip(1)) {
        let waste = 1 + to_go(to) - to_go(from);
        detour.take_if(|&mut (fork, _)| to_go(to) < to_go(fork));
        if waste > 0 {
            detour.get_or_insert((from, 0)).1 += waste;
            worst = [detour, worst].into_iter().flatten().max_by_key(|it| it.1);
        }
    }
    worst
}
