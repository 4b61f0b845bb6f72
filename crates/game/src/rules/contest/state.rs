//! What every game has, whatever it makes of it.

use std::rc::Rc;

use hedgerow_maze::Cell;
use hedgerow_music::Effect;

use super::runner::Runner;
use crate::rules::course::{Course, State, Step};
use crate::rules::log::{Act, Entry, Seat};
use crate::rules::terms::Sight;
use crate::rules::ticks::TICKS_A_SECOND;

const COUNT_IN_TICKS: u32 = 3 * TICKS_A_SECOND;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Won,
    GaveUp,
    DoorClosed,
    /// By a rule of the game's own, which it can tell.
    Lost,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Phase {
    /// This many ticks before a race begins.
    CountingIn(u32),
    /// The clock starts at the first move.
    Waiting,
    Running,
    Over(Ending),
}

/// What those who watch a contest may want to show.
pub(crate) enum News {
    Stepped {
        seat: Seat,
        before: State,
        step: Step,
    },
    Sound(Effect),
    /// The course has other walls.
    Cut,
    /// The runners have gone on to another course.
    MovedOn,
}

pub(crate) struct Contest {
    course: Rc<Course>,
    sight: Sight,
    /// The tick at which the door shuts.
    limit: Option<u32>,
    phase: Phase,
    ticks: u32,
    /// By seat.
    runners: Vec<Runner>,
    winner: Option<Seat>,
    /// The first seat's moves on earlier courses.
    moves_before: usize,
    pub(super) log: Vec<Entry>,
    news: Vec<News>,
}

impl Contest {
    /// With a runner on each start. Several are counted in.
    pub fn new(course: &Rc<Course>, starts: &[State], sight: Sight) -> Self {
        let contest = Self {
            course: course.clone(),
            sight,
            limit: None,
            phase: if course.start().is_home() { Phase::Over(Ending::Won) } else { Phase::Waiting },
            ticks: 0,
            runners: starts.iter().map(|&it| Runner::new(course.grid(), it, sight)).collect(),
            winner: None,
            moves_before: 0,
            log: Vec::new(),
            news: Vec::new(),
        };
        contest.counted_in(starts.len() > 1)
    }

    pub fn alone(course: &Rc<Course>, sight: Sight) -> Self {
        Self::new(course, &[course.start()], sight)
    }

    pub fn counted_in(mut self, is_a_race: bool) -> Self {
        if is_a_race && self.phase == Phase::Waiting {
            self.phase = Phase::CountingIn(COUNT_IN_TICKS);
        }
        self
    }

    pub fn with_door(self, limit: Option<u32>) -> Self {
        Self { limit: limit.map(|ticks| ticks.max(1)), ..self }
    }

    /// As it stood before anyone moved, with no door.
    pub fn afresh(&self) -> Self {
        let starts: Vec<State> = self.runners.iter().map(Runner::start).collect();
        Self::new(&self.course, &starts, self.sight)
    }

    /// Goes on to another course, with the same clock and log.
    pub fn move_on(&mut self, course: &Rc<Course>) {
        let (log, moves_before) = (std::mem::take(&mut self.log), self.all_moves());
        *self = Self { ticks: self.ticks, log, moves_before, ..Self::alone(course, self.sight) };
        self.tell(News::MovedOn);
    }

    /// For a course that differs only by a hedge that has been cut.
    pub fn change_course(&mut self, course: Course) {
        self.runners.iter_mut().for_each(|runner| runner.follow_walls(course.grid()));
        self.course = Rc::new(course);
        self.tell(News::Cut);
    }

    /// Moves a runner, if that is allowed. What comes of it is the referee's to say.
    pub fn step(&mut self, seat: Seat, act: Act) -> Option<Step> {
        let is_live = self.is_live();
        let runner = self.runners.get_mut(seat).filter(|_| is_live)?;
        let before = runner.state();
        let step = runner.act(&self.course, self.ticks, act)?;
        self.phase = Phase::Running;
        self.tell(News::Stepped { seat, before, step: step.clone() });
        Some(step)
    }

    /// What this runner has taken or opened, it has for all.
    pub fn share_things(&mut self, seat: Seat) {
        let finder = self.runners[seat].state();
        self.runners.iter_mut().for_each(|runner| runner.share(finder));
    }

    /// Starts the clock, as a push against a wall does.
    pub fn start(&mut self) {
        if self.phase == Phase::Waiting {
            self.phase = Phase::Running;
        }
    }

    pub(super) fn advance_clock(&mut self) {
        match self.phase {
            Phase::CountingIn(1) => self.phase = Phase::Running,
            Phase::CountingIn(left) => self.phase = Phase::CountingIn(left - 1),
            Phase::Running => self.ticks = self.ticks.saturating_add(1),
            Phase::Waiting | Phase::Over(_) => {}
        }
    }

    pub(super) fn set_clock(&mut self, ticks: u32) {
        if self.ending().is_none() {
            (self.phase, self.ticks) = (Phase::Running, self.ticks.max(ticks));
        }
    }

    /// The first ending stands.
    pub fn end(&mut self, ending: Ending) {
        if self.ending().is_none() {
            self.phase = Phase::Over(ending);
        }
    }

    pub fn award(&mut self, seat: Seat) {
        self.winner = Some(seat);
        self.end(Ending::Won);
    }

    pub fn tell(&mut self, news: News) {
        self.news.push(news);
    }

    pub fn take_news(&mut self) -> Vec<News> {
        std::mem::take(&mut self.news)
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn ending(&self) -> Option<Ending> {
        if let Phase::Over(ending) = self.phase { Some(ending) } else { None }
    }

    pub fn is_won(&self) -> bool {
        self.ending() == Some(Ending::Won)
    }

    /// Who was home first, unless they all won together.
    pub fn winner(&self) -> Option<Seat> {
        self.winner
    }

    /// Whether the players may move.
    pub fn is_live(&self) -> bool {
        matches!(self.phase, Phase::Waiting | Phase::Running)
    }

    /// Whether time changes anything.
    pub fn is_ticking(&self) -> bool {
        matches!(self.phase, Phase::CountingIn(_) | Phase::Running)
    }

    pub fn is_dark(&self) -> bool {
        self.sight == Sight::Torch
    }

    pub fn ticks(&self) -> u32 {
        self.ticks
    }

    pub fn limit(&self) -> Option<u32> {
        self.limit
    }

    /// How far the door is open, from 1 to 0.
    pub fn door(&self) -> Option<f32> {
        self.limit.map(|limit| limit.saturating_sub(self.ticks) as f32 / limit as f32)
    }

    pub fn course(&self) -> &Rc<Course> {
        &self.course
    }

    pub fn log(&self) -> &[Entry] {
        &self.log
    }

    pub fn runners(&self) -> &[Runner] {
        &self.runners
    }

    /// The first seat, which is the one that a screen follows.
    pub fn player(&self) -> &Runner {
        &self.runners[0]
    }

    pub fn player_mut(&mut self) -> &mut Runner {
        &mut self.runners[0]
    }

    pub fn state(&self) -> State {
        self.player().state()
    }

    pub fn cell(&self) -> Cell {
        self.state().cell()
    }

    /// The player's, on this course.
    pub fn moves(&self) -> usize {
        self.player().track().moves()
    }

    pub fn all_moves(&self) -> usize {
        self.moves_before + self.moves()
    }
}
