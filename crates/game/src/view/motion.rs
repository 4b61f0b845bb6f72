//! A puzzle's moves as they are seen and heard: a slide, and then the Minotaur's steps.

use hedgerow_maze::puzzle::{Board, Effect as Outcome, Move, State, Step};
use hedgerow_maze::{Cell, Grid};
use hedgerow_music::Effect;

use super::things::Changing;
use crate::rules::outlook::Outlook;
use crate::view::{Actor, Change, Role, Scene, Things};

const SLIDE_TICKS: u32 = 4;
const STAMP_TICKS: u32 = 9;
/// The Minotaur watches a planting or a cut for so long.
const WORK_TICKS: u32 = 12;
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
    changes: Vec<Changing>,
    ticks: u32,
}

impl Motion {
    pub fn new(before: State, step: Step) -> Self {
        let stamped = |outcome: &Outcome| match *outcome {
            Outcome::MinotaurStepped(cell) => Some(cell),
            _ => None,
        };
        let player = [&[before.cell()], &step.crossed[..]].concat();
        let changing = |outcome: &Outcome| {
            let (cell, change, delay) = match *outcome {
                Outcome::Planted(cell) => (cell, Change::Planted, 0),
                Outcome::Grew(cell) => (cell, Change::Growing, left_at(&player, cell)),
                Outcome::Cut(cell) => (cell, Change::Cut, 0),
                _ => return None,
            };
            Some(Changing { cell, change, age: -(delay as i32) })
        };
        Self {
            before,
            changes: step.effects.iter().filter_map(changing).collect(),
            player,
            minotaur: before
                .minotaur()
                .into_iter()
                .chain(step.effects.iter().filter_map(stamped))
                .collect(),
            step,
            ticks: 0,
        }
    }

    /// Lets a bush that the move before set growing or falling finish, however quick the player is.
    pub fn after(mut self, earlier: Option<Self>) -> Self {
        for change in earlier.into_iter().flat_map(|it| it.changes) {
            let is_overtaken = self.changes.iter().any(|it| it.cell == change.cell);
            self.changes
                .extend((!is_overtaken).then_some(Changing { age: change.age.max(0), ..change }));
        }
        self
    }

    /// Gives the sounds that fall on this tick.
    pub fn tick(&mut self) -> Vec<Effect> {
        let entered = |cell| (place(&self.player, cell) - 1) * SLIDE_TICKS;
        let stamped = |steps: u32| self.player_ticks() + steps * STAMP_TICKS;
        let sound = |outcome: &Outcome| match *outcome {
            Outcome::KeyTaken(_) => Some((0, Effect::Key)),
            Outcome::GatesSwapped(_) => Some((0, Effect::Lever)),
            Outcome::BerryTaken(cell) => Some((entered(cell), Effect::Berry)),
            Outcome::SeedTaken(cell) | Outcome::ShearsTaken(cell) => {
                Some((entered(cell), Effect::Gather))
            }
            Outcome::Planted(_) => Some((0, Effect::Plant)),
            Outcome::Grew(cell) => Some((left_at(&self.player, cell), Effect::Grow)),
            Outcome::Cut(_) => Some((0, Effect::Cut)),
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
        self.changes.iter_mut().for_each(|it| it.age += 1);
        self.changes.retain(|it| it.progress() < 1.0);
        due
    }

    pub fn is_over(&self) -> bool {
        self.ticks >= self.length().max(SWING_TICKS as u32) && self.changes.is_empty()
    }

    pub fn player(&self, grid: &Grid) -> Actor {
        along(Role::YOU, grid, &self.player, f64::from(self.ticks) / f64::from(SLIDE_TICKS))
    }

    /// The outlook where the player is seen to be, given that where the move ends.
    pub fn outlook(&self, grid: &Grid, last: Outlook) -> Outlook {
        let still_to_come = self.player.iter().skip((self.ticks / SLIDE_TICKS) as usize + 1);
        still_to_come.rev().fold(last, |outlook, &cell| outlook.following(grid, cell))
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
            changes: &self.changes,
        });
        if !self.minotaur.is_empty() {
            let steps =
                f64::from(self.ticks.saturating_sub(self.player_ticks())) / f64::from(STAMP_TICKS);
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

    fn player_ticks(&self) -> u32 {
        match self.step.effects.first() {
            Some(Outcome::Planted(_) | Outcome::Cut(_)) => WORK_TICKS,
            _ => (self.player.len() as u32 - 1) * SLIDE_TICKS,
        }
    }

    fn length(&self) -> u32 {
        self.player_ticks() + (self.minotaur.len() as u32).saturating_sub(1) * STAMP_TICKS
    }
}

fn place(cells: &[Cell], cell: Cell) -> u32 {
    cells.iter().position(|&it| it == cell).unwrap_or(0) as u32
}

/// The tick at which the player is seen to cross the edge of a cell, on the way out.
fn left_at(player: &[Cell], cell: Cell) -> u32 {
    place(player, cell) * SLIDE_TICKS + SLIDE_TICKS / 2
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
            let earlier = self.motion.take();
            self.motion = board.step(state, next).map(|it| Motion::new(state, it).after(earlier));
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
