//! A course, its terms, the clock, and those who run it.

mod delving;
mod fox;
mod hunt;
mod lantern;
mod rival;
mod runner;

use std::rc::Rc;

use hedgerow_maze::Cell;

use crate::rules::body::Body;
use crate::rules::course::{Course, Move, State, Step};
use crate::rules::par::Par;
use crate::rules::run::Run;
use crate::rules::terms::{Door, Terms};
use crate::rules::ticks::TICKS_A_SECOND;
pub(crate) use hunt::{Hunt, News};
pub(crate) use lantern::Lantern;
pub(crate) use rival::MOST_FLOODED;
pub(crate) use runner::Runner;

const COUNT_IN_TICKS: u32 = 3 * TICKS_A_SECOND;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Won,
    GaveUp,
    DoorClosed,
    RivalFirst,
    /// The foxes have taken the last life.
    Caught,
    /// An expedition's oil has run out.
    LightOut,
}

/// Which of two players. One who plays alone is the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    First,
    Second,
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

pub(crate) struct Contest {
    terms: Terms,
    par: Par,
    phase: Phase,
    ticks: u32,
    /// By seat.
    runners: Vec<Runner>,
    /// A rival's whole run is known from the start, and the clock plays it out.
    rival: Option<Run>,
    hunt: Option<Hunt>,
    lantern: Option<Lantern>,
    /// While it is set, steps burn no oil.
    is_on_a_thread: bool,
}

impl Contest {
    /// `guest` is the route for a rival that finds none of its own.
    pub fn new(course: &Rc<Course>, terms: Terms, par: Par, guest: Option<&Run>) -> Self {
        let phase = match () {
            () if course.start().is_home() => Phase::Over(Ending::Won),
            () if terms.rival.is_some() || terms.is_for_two => Phase::CountingIn(COUNT_IN_TICKS),
            () => Phase::Waiting,
        };
        let friends = terms.is_for_two.then(|| course.for_a_friend(terms)).flatten().map(Rc::new);
        let mut contest = Self {
            terms,
            par,
            phase,
            ticks: 0,
            runners: [course]
                .into_iter()
                .chain(&friends)
                .map(|it| Runner::new(it, terms))
                .collect(),
            rival: terms.rival.map(|rival| rival::run(rival, course, par, guest)),
            hunt: None,
            lantern: None,
            is_on_a_thread: false,
        };
        contest.hunt = contest.fresh_hunt();
        contest
    }

    /// The foxes, before anyone has moved.
    pub fn fresh_hunt(&self) -> Option<Hunt> {
        let starts: Vec<Cell> = self.runners.iter().map(|it| it.course().start().cell()).collect();
        Some(Hunt::new(self.course().clone(), self.terms.pack?, &starts))
    }

    /// Starts the players over, makes the first so many of their runs' moves again, each at its tick,
    /// and lets the clock go on to `ticks`. It is how a game is resumed, and how a move is undone.
    pub fn replay(&mut self, runs: &[&Run], moves: usize, ticks: u32) {
        if self.ending().is_some() {
            return;
        }
        self.phase = Phase::Running;
        for runner in &mut self.runners {
            *runner = Runner::new(runner.course(), self.terms);
        }
        for (seat, footprint) in Run::interleaved(runs).take(moves) {
            let (body, seat) = (runs[seat].body, [Seat::First, Seat::Second][seat]);
            self.run_until(footprint.tick);
            let made = self.course().move_between(self.state_of(seat).cell(), footprint.cell);
            self.make(seat, made, body);
        }
        self.run_until(self.ticks.max(ticks));
        self.take_news();
    }

    /// Starts the clock, as a push against a wall does.
    pub fn start(&mut self) {
        if self.phase == Phase::Waiting {
            self.phase = Phase::Running;
        }
    }

    /// Moves a player, if that is allowed.
    pub fn make(&mut self, seat: Seat, made: Move, body: Option<Body>) -> Option<Step> {
        let (is_live, from) = (self.is_live(), self.cell());
        let runner = self.runners.get_mut(seat as usize).filter(|_| is_live)?;
        let step = runner.make(self.ticks, made, body)?;
        self.phase = Phase::Running;
        match &mut self.hunt {
            Some(hunt) => hunt.enter(seat as usize, step.state.cell()),
            None if step.state.is_home() => self.end(Ending::Won),
            None => {}
        }
        self.judge_hunt();
        if self.lantern.is_some() {
            self.burn(from, &step);
        }
        Some(step)
    }

