//! The foxes of a chase, and its lives and score. All of it follows from the log, by integer rules
//! that must never change.

use std::rc::Rc;

use hedgerow_maze::Cell;
use hedgerow_maze::puzzle::{Effect as Outcome, Kind};
use hedgerow_music::Effect;

use super::fox::{self, Fox, Prey, Scent};
use super::orchard::spread;
use crate::rules::contest::{Contest, Ending, News, Referee};
use crate::rules::course::{Course, State, Step};
use crate::rules::log::{Act, Seat};
use crate::rules::pack::Pack;
use crate::rules::ticks::TICKS_A_SECOND;
use crate::view::{Find, FindKind, Mood, Scene};

const SAFE_TICKS: u32 = 5 * TICKS_A_SECOND / 2;
/// The first fox leaves its den after so long, and each other so long after the one before it.
const WAKING_TICKS: u32 = TICKS_A_SECOND / 2;
const TICKS_BETWEEN_WAKINGS: usize = 3 * TICKS_A_SECOND as usize;
/// In each spell of this length, a fox is idle for the last part.
const SPELL_TICKS: u32 = 12 * TICKS_A_SECOND;
const IDLE_TICKS: u32 = 3 * TICKS_A_SECOND;
/// The bramble ripens this many moves from the player, and keeps for so long.
const BRAMBLE_MOVES: u32 = 9;
const BRAMBLE_TICKS: u32 = 10 * TICKS_A_SECOND;
const FRIGHT_TICKS: u32 = 7 * TICKS_A_SECOND;
const RALLYING_TICKS: u32 = 2 * TICKS_A_SECOND;
const FLEEING_PACE: u32 = 50;
/// A round is lost by then, which keeps a replay short whatever its ticks say.
const LONGEST_TICKS: u32 = 20 * 60 * TICKS_A_SECOND;

const BERRY_POINTS: u32 = 10;
const BRAMBLE_POINTS: u32 = 50;
/// Doubled for each further fox of one fright.
const FOX_POINTS: u32 = 100;
const POINTS_A_LIFE: u32 = 100;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Bramble {
    Unripe,
    Ripe { cell: Cell, until: u32 },
    Gone,
}

pub(super) struct Hunt {
    course: Rc<Course>,
    pack: Pack,
    ticks: u32,
    prey: Vec<Prey>,
    foxes: Vec<Fox>,
    /// As the board last had them.
    berries: Vec<Cell>,
    /// The bramble ripens when this many are left.
    half_the_berries: usize,
    bramble: Bramble,
    frightened_until: u32,
    foxes_caught: u32,
    safe_until: u32,
    lives: u8,
    score: u32,
    sounds: Vec<Effect>,
}

impl Referee for Hunt {
    fn judge(&mut self, contest: &mut Contest, seat: Seat, act: Act) -> Option<()> {
        let step = contest.step(seat, act)?;
        contest.share_things(seat);
        self.enter(seat, &step);
        self.report(contest);
        Some(())
    }

    fn follow_clock(&mut self, contest: &mut Contest) {
        self.run_until(contest.ticks());
        self.report(contest);
    }
}

impl Hunt {
    pub fn new(contest: &Contest, pack: Pack) -> Self {
        let (course, starts) = (contest.course().clone(), contest.runners().iter());
        let berries = berries(&course, contest.state());
        let mut hunt = Self {
            pack,
            ticks: 0,
            prey: starts.map(|it| Prey { cell: it.state().cell(), behind: None }).collect(),
            foxes: Vec::new(),
            half_the_berries: berries.len() / 2,
            berries,
            bramble: Bramble::Unripe,
            frightened_until: 0,
            foxes_caught: 0,
            safe_until: 0,
            lives: pack.lives,
            score: 0,
            sounds: Vec::new(),
            course,
        };
        hunt.send_home();
        hunt
    }

