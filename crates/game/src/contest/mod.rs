//! A course, its terms, the clock, and those who run it.

mod rival;
mod runner;

use std::rc::Rc;

use hedgerow_maze::Cell;

use crate::body::Body;
use crate::course::{Course, Move, State, Step};
use crate::par::Par;
use crate::run::Run;
use crate::terms::{Door, Terms};
use crate::ticks::TICKS_A_SECOND;
pub(crate) use rival::MOST_FLOODED;
pub(crate) use runner::Runner;

const COUNT_IN_TICKS: u32 = 3 * TICKS_A_SECOND;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Won,
    GaveUp,
    DoorClosed,
    RivalFirst,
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
    course: Rc<Course>,
    terms: Terms,
    par: Par,
    phase: Phase,
    ticks: u32,
    player: Runner,
    /// A rival's whole run is known from the start, and the clock plays it out.
    rival: Option<Run>,
}

impl Contest {
    /// `guest` is the route for a rival that finds none of its own.
    pub fn new(course: Rc<Course>, terms: Terms, par: Par, guest: Option<&Run>) -> Self {
        let phase = match terms.rival {
            _ if course.start().is_home() => Phase::Over(Ending::Won),
            Some(_) => Phase::CountingIn(COUNT_IN_TICKS),
            None => Phase::Waiting,
        };
        Self {
            terms,
            par,
            phase,
            ticks: 0,
            player: Runner::new(&course, terms),
            rival: terms.rival.map(|rival| rival::run(rival, &course, par, guest)),
            course,
        }
    }

    /// Starts the player over, makes the first so many of a run's moves again, each at its tick,
    /// and lets the clock go on to `ticks`. It is how a game is resumed, and how a move is undone.
    pub fn replay(&mut self, run: &Run, moves: usize, ticks: u32) {
        if self.ending().is_some() {
            return;
        }
        self.phase = Phase::Running;
        self.player = Runner::new(&self.course, self.terms);
        for (tick, made) in run.made(&self.course.clone()).take(moves) {
            self.ticks = tick;
            self.make(made, run.body);
        }
        self.ticks = self.ticks.max(ticks);
    }

    /// Starts the clock, as a push against a wall does.
    pub fn start(&mut self) {
        if self.phase == Phase::Waiting {
            self.phase = Phase::Running;
        }
    }

    /// Moves the player, if that is allowed.
    pub fn make(&mut self, made: Move, body: Option<Body>) -> Option<Step> {
        let step =
            self.is_live().then(|| self.player.make(&self.course, self.ticks, made, body))??;
        self.phase = if step.state.is_home() { Phase::Over(Ending::Won) } else { Phase::Running };
        Some(step)
    }

    /// Lets one tick pass. The walker's move in it, if any, comes before the door's and the rival's.
    pub fn tick(&mut self, stride: Option<Move>) -> Option<Step> {
        let mut step = None;
        match self.phase {
            Phase::CountingIn(1) => self.phase = Phase::Running,
            Phase::CountingIn(left) => self.phase = Phase::CountingIn(left - 1),
            Phase::Running => {
                self.ticks = self.ticks.saturating_add(1);
                step = stride.and_then(|stride| self.make(stride, Some(Body::Walker)));
                if self.limit().is_some_and(|limit| self.ticks >= limit) {
                    self.end(Ending::DoorClosed);
                } else if self.rival.as_ref().is_some_and(|rival| self.ticks > rival.ticks()) {
                    self.end(Ending::RivalFirst);
                }
            }
            Phase::Waiting | Phase::Over(_) => {}
        }
        step
    }

    pub fn give_up(&mut self) {
        self.end(Ending::GaveUp);
    }

    pub fn set_torch_memory(&mut self, remembers: bool) {
        self.player.set_torch_memory(remembers);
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

    pub fn player(&self) -> &Runner {
        &self.player
    }

    pub fn state(&self) -> State {
        self.player.run().state()
    }

    pub fn cell(&self) -> Cell {
        self.state().cell()
    }

    pub fn rival(&self) -> Option<&Run> {
        self.rival.as_ref()
    }
}
