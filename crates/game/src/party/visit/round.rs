//! A round as one device follows it.

use std::rc::Rc;

use hedgerow_maze::Cell;

use super::crowd::Crowd;
use super::stint::Stint;
use crate::content::challenge::Challenge;
use crate::input::device::Device;
use crate::party::pace::Governor;
use crate::party::wire::{Billing, Signal, Snapshot, Stamped};
use crate::rules::course::Course;
use crate::rules::log::Seat;
use crate::rules::run::Run;
use crate::rules::ticks::TICKS_A_SECOND;
use crate::rules::track::Track;

/// A clock that is less behind the server's than this is only late by the lag, which must not count.
const MOST_DRIFT: i32 = TICKS_A_SECOND as i32 / 2;
const SIGNAL_TICKS: i32 = 4 * TICKS_A_SECOND as i32;
const REPEAT_TICKS: i32 = TICKS_A_SECOND as i32 / 2;

pub(crate) struct Round {
    /// Its clock is this device's own, which starts when the round is heard of.
    pub billing: Billing,
    pub course: Rc<Course>,
    pub stint: Stint,
    pub crowd: Crowd,
    /// Everyone's, once it is over.
    pub tracks: Vec<(Seat, Track)>,
    /// The last that was given or had, and when.
    signal: Option<(Signal, i32)>,
}

impl Round {
    pub(super) fn new(billing: Billing) -> Option<Self> {
        let course = Challenge::of_a_maze(&billing.code, Device::BROWSER).ok()?.course;
        let stint = Stint::new(governor(&billing, &course), Vec::new());
        Some(Self {
            billing,
            course,
            stint,
            crowd: Crowd::default(),
            tracks: Vec::new(),
            signal: None,
        })
    }

    pub(super) fn follow(&mut self, snapshot: &Snapshot) {
        snapshot.round.iter().for_each(|billing| self.keep_up_with(billing.clock));
        for member in &snapshot.members {
            if let Some(cell) = member.cell.filter(|&cell| self.course.grid().contains(cell)) {
                self.crowd.place(member.seat, cell);
            }
        }
        if self.tracks.is_empty() {
            let track =
                |run: &str| Track::of(&self.course, &Run::decode(run, &self.course).ok()?.log);
            let tracks = snapshot.runs.iter().filter_map(|(seat, run)| Some((*seat, track(run)?)));
            self.tracks = tracks.collect();
        }
    }

    pub(super) fn take_steps(&mut self, clock: i32, steps: &[(Seat, Cell)]) {
        self.keep_up_with(clock);
        let grid = self.course.grid();
        for &(seat, cell) in steps.iter().filter(|step| grid.contains(step.1)) {
            self.crowd.step(grid, seat, cell);
        }
    }

    pub(super) fn take_run(&mut self, clock: i32, moves: Vec<Stamped>, is_a_correction: bool) {
        // A clock that has run fast would have every move refused.
        if is_a_correction {
            self.billing.clock = self.billing.clock.min(clock);
        }
        if is_a_correction || !self.stint.regain_touch(&moves, !self.billing.kind.is_a_race()) {
            self.stint = Stint::new(governor(&self.billing, &self.course), moves);
        }
    }

    /// A hidden page and a sleeping phone have no ticks.
    fn keep_up_with(&mut self, clock: i32) {
        if clock.saturating_sub(self.billing.clock) > MOST_DRIFT {
            self.billing.clock = clock;
        }
    }

    pub(super) fn tick(&mut self) {
        self.billing.clock = self.billing.clock.saturating_add(1);
        self.crowd.tick(self.course.grid());
    }

    /// The ticks since the start.
    pub fn ticks(&self) -> u32 {
        self.billing.clock.max(0) as u32
    }

    /// Whether it has been counted in, and its time is not up.
    pub fn is_running(&self) -> bool {
        self.billing.clock >= 0 && self.ticks() <= self.billing.limit
    }

    pub fn is_ahead_of_the_pace(&self) -> bool {
        self.stint.is_ahead(self.ticks())
    }

    /// False if the same was noted a moment ago.
    pub(super) fn note_signal(&mut self, signal: Signal) -> bool {
        let clock = self.billing.clock;
        let is_new =
            self.signal.is_none_or(|(last, at)| last != signal || clock - at > REPEAT_TICKS);
        if is_new {
            self.signal = Some((signal, clock));
        }
        is_new
    }

    pub fn signal(&self) -> Option<Signal> {
        let (signal, given) = self.signal?;
        (self.billing.clock.saturating_sub(given) < SIGNAL_TICKS).then_some(signal)
    }
}

fn governor(billing: &Billing, course: &Course) -> Governor {
    Governor::new(course.grid().shape(), billing.kind.is_a_race())
}
