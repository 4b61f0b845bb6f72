//! The foxes of a chase, and its lives and score. All of it follows from when each cell was entered.

use std::rc::Rc;

use hedgerow_maze::Cell;
use hedgerow_maze::puzzle::Kind;

use super::fox::{Fox, Prey, Scent};
use crate::games::layouts::spread;
use crate::rules::course::Course;
use crate::rules::pack::Pack;
use crate::rules::run::Run;
use crate::rules::ticks::TICKS_A_SECOND;
use crate::view::{Actor, Find, FindKind, Mood};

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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum News {
    Berry,
    Bramble,
    FoxCaught,
    PlayerCaught,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Bramble {
    Unripe,
    Ripe { cell: Cell, until: u32 },
    Gone,
}

#[derive(Clone)]
pub(crate) struct Hunt {
    course: Rc<Course>,
    pack: Pack,
    ticks: u32,
    prey: Vec<Prey>,
    foxes: Vec<Fox>,
    berries: Vec<Cell>,
    /// The bramble ripens when this many are left.
    half_the_berries: usize,
    bramble: Bramble,
    frightened_until: u32,
    foxes_caught: u32,
    safe_until: u32,
    lives: u8,
    score: u32,
    news: Vec<News>,
}

impl Hunt {
    pub fn new(course: Rc<Course>, pack: Pack, starts: &[Cell]) -> Self {
        let things = course.board().things().iter();
        let berries: Vec<Cell> =
            things.filter(|it| it.kind == Kind::Berry).map(|it| it.cell).collect();
        let mut hunt = Self {
            pack,
            ticks: 0,
            prey: starts.iter().map(|&cell| Prey { cell, behind: None }).collect(),
            foxes: Vec::new(),
            half_the_berries: berries.len() / 2,
            berries,
            bramble: Bramble::Unripe,
            frightened_until: 0,
            foxes_caught: 0,
            safe_until: 0,
            lives: pack.lives,
            score: 0,
            news: Vec::new(),
            course,
        };
        hunt.send_home();
        hunt
    }

    /// How a lone player's run went, if it was a chase.
    pub fn after(course: &Rc<Course>, run: &Run) -> Option<Self> {
        let course = course.on(run.terms);
        let mut hunt = Self::new(course.clone(), run.terms.pack?, &[course.start().cell()]);
        hunt.follow(&[run], 0, run.ticks());
        Some(hunt)
    }

    /// Goes through the moves that runs made from one tick up to and with another.
    pub fn follow(&mut self, runs: &[&Run], from: u32, to: u32) {
        for (seat, footprint) in
            Run::interleaved(runs).filter(|(_, it)| (from..=to).contains(&it.tick))
        {
            self.run_until(footprint.tick);
            self.enter(seat, footprint.cell);
        }
        self.run_until(to);
    }

    /// The foxes' part of a tick comes before any player's move in it.
    pub fn run_until(&mut self, ticks: u32) {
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
    pub fn enter(&mut self, seat: usize, cell: Cell) {
        if self.is_lost() || self.is_won() {
            return;
        }
        self.prey[seat] = Prey { cell, behind: Some(self.prey[seat].cell) };
        if let Ok(index) = self.berries.binary_search(&cell) {
            self.berries.remove(index);
            self.tell(News::Berry, BERRY_POINTS);
        }
        match self.bramble {
            Bramble::Unripe if self.berries.len() == self.half_the_berries => self.ripen(cell),
            Bramble::Ripe { cell: here, .. } if here == cell => {
                self.bramble = Bramble::Gone;
                self.frightened_until = self.ticks + FRIGHT_TICKS;
                self.foxes.iter_mut().for_each(Fox::take_fright);
                self.tell(News::Bramble, BRAMBLE_POINTS);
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
                    self.tell(News::FoxCaught, FOX_POINTS << self.foxes_caught.min(4));
                    self.foxes_caught += 1;
                }
                Mood::Hunting | Mood::Idle if !self.is_safe() => {
                    self.lives -= 1;
                    self.tell(News::PlayerCaught, 0);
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

    fn tell(&mut self, news: News, points: u32) {
        self.score += points;
        self.news.push(news);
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

    pub fn take_news(&mut self) -> Vec<News> {
        std::mem::take(&mut self.news)
    }

    pub fn is_won(&self) -> bool {
        self.berries.is_empty()
            && self.prey.iter().any(|prey| self.course.maze().is_goal(prey.cell))
    }

    pub fn is_lost(&self) -> bool {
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

    /// In rising order.
    pub fn berries(&self) -> &[Cell] {
        &self.berries
    }

    pub fn bramble(&self) -> Option<Find> {
        let Bramble::Ripe { cell, .. } = self.bramble else { return None };
        Some(Find { cell, kind: FindKind::Bramble })
    }

    pub fn actors(&self) -> impl Iterator<Item = Actor> + '_ {
        let foxes = self.foxes.iter().enumerate();
        foxes.map(|(index, fox)| fox.actor(self.course.grid(), self.mood(index)))
    }

    /// The moves from the nearest fox that could bite.
    pub fn nearest(&self) -> Option<u32> {
        let prey: Vec<Cell> = self.prey.iter().map(|prey| prey.cell).collect();
        let distances = self.course.grid().distances(&prey);
        let awake = self.foxes.iter().filter(|fox| !fox.is_afraid && fox.wakes <= self.ticks);
        awake.filter_map(|fox| distances.get(fox.cell)).min()
    }
}