    fn report(&mut self, contest: &mut Contest) {
        self.sounds.drain(..).for_each(|sound| contest.tell(News::Sound(sound)));
        if self.is_lost() {
            contest.end(Ending::Lost);
        } else if self.is_won() {
            contest.end(Ending::Won);
        }
    }

    /// The foxes' part of a tick comes before any player's move in it.
    fn run_until(&mut self, ticks: u32) {
        while self.ticks < ticks && !self.is_lost() && !self.is_won() {
            self.ticks += 1;
            if matches!(self.bramble, Bramble::Ripe { until, .. } if until <= self.ticks) {
                self.bramble = Bramble::Gone;
            }
            let (grid, goals) = (self.course.grid(), self.course.maze().goals());
            for index in 0..self.foxes.len() {
                self.foxes[index].is_afraid &= self.ticks < self.frightened_until;
                let (mood, pace) = (self.mood(index), u32::from(self.pack.pace));
                let prizes = if self.berries.is_empty() { goals } else { &self.berries };
                let scent = Scent { grid, prey: &self.prey, prizes };
                match mood {
                    Mood::Asleep => {}
                    Mood::Afraid(_) => self.foxes[index].run(&scent, mood, FLEEING_PACE.min(pace)),
                    Mood::Hunting | Mood::Idle => self.foxes[index].run(&scent, mood, pace),
                }
            }
            self.settle_meetings();
        }
    }

    /// Every cell that anyone enters is checked, so nobody slips through a fox, however fast.
    fn enter(&mut self, seat: Seat, step: &Step) {
        let cell = step.state.cell();
        self.prey[seat] = Prey { cell, behind: Some(self.prey[seat].cell) };
        if step.effects.contains(&Outcome::BerryTaken(cell)) {
            self.berries = berries(&self.course, step.state);
            self.score += BERRY_POINTS;
        }
        match self.bramble {
            Bramble::Unripe if self.berries.len() == self.half_the_berries => self.ripen(cell),
            Bramble::Ripe { cell: here, .. } if here == cell => {
                self.bramble = Bramble::Gone;
                self.frightened_until = self.ticks + FRIGHT_TICKS;
                self.foxes.iter_mut().for_each(Fox::take_fright);
                self.tell(Effect::Go, BRAMBLE_POINTS);
            }
            _ => {}
        }
        match self.is_won() {
            true => self.score += POINTS_A_LIFE * u32::from(self.lives),
            false => self.settle_meetings(),
        }
    }

    fn ripen(&mut self, player: Cell) {
        let (maze, distances) = (self.course.maze(), self.course.grid().distances(&[player]));
        let bare =
            maze.grid().cells().filter(|&it| !self.course.has_thing(it) && !maze.is_goal(it));
        let cell = bare.filter(|&it| distances.get(it) == Some(BRAMBLE_MOVES)).last();
        let until = self.ticks + BRAMBLE_TICKS;
        self.bramble = cell.map_or(Bramble::Gone, |cell| Bramble::Ripe { cell, until });
    }

    fn settle_meetings(&mut self) {
        for index in 0..self.foxes.len() {
            let fox = &self.foxes[index];
            match self.mood(index) {
                _ if self.prey.iter().all(|prey| prey.cell != fox.cell) => {}
                Mood::Afraid(_) => {
                    self.foxes[index] =
                        Fox::in_den(fox.breed, self.dens(1)[0], self.frightened_until);
                    self.tell(Effect::Key, FOX_POINTS << self.foxes_caught.min(4));
                    self.foxes_caught += 1;
                }
                Mood::Hunting | Mood::Idle if !self.is_safe() => {
                    self.lives -= 1;
                    self.tell(Effect::Caught, 0);
                    // The fox that made the last capture stays, to be seen.
                    if self.lives > 0 {
                        self.safe_until = self.ticks + SAFE_TICKS;
                        self.send_home();
                    }
                    return;
                }
                _ => {}
            }
        }
    }

