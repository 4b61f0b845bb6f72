//! A puzzle's moves as they are seen and heard: a slide, and then the Minotaur's steps.

use hedgerow_maze::puzzle::{Board, Effect as Outcome, Move, State, Step};
use hedgerow_maze::{Cell, Grid};
use hedgerow_music::Effect;

use crate::view::{Actor, Role, Scene, Things};

const SLIDE_TICKS: u32 = 4;
const STAMP_TICKS: u32 = 9;
const SWING_TICKS: f32 = 12.0;
/// In a replay, a move that did more than take a step is left to be looked at for so long.
const REST_TICKS: u32 = 16;

/// One move, which the rules have already made.
pub(crate) struct Motion {
    before: State,
    step: Step,
    /// Each begins with the cell that was left.
    player: Vec<Cell>,
    minotaur: Vec<Cell>,
    ticks: u32,
}

impl Motion {
    pub fn new(before: State, step: Step) -> Self {
        let stamped = |outcome: &Outcome| match *outcome {
            Outcome::MinotaurStepped(cell) => Some(cell),
            _ => None,
        };
        Self {
            before,
            player: [&[before.cell()], &step.crossed[..]].concat(),
            minotaur: before
                .minotaur()
                .into_iter()
                .chain(step.effects.iter().filter_map(stamped))
                .collect(),
            step,
            ticks: 0,
        }
    }

    /// Gives the sounds that fall on this tick.
    pub fn tick(&mut self) -> Vec<Effect> {
        let place =
            |cells: &[Cell], cell| cells.iter().position(|&it| it == cell).unwrap_or(0) as u32;
        let stamped = |steps: u32| self.slide_ticks() + steps * STAMP_TICKS;
        let sound = |outcome: &Outcome| match *outcome {
            Outcome::KeyTaken(_) => Some((0, Effect::Key)),
            Outcome::GatesSwapped(_) => Some((0, Effect::Lever)),
            Outcome::BerryTaken(cell) => {
                Some(((place(&self.player, cell) - 1) * SLIDE_TICKS, Effect::Berry))
            }
            Outcome::MinotaurStepped(cell) => {
                Some((stamped(place(&self.minotaur, cell)) - 1, Effect::Stamp))
            }
            Outcome::Caught => Some((self.length() - 1, Effect::Caught)),
            _ => None,
        };
        let slide = (self.player.len() > 2).then_some((0, Effect::Slide));
        let sounds = self.step.effects.iter().filter_map(sound).chain(slide);
        let due =
            sounds.filter(|&(tick, _)| tick == self.ticks).map(|(_, effect)| effect).collect();
        self.ticks = self.ticks.saturating_add(1);
        due
    }

    pub fn is_over(&self) -> bool {
        self.ticks >= self.length().max(SWING_TICKS as u32)
    }

    pub fn player(&self, grid: &Grid) -> Actor {
        along(Role::YOU, grid, &self.player, f64::from(self.ticks) / f64::from(SLIDE_TICKS))
    }

    /// Puts the things and the Minotaur in a scene.
    pub fn dress<'a>(&'a self, scene: &mut Scene<'a>, board: &'a Board) {
        let passed = (self.ticks / SLIDE_TICKS) as usize + 1;
        scene.things = Some(Things {
            board,
            before: self.before,
            now: self.step.state,
            swing: (self.ticks as f32 / SWING_TICKS).min(1.0),
            ahead: self.player.get(passed..).unwrap_or_default(),
        });
        if !self.minotaur.is_empty() {
            let steps =
                f64::from(self.ticks.saturating_sub(self.slide_ticks())) / f64::from(STAMP_TICKS);
            // He gathers himself, and then comes down hard.
            let lunge = steps.floor() + steps.fract().powi(3);
            scene.actors.push(along(Role::Minotaur, scene.grid, &self.minotaur, lunge));
        }
    }

    fn rest(&self) -> u32 {
        let is_a_plain_step =
            self.player.len() == 2 && self.step.effects.is_empty() && self.minotaur.is_empty();
        if is_a_plain_step { REST_TICKS / 4 } else { REST_TICKS }
    }

    fn slide_ticks(&self) -> u32 {
        (self.player.len() as u32 - 1) * SLIDE_TICKS
    }

    fn length(&self) -> u32 {
        self.slide_ticks() + (self.minotaur.len() as u32).saturating_sub(1) * STAMP_TICKS
    }
}

fn along(role: Role, grid: &Grid, cells: &[Cell], steps: f64) -> Actor {
    let to = (steps as usize + 1).min(cells.len() - 1);
    let from = to.saturating_sub(1);
    Actor::between(role, grid, cells[from], cells[to], steps - from as f64)
}

/// Puts a board's things and its Minotaur in a scene, standing still.
pub(crate) fn dress<'a>(scene: &mut Scene<'a>, board: &'a Board, state: State) {
    scene.things = (!board.things().is_empty()).then(|| Things::at_rest(board, state));
    scene.actors.extend(state.minotaur().map(|cell| Actor::on(Role::Minotaur, scene.grid, cell)));
}

/// Moves that are played one after another, slowly enough to follow where they cross themselves.
pub(crate) struct Replay {
    from: State,
    moves: Vec<Move>,
    made: usize,
    motion: Option<Motion>,
}

impl Replay {
    pub fn new(from: State, moves: Vec<Move>) -> Self {
        Self { from, moves, made: 0, motion: None }
    }

    pub fn restart(&mut self) {
        self.made = 0;
        self.motion = None;
    }

    pub fn is_over(&self) -> bool {
        self.made == self.moves.len() && self.motion.as_ref().is_none_or(Motion::is_over)
    }

    pub fn tick(&mut self, board: &Board) -> Vec<Effect> {
        if self.motion.as_ref().is_none_or(|it| it.ticks >= it.length() + it.rest()) {
            self.advance(board);
        }
        self.motion.as_mut().map(Motion::tick).unwrap_or_default()
    }

    fn advance(&mut self, board: &Board) {
        let state = self.motion.as_ref().map_or(self.from, |motion| motion.step.state);
        if let Some(&next) = self.moves.get(self.made) {
            self.motion = board.step(state, next).map(|step| Motion::new(state, step));
            self.made += 1;
        }
    }

    /// The scene, with the replay's actors and things in place of its own.
    pub fn dress<'a>(&'a self, mut scene: Scene<'a>, board: &'a Board) -> Scene<'a> {
        match &self.motion {
            Some(motion) => {
                scene.actors = vec![motion.player(scene.grid)];
                motion.dress(&mut scene, board);
            }
            None => {
                scene.actors = vec![Actor::on(Role::YOU, scene.grid, self.from.cell())];
                dress(&mut scene, board, self.from);
            }
        }
        scene
    }
}
