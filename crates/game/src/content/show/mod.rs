//! The show: a maze is carved, then solved, and then another. It is also the menu's backdrop.

mod act;
mod programme;

pub(crate) use act::Act;
pub use programme::Programme;

use hedgerow_maze::puzzle::Board;
use hedgerow_words::Words;

use crate::input::keys::Action;
use crate::rules::ticks::TICKS_A_SECOND;
use crate::view::{Actor, Framing, Hud, Role, Scene};

/// At normal speed, a phase takes about this long, unless that would be a crawl.
const PHASE_TICKS: f64 = 10.0 * TICKS_A_SECOND as f64;
const FEWEST_STEPS_A_TICK: f64 = 0.4;
/// The ticks of a replay that one step lets pass.
const REPLAY_STEP: usize = 12;
const REST_TICKS: u32 = 4 * TICKS_A_SECOND;
const SPEEDS: [(f64, &str); 7] =
    [(0.125, "1/8"), (0.25, "1/4"), (0.5, "1/2"), (1.0, "1"), (2.0, "2"), (4.0, "4"), (16.0, "16")];
const NORMAL_SPEED: usize = 3;

pub(crate) struct Show {
    act: Act,
    /// The scene's, from which changes to the walls are counted on.
    id: u64,
    pub paused: bool,
    /// A backdrop is only carved.
    is_backdrop: bool,
    speed: usize,
    heat_shown: bool,
    /// The fraction of a step that earlier ticks left over.
    owed: f64,
}

impl Show {
    pub fn new(act: Act, id: u64, is_backdrop: bool) -> Self {
        Self {
            act,
            id,
            paused: false,
            is_backdrop,
            speed: NORMAL_SPEED,
            heat_shown: false,
            owed: 0.0,
        }
    }

    /// Goes on with another maze, at the same speed.
    pub fn change_to(&mut self, act: Act, id: u64) {
        self.act = act;
        self.id = id;
    }

    pub fn board(&self) -> &Board {
        &self.act.board
    }

    pub fn half_carved(mut self) -> Self {
        self.act.advance(self.act.carving_steps / 2);
        self
    }

    /// Whether it is time for another maze.
    pub fn is_over(&self) -> bool {
        self.act.rested > REST_TICKS
    }

    pub fn tick(&mut self) {
        if self.paused {
            return;
        }
        if self.act.is_solved() || (self.is_backdrop && self.act.carving.is_none()) {
            self.act.rested += 1;
            return;
        }
        // A replay's steps are its own ticks.
        let fewest = if self.act.replay.is_some() { 1.0 } else { FEWEST_STEPS_A_TICK };
        self.owed +=
            (self.act.phase_steps() as f64 / PHASE_TICKS).max(fewest) * SPEEDS[self.speed].0;
        if self.owed >= 1.0 {
            self.act.advance(self.owed as usize);
            self.owed = self.owed.fract();
        }
    }

    pub fn control(&mut self, action: Action) {
        match action {
            Action::Pause | Action::Confirm => self.paused = !self.paused,
            Action::Step | Action::Right => {
                self.paused = true;
                self.act.advance(if self.act.replay.is_some() { REPLAY_STEP } else { 1 });
            }
            Action::Faster | Action::Up => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            Action::Slower | Action::Down => self.speed = self.speed.saturating_sub(1),
            Action::Heat => self.heat_shown = !self.heat_shown,
            _ => {}
        }
    }

    pub fn scene(&self) -> Scene<'_> {
        let act = &self.act;
        let framing = if self.is_backdrop { Framing::Backdrop } else { Framing::Show };
        let scene = Scene::of(self.id + act.version, act.board.maze(), framing);
        if let Some(replay) = &act.replay {
            return replay.dress(scene, &act.board);
        }
        let head_on = |cell: Option<_>| {
            Vec::from_iter(cell.map(|it| Actor::on(Role::YOU, act.board.maze().grid(), it)))
        };
        if let Some((carving, grid)) = &act.carving {
            return Scene { grid, carving: true, actors: head_on(carving.head()), ..scene };
        }
        Scene {
            actors: head_on(
                act.looks[..act.looks_shown].last().copied().filter(|_| !act.is_solved()),
            ),
            trail: &act.looked_at,
            way: &act.way,
            heat: self.heat_shown.then_some(&act.heat),
            ..scene
        }
    }

    pub fn hud(&self, words: Words) -> Hud {
        let (title, line) = self.act.caption(words);
        let speed = if self.paused {
            words.watch_paused().to_owned()
        } else {
            format!("x{}", SPEEDS[self.speed].1)
        };
        let mut facts = vec![(words.watch_speed(), speed)];
        facts.extend(
            self.act
                .board
                .maze()
                .recipe()
                .and_then(|it| it.code().ok())
                .filter(|it| it.len() <= 24)
                .map(|it| (words.watch_code(), it)),
        );
        Hud { banner: Some(line), ..Hud::new(title, facts) }
    }
}