    /// The player stays put, which keeps a run an unbroken walk, and the foxes begin again far away.
    fn send_home(&mut self) {
        let dens = self.dens(self.pack.breeds().count());
        let wakings = (self.ticks + WAKING_TICKS..).step_by(TICKS_BETWEEN_WAKINGS);
        let foxes = self.pack.breeds().zip(dens.into_iter().cycle()).zip(wakings);
        self.foxes = foxes.map(|((breed, den), wakes)| Fox::in_den(breed, den, wakes)).collect();
    }

    fn dens(&self, count: usize) -> Vec<Cell> {
        let prey: Vec<Cell> = self.prey.iter().map(|prey| prey.cell).collect();
        let (grid, mut dens) =
            (self.course.grid(), spread(self.course.grid(), &prey, count.min(3)));
        let distances = grid.distances(&prey);
        dens.retain(|&den| distances.get(den) >= Some(distances.greatest() * 3 / 5));
        if dens.is_empty() { prey } else { dens }
    }

    fn tell(&mut self, sound: Effect, points: u32) {
        self.score += points;
        self.sounds.push(sound);
    }

    fn mood(&self, index: usize) -> Mood {
        let fox = &self.foxes[index];
        // Having woken in turn, they lose interest in turn.
        let spell = self.ticks.checked_sub(fox.wakes);
        match spell {
            _ if fox.is_afraid => {
                Mood::Afraid(self.ticks + RALLYING_TICKS >= self.frightened_until)
            }
            None => Mood::Asleep,
            Some(ticks) if ticks % SPELL_TICKS >= SPELL_TICKS - IDLE_TICKS => Mood::Idle,
            Some(_) => Mood::Hunting,
        }
    }

    /// Whoever waits at the exit wins when another takes the last berry.
    fn is_won(&self) -> bool {
        self.berries.is_empty()
            && self.prey.iter().any(|prey| self.course.maze().is_goal(prey.cell))
    }

    fn is_lost(&self) -> bool {
        self.lives == 0 || self.ticks >= LONGEST_TICKS
    }

    pub fn is_safe(&self) -> bool {
        self.ticks < self.safe_until
    }

    pub fn is_turned_round(&self) -> bool {
        self.foxes.iter().any(|fox| fox.is_afraid)
    }

    pub fn lives(&self) -> u8 {
        self.lives
    }

    /// Three, less one for each capture.
    pub fn stars(&self) -> u8 {
        3_u8.saturating_sub(self.pack.lives - self.lives).max(1)
    }

    pub fn score(&self) -> u32 {
        self.score
    }

    pub fn pack(&self) -> Pack {
        self.pack
    }

    pub fn berries_left(&self) -> usize {
        self.berries.len()
    }

    pub fn bramble(&self) -> Option<Find> {
        let Bramble::Ripe { cell, .. } = self.bramble else { return None };
        Some(Find { cell, kind: FindKind::Bramble })
    }

    pub fn dress(&self, scene: &mut Scene) {
        let foxes = self.foxes.iter().enumerate();
        let foxes = foxes.map(|(index, fox)| fox.actor(scene.grid, self.mood(index)));
        scene.actors.extend(fox::apart(foxes.collect()));
        scene.finds = self.bramble().into_iter().collect();
        scene.is_safe = self.is_safe();
    }

    /// The moves from the nearest fox that could bite.
    pub fn nearest(&self) -> Option<u32> {
        let prey: Vec<Cell> = self.prey.iter().map(|prey| prey.cell).collect();
        let distances = self.course.grid().distances(&prey);
        let awake = self.foxes.iter().filter(|fox| !fox.is_afraid && fox.wakes <= self.ticks);
        awake.filter_map(|fox| distances.get(fox.cell)).min()
    }
}

fn berries(course: &Course, state: State) -> Vec<Cell> {
    course.board().things_in(state).filter(|it| it.kind == Kind::Berry).map(|it| it.cell).collect()
}
