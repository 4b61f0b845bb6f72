//! One round, and the judging of each move in it.

use std::collections::BTreeMap;

use hedgerow_maze::Cell;

use crate::party::pace::Governor;
use crate::party::plan::Prepared;
use crate::party::scores::{measure, points};
use crate::party::wire::{Billing, Score, Stamped};
use crate::rules::course::State;
use crate::rules::log::Seat;
use crate::rules::run::{Run, act_of, log_of};
use crate::rules::ticks::TICKS_A_SECOND;

const COUNT_IN: u32 = 3 * TICKS_A_SECOND;
/// A run is timed by the player's own clock, so that lag costs nothing. A finish that reaches the
/// server later than this is timed by the server's, less this.
const MOST_LAG: u32 = 3 * TICKS_A_SECOND / 2;
/// Two clocks may drift this far apart.
const MOST_HASTE: u32 = TICKS_A_SECOND / 4;
/// A race's pace keeps it under this, so it stops only a puzzle that is walked round and round.
const MOST_MOVES: usize = 7000;

pub(super) struct Heat {
    pub id: u32,
    pub place: usize,
    prepared: Prepared,
    start: u32,
    treks: BTreeMap<Seat, Trek>,
    /// Not yet told.
    pub steps: Vec<(Seat, Cell)>,
}

struct Trek {
    moves: Vec<Stamped>,
    /// At the start, and after each move.
    states: Vec<State>,
    governor: Governor,
}

impl Trek {
    fn state(&self) -> State {
        self.states[self.moves.len()]
    }
}

impl Heat {
    pub fn new(id: u32, place: usize, prepared: Prepared, runners: &[Seat], now: u32) -> Self {
        let (course, is_a_race) = (&prepared.course, prepared.kind.is_a_race());
        let trek = || Trek {
            moves: Vec::new(),
            states: vec![course.start()],
            governor: Governor::new(course.grid().shape(), is_a_race),
        };
        let treks = runners.iter().map(|&seat| (seat, trek())).collect();
        Self { id, place, prepared, start: now + COUNT_IN, treks, steps: Vec::new() }
    }

    pub fn clock(&self, now: u32) -> i32 {
        now.wrapping_sub(self.start) as i32
    }

    pub fn billing(&self, now: u32) -> Billing {
        let Prepared { kind, ref code, limit, .. } = self.prepared;
        let (id, place, clock) = (self.id, self.place, self.clock(now));
        Billing { id, place, kind, code: code.clone(), limit, clock }
    }

    /// Whether even a move that is still on its way would be too late.
    pub fn is_out_of_time(&self, now: u32) -> bool {
        now > self.start + self.prepared.limit + MOST_LAG
    }

    /// Adds to a run, as far as the first move that is illegal or too soon. `None` if there is one.
    pub fn take(&mut self, seat: Seat, from: usize, moves: &[Stamped], now: u32) -> Option<()> {
        let Prepared { kind, ref course, limit, .. } = self.prepared;
        let trek = self.treks.get_mut(&seat).filter(|trek| !trek.state().is_home())?;
        if from > trek.moves.len() || from < trek.moves.len() && kind.is_a_race() {
            return None;
        }
        trek.moves.truncate(from);
        trek.states.truncate(from + 1);
        let latest = (now + MOST_HASTE).checked_sub(self.start)?.min(limit);
        for &(tick, act) in moves {
            let (state, is_in_time) =
                (trek.state(), (trek.governor.earliest()..=latest).contains(&tick));
            let made = act_of(act).as_move(course.grid(), state.cell())?;
            let may_move = is_in_time && !state.is_home() && trek.moves.len() < MOST_MOVES;
            let state = course.step(state, made).filter(|_| may_move)?.state;
            trek.governor.note(tick);
            let heard = if state.is_home() { now.saturating_sub(self.start + MOST_LAG) } else { 0 };
            trek.moves.push((tick.max(heard), act));
            trek.states.push(state);
            self.steps.extend(kind.is_a_race().then_some((seat, state.cell())));
        }
        Some(())
    }

    pub fn moves(&self, seat: Seat) -> Option<&[Stamped]> {
        Some(&self.treks.get(&seat)?.moves)
    }

    /// Where the others may see them.
    pub fn cell(&self, seat: Seat) -> Option<Cell> {
        Some(self.treks.get(&seat)?.state().cell()).filter(|_| self.prepared.kind.is_a_race())
    }

    pub fn strike_out(&mut self, seat: Seat) {
        self.treks.remove(&seat);
    }

    /// With no points yet.
    pub fn finish(&self, seat: Seat) -> Option<Score> {
        let trek = self.treks.get(&seat).filter(|trek| trek.state().is_home())?;
        let ticks = trek.moves.last().map_or(0, |last| last.0);
        Some(Score { ticks, moves: trek.moves.len(), points: 0 })
    }

    pub fn score(&self, seat: Seat) -> Option<Score> {
        let (own, kind) = (self.finish(seat)?, self.prepared.kind);
        let finishes = self.treks.keys().filter_map(|&other| self.finish(other));
        let ahead = finishes.filter(|&other| measure(kind, other) < measure(kind, own)).count();
        Some(Score { points: points(ahead, self.treks.len()), ..own })
    }

    pub fn runs(&self) -> Vec<(Seat, String)> {
        let run = |trek: &Trek| Run { log: log_of(&trek.moves), ..Run::default() };
        self.treks.iter().map(|(&seat, it)| (seat, run(it).encode(&self.prepared.course))).collect()
    }
}
