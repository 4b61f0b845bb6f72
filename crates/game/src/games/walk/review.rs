//! A walk played again, over the shortest way, with the fork that cost most.

use hedgerow_maze::{Cell, Maze};
use hedgerow_words::Words;

use crate::games::common::{Reel, Rewind, Sitting};
use crate::rules::route::Route;
use crate::rules::track::Track;
use crate::view::{Hud, Scene};
use crate::world::World;

pub(super) struct Review {
    clock: Rewind,
    shortest: Route,
    blunder: Option<Detour>,
}

#[derive(Clone, Copy)]
struct Detour {
    fork: Cell,
    wasted: usize,
}

impl Review {
    pub fn of(sitting: &Sitting) -> Self {
        let maze = sitting.course().maze();
        // After a loss the shortest way is the solution, which has to be asked for.
        let is_known = sitting.contest.is_won() || sitting.solution.is_some();
        let shortest = is_known.then(|| maze.solve()).flatten();
        Self {
            clock: Rewind::of(&sitting.contest),
            shortest: shortest.map(|it| Route::along(maze.grid(), it.cells())).unwrap_or_default(),
            blunder: costliest_detour(maze, sitting.contest.player().track()),
        }
    }
}

impl Reel for Review {
    fn tick(&mut self, _: &Sitting, _: &mut World) {
        self.clock.tick();
    }

    fn is_over(&self) -> bool {
        self.clock.is_over()
    }

    fn show<'a>(&'a self, scene: Scene<'a>, sitting: &'a Sitting) -> Scene<'a> {
        let (actors, blunder) = (self.clock.actors(&sitting.contest), self.blunder);
        Scene { actors, way: &self.shortest, blunder: blunder.map(|it| it.fork), ..scene }
    }

    fn hud(&self, sitting: &Sitting, words: Words) -> Hud {
        let verdict = match self.blunder {
            Some(Detour { wasted, .. }) => words.review_costliest_fork(wasted),
            None => sitting.praise(words).to_owned(),
        };
        let mut hud = self.clock.hud(verdict, words);
        hud.facts.splice(..0, sitting.moves_against_fewest(words));
        hud
    }
}

/// A detour begins where a move fails to bring the goal nearer, and lasts until the player is
/// nearer than that. All the moves that it wastes are charged to the cell where it began.
fn costliest_detour(maze: &Maze, track: &Track) -> Option<Detour> {
    let distances = maze.grid().distances(maze.goals());
    let to_go = |cell: Cell| distances.get(cell).unwrap_or(0) as usize;
    let (mut detour, mut worst) = (None::<Detour>, None);
    for (from, to) in track.cells().zip(track.cells().skip(1)) {
        let waste = 1 + to_go(to) - to_go(from);
        detour.take_if(|detour| to_go(to) < to_go(detour.fork));
        if waste > 0 {
            detour.get_or_insert(Detour { fork: from, wasted: 0 }).wasted += waste;
            worst = [detour, worst].into_iter().flatten().max_by_key(|it| it.wasted);
        }
    }
    worst
}