    /// Begins a tick, in which the foxes move first. Walkers' moves come next.
    pub fn open_tick(&mut self) {
        match self.phase {
            Phase::CountingIn(1) => self.phase = Phase::Running,
            Phase::CountingIn(left) => self.phase = Phase::CountingIn(left - 1),
            Phase::Running => self.run_until(self.ticks.saturating_add(1)),
            Phase::Waiting | Phase::Over(_) => {}
        }
    }

    /// Ends it, with the door and the rival.
    pub fn close_tick(&mut self) {
        if self.limit().is_some_and(|limit| self.ticks >= limit) {
            self.end(Ending::DoorClosed);
        } else if self.rival.as_ref().is_some_and(|rival| self.ticks > rival.ticks()) {
            self.end(Ending::RivalFirst);
        }
    }

    fn run_until(&mut self, ticks: u32) {
        self.ticks = ticks;
        if let Some(hunt) = &mut self.hunt {
            hunt.run_until(ticks);
        }
        self.judge_hunt();
    }

    fn judge_hunt(&mut self) {
        match &self.hunt {
            Some(hunt) if hunt.is_lost() => self.end(Ending::Caught),
            Some(hunt) if hunt.is_won() => self.end(Ending::Won),
            _ => {}
        }
    }

    pub fn take_news(&mut self) -> Vec<News> {
        self.hunt.as_mut().map(Hunt::take_news).unwrap_or_default()
    }

    pub fn give_up(&mut self) {
        self.end(Ending::GaveUp);
    }

    pub fn set_torch_memory(&mut self, remembers: bool) {
        self.runners[0].set_torch_memory(remembers);
    }

    fn end(&mut self, ending: Ending) {
        if self.ending().is_none() {
            self.phase = Phase::Over(ending);
        }
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn ending(&self) -> Option<Ending> {
        if let Phase::Over(ending) = self.phase { Some(ending) } else { None }
    }

    /// Whether the player may move.
    pub fn is_live(&self) -> bool {
        matches!(self.phase, Phase::Waiting | Phase::Running)
    }

    /// Whether time changes anything.
    pub fn is_ticking(&self) -> bool {
        matches!(self.phase, Phase::CountingIn(_) | Phase::Running)
    }

    pub fn ticks(&self) -> u32 {
        self.ticks
    }

    pub fn par(&self) -> Par {
        self.par
    }

    /// The tick at which the door shuts.
    pub fn limit(&self) -> Option<u32> {
        self.terms.door.map(|door| match door {
            Door::FromPar => self.par.limit(),
            Door::Seconds(seconds) => seconds.max(1).saturating_mul(TICKS_A_SECOND),
        })
    }

    /// How far the door is open, from 1 to 0.
    pub fn door(&self) -> Option<f32> {
        self.limit().map(|limit| limit.saturating_sub(self.ticks) as f32 / limit as f32)
    }

    pub fn course(&self) -> &Rc<Course> {
        self.player().course()
    }

    pub fn player(&self) -> &Runner {
        &self.runners[0]
    }

    pub fn friend(&self) -> Option<&Runner> {
        self.runners.get(1)
    }

    pub fn runs(&self) -> Vec<&Run> {
        self.runners.iter().map(Runner::run).collect()
    }

    /// Who won a race of two.
    pub fn winner(&self) -> Option<Seat> {
        let is_home = |&seat: &Seat| self.state_of(seat).is_home();
        let is_a_race = self.friend().is_some() && self.hunt.is_none();
        [Seat::First, Seat::Second].into_iter().find(is_home).filter(|_| is_a_race)
    }

    pub fn hunt(&self) -> Option<&Hunt> {
        self.hunt.as_ref()
    }

    pub fn state(&self) -> State {
        self.state_of(Seat::First)
    }

    pub fn state_of(&self, seat: Seat) -> State {
        self.runners.get(seat as usize).unwrap_or(self.player()).run().state()
    }

    pub fn cell(&self) -> Cell {
        self.state().cell()
    }

    pub fn rival(&self) -> Option<&Run> {
        self.rival.as_ref()
    }
}
