//! Looking back over a finished game.

use hedgerow_maze::{Cell, Maze};

use super::go::Go;
use super::hints::Hints;
use super::page::{Page, Reply};
use crate::games::contest::{Ending, Hunt};
use crate::games::play::{self, Game};
use crate::games::table::Table;
use crate::input::keys::Action;
use crate::input::message::{Event, Glance};
use crate::rules::course::{Course, Move};
use crate::rules::route::Route;
use crate::rules::run::Run;
use crate::rules::ticks::{TICKS_A_SECOND, stopwatch};
use crate::view::motion::Replay;
use crate::view::{Actor, Framing, Hud, Role, Scene, Screen, Things};
use crate::words::counted;

/// A longer run is replayed faster, to fit this time.
const LONGEST_REPLAY: u32 = 20 * TICKS_A_SECOND;

pub(super) struct Review {
    shortest: Route,
    blunder: Option<Detour>,
    /// How far the replay has come, and where it ends, in the run's own ticks.
    replay: u32,
    length: u32,
    /// A puzzle is replayed move by move instead, without its pauses for thought.
    moves: Option<Replay>,
    /// The foxes at the start, and as far as the replay has come.
    hunt: Option<[Hunt; 2]>,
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
        let course = game.course();
        let shortest = (is_known && !course.is_puzzle() && game.rules.has_a_solution())
            .then(|| maze.solve())
            .flatten();
        let made: Option<Vec<Move>> =
            course.is_puzzle().then(|| run.made(course).map(|(_, it)| it).collect());
        Self {
            shortest: shortest
                .map(|way| Route::along(maze.grid(), way.cells()))
                .unwrap_or_default(),
            blunder: made
                .as_ref()
                .map_or_else(|| costliest_detour(maze, run), |it| first_waste(course, it))
                .filter(|_| game.rules.has_a_solution()),
            hunt: game.contest().fresh_hunt().map(|hunt| [hunt.clone(), hunt]),
            replay: 0,
            length: if made.is_some() { 0 } else { game.contest().ticks() },
            moves: made.map(|made| Replay::new(course.start(), made)),
        }
    }

    fn verdict(&self, game: &Game) -> String {
        match self.blunder {
            _ if let Some([_, hunt]) = &self.hunt => {
                format!("Lives {}, score {}.", hunt.lives(), hunt.score())
            }
            _ if game.rules.terms.is_for_two => "Both runs, played again.".to_owned(),
            Some(_) if self.moves.is_some() => {
                "The first move that you could have saved was from the mark.".to_owned()
            }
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
        let mut facts = vec![
            ("Your moves", game.moves().to_string()),
            ("Shortest", game.course().fewest().to_string()),
        ];
        facts.retain(|_| game.rules.has_a_solution());
        facts.extend(self.moves.is_none().then(|| ("Time", stopwatch(game.contest().ticks()))));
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
        let runs = [Role::Player, Role::Friend].into_iter().zip(game.contest().runs());
        let replayed = |(role, run)| Actor::replaying(role, game.course().grid(), run, self.replay);
        let mut scene = Scene {
            actors: runs.map(replayed).collect(),
            body: None,
            door: None,
            way: &self.shortest,
            blunder: self.blunder.map(|detour| detour.fork),
            ..play::scene(game, Framing::Overview)
        };
        if let Some([_, hunt]) = &self.hunt {
            play::show_hunt(&mut scene, hunt);
            scene.things = scene.things.map(Things::as_at_first);
            scene.trail = Route::NONE;
        }
        Some(match &self.moves {
            Some(moves) => moves.dress(scene, game.course().board()),
            None => scene,
        })
    }

    fn act(&mut self, action: Action, table: &mut Table) -> Reply {
        table.world.events.extend(Glance::of(action).map(Event::Glance));
        if matches!(action, Action::Confirm | Action::Pause) {
            self.replay = 0;
            if let Some([first, hunt]) = &mut self.hunt {
                hunt.clone_from(first);
            }
            if let Some(moves) = &mut self.moves {
                moves.restart();
            }
        }
        Reply::Unused
    }

    fn tick(&mut self, Table { world, game }: &mut Table) -> Option<Go> {
        let pace = self.length.div_ceil(LONGEST_REPLAY);
        let (from, to) =
            (self.replay + u32::from(self.replay > 0), self.replay.saturating_add(pace));
        self.replay = to.min(self.length);
        if let Some([_, hunt]) = &mut self.hunt {
            hunt.follow(&game.as_ref()?.contest().runs(), from, self.replay);
        }
        let sounds = self.moves.as_mut()?.tick(game.as_ref()?.course().board());
        sounds.into_iter().for_each(|effect| world.sound(effect));
        None
    }

    fn is_animating(&self, _: &Table) -> bool {
        self.replay < self.length || self.moves.as_ref().is_some_and(|moves| !moves.is_over())
    }
}

/// Where a puzzle's run first left every shortest way. No move can win a wasted one back, so a few
/// searches find it.
fn first_waste(course: &Course, made: &[Move]) -> Option<Detour> {
    let mut states = vec![(0, course.start())];
    for (count, &next) in (1..).zip(made) {
        states.push((count, course.step(states[count - 1].1, next)?.state));
    }
    let on_course = states.partition_point(|&(count, state)| {
        course.way_from(state).is_some_and(|rest| count + rest.len() == course.fewest())
    });
    let (_, last_good) = states[on_course - 1];
    (on_course < states.len()).then_some(Detour { fork: last_good.cell(), wasted: 1 })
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
