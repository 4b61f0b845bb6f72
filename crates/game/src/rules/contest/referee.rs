//! The one way in which a contest goes on, live or played again.

use super::state::{Contest, Ending};
use crate::error::Error;
use crate::rules::log::{Act, Entry, Seat};

/// A game's own rules. All that a referee knows must follow from the log and the clock.
pub(crate) trait Referee {
    /// Carries out an act, or changes nothing and gives `None`. Unless a game says otherwise, the
    /// first one home wins.
    fn judge(&mut self, contest: &mut Contest, seat: Seat, act: Act) -> Option<()> {
        if contest.step(seat, act)?.state.is_home() {
            contest.award(seat);
        }
        Some(())
    }

    /// Moves whatever moves by itself, up to the contest's clock. That comes before a tick's acts.
    fn follow_clock(&mut self, _: &mut Contest) {}

    /// Whether time has lost the game. That comes after a tick's acts.
    fn is_too_late(&self, _: &Contest) -> bool {
        false
    }

    /// Whether an ending is only that of one course, with another to come.
    fn goes_on(&self, _: &Contest) -> bool {
        false
    }
}

impl Contest {
    /// Has an act judged, and logs it if it stands.
    pub fn perform(&mut self, referee: &mut dyn Referee, seat: Seat, act: Act) -> Option<()> {
        referee.judge(self, seat, act)?;
        let tick = self.ticks();
        self.log.push(Entry { tick, seat, act });
        Some(())
    }

    pub fn open_tick(&mut self, referee: &mut dyn Referee) {
        self.advance_clock();
        referee.follow_clock(self);
    }

    pub fn close_tick(&mut self, referee: &dyn Referee) {
        if self.limit().is_some_and(|limit| self.ticks() >= limit) {
            self.end(Ending::DoorClosed);
        } else if referee.is_too_late(self) {
            self.end(Ending::Lost);
        }
    }

    /// Does again what a log holds, each act at its tick, and lets the clock go on to `ticks`.
    pub fn replay(
        &mut self,
        referee: &mut dyn Referee,
        log: &[Entry],
        ticks: u32,
    ) -> Result<(), Error> {
        for entry in log {
            self.run_until(referee, entry.tick);
            let is_refused = self.perform(referee, entry.seat, entry.act).is_none();
            self.take_news();
            // Two seats of an old save may have lost sooner in this order than in their own.
            if is_refused && self.ending() != Some(Ending::Lost) {
                return Err(Error::DamagedRun);
            }
        }
        if ticks > self.ticks() {
            self.run_until(referee, ticks);
        }
        self.take_news();
        Ok(())
    }

    fn run_until(&mut self, referee: &mut dyn Referee, ticks: u32) {
        self.set_clock(ticks);
        referee.follow_clock(self);
    }
}
