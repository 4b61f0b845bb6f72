//! Looking back over a finished game.

use hedgerow_maze::{Cell, Maze};

use super::go::Go;
use super::hints::Hints;
use super::page::{Page, Reply};
use crate::contest::Ending;
use crate::keys::Action;
use crate::message::{Event, Glance};
use crate::play::Game;
use crate::route::Route;
use crate::run::Run;
use crate::table::Table;
use crate::ticks::{TICKS_A_SECOND, stopwatch};
use crate::view::{Actor, Framing, Hud, Role, Scene, Screen};
use crate::words::counted;

/// A longer run is replayed faster, to fit this time.
const LONGEST_REPLAY: u32 = 20 * TICKS_A_SECOND;

pub(super) struct Review {
    shortest: Route,
    blunder: Option<Detour>,
    /// How far the replay has come, and where it ends, in the run's own ticks.
    replay: u32,
    length: u32,
}

#[derive(Clone, Copy)]
struct Detour {
    fork: Cell,
    wasted: usize,
}

impl Review {
    pub fn new(game: &Game) -> Self {
        let (maze, run) = (game.course().maze(), game.contest().player().run());
        // After a loss the shortest way is the solution, which has to be asked for.
        let is_known = game.ending() == Some(Ending::Won) || game.solution().is_some();
        let shortest = is_known.then(|| maze.solve()).flatten();
        Self {
            shortest: shortest
                .map(|way| Route::along(maze.grid(), way.cells()))
                .unwrap_or_default(),
            blunder: costliest_detour(maze, run),
            replay: 0,
            length: run.ticks(),
        }
    }

    fn verdict(&self, game: &Game) -> String {
        match self.blunder {
            Some(Detour { wasted, .. }) => {
                format!("The marked fork cost you most: {}.", counted(wasted, "move"))
            }
            None if game.moves() == 0 => "You never left the start.".to_owned(),
            None if game.ending() == Some(Ending::Won) => "Not one wrong turn.".to_owned(),
            None => "You were on the right way, as far as you went.".to_owned(),
        }
    }
}

impl Page for Review {
    fn screen(&self) -> Screen {
        Screen::Review
    }

    fn hud(&self, table: &Table) -> Option<Hud> {
        let game = table.game.as_ref()?;
        let facts = vec![
            ("Your moves", game.moves().to_string()),
            ("Shortest", game.course().demands().shortest.to_string()),
            ("Time", stopwatch(game.contest().ticks())),
        ];
        let banner = Some(self.verdict(game));
        Some(Hud { title: "Review".to_owned(), facts, banner, ..Hud::default() })
    }

    fn hints(&self, hints: &mut Hints, _: &Table) {
        hints.bound(Action::Confirm, "replay").back().bound(Action::Retry, "retry").looking();
    }

    fn is_overlay(&self) -> bool {
        false
    }

    fn scene<'a>(&'a self, table: &'a Table) -> Option<Scene<'a>> {
        let game = table.game.as_ref()?;
        let (grid, run) = (game.course().grid(), game.contest().player().run());
        Some(Scene {
            actors: vec![Actor::replaying(Role::Player, grid, run, self.replay)],
            body: None,
            door: None,
            way: &self.shortest,
            blunder: self.blunder.map(|detour| detour.fork),
            ..game.scene(Framing::Overview)
        })
    }

    fn act(&mut self, action: Action, table: &mut Table) -> Reply {
        table.world.events.extend(Glance::of(action).map(Event::Glance));
        if matches!(action, Action::Confirm | Action::Pause) {
            self.replay = 0;
        }
        Reply::Unused
    }

    fn tick(&mut self, _: &mut Table) -> Option<Go> {
        let pace = self.length.div_ceil(LONGEST_REPLAY);
        self.replay = self.replay.saturating_add(pace).min(self.length);
        None
    }

    fn is_animating(&self, _: &Table) -> bool {
        self.replay < self.length
    }
}

/// A detour begins where a move fails to bring the goal nearer, and lasts until the player is
/// nearer than that. All the moves that it wastes are charged to the cell where it began.
fn costliest_detour(maze: &Maze, run: &Run) -> Option<Detour> {
    let distances = maze.grid().distances(maze.goals());
    let to_go = |cell: Cell| distances.get(cell).unwrap_or(0) as usize;
    let (mut detour, mut worst) = (None::<Detour>, None);
    for (from, to) in run.cells().zip(run.cells().skip(1)) {
        let waste = 1 + to_go(to) - to_go(from);
        detour.take_if(|detour| to_go(to) < to_go(detour.fork));
        if waste > 0 {
            detour.get_or_insert(Detour { fork: from, wasted: 0 }).wasted += waste;
            worst = [detour, worst].into_iter().flatten().max_by_key(|it| it.wasted);
        }
    }
    worst
}
