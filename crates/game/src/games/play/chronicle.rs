//! Takes down what happens in a daily, for the story that its result tells.

use crate::content::date::Date;
use crate::profile::{Mark, Records};
use crate::rules::occasion::Occasion;
use crate::rules::ticks::TICKS_A_SECOND;

const THOUGHT_TICKS: u32 = 20 * TICKS_A_SECOND;
/// After this long without a move, the player is taken to have left the room.
const MOST_IDLE_TICKS: u32 = 10 * 60 * TICKS_A_SECOND;

/// What has yet to be written to the records.
pub(crate) struct Chronicle {
    occasion: Occasion,
    fingerprint: u32,
    marks: Vec<Mark>,
    ticks: u32,
    idle_ticks: u32,
    /// Whether this try has been counted.
    pub has_begun: bool,
}

impl Chronicle {
    /// Only a daily has one, and a daily puzzle only until its first finish.
    pub fn of(occasion: Occasion, fingerprint: u32, records: &Records) -> Option<Self> {
        let has_a_story = match occasion {
            Occasion::DailyPuzzle(day) => !records.puzzles.contains_key(&day),
            _ => matches!(occasion, Occasion::Daily(_)),
        };
        let (marks, has_begun) = (Vec::new(), false);
        has_a_story.then_some(Self {
            occasion,
            fingerprint,
            marks,
            ticks: 0,
            idle_ticks: 0,
            has_begun,
        })
    }

    /// A maze has a clock of its own, and its strip is drawn from its winning run.
    fn is_of_a_puzzle(&self) -> bool {
        matches!(self.occasion, Occasion::DailyPuzzle(_))
    }

    /// Looking at a puzzle is most of playing it, so that time counts too.
    pub fn is_timing(&self) -> bool {
        self.is_of_a_puzzle() && self.idle_ticks < MOST_IDLE_TICKS
    }

    pub fn tick(&mut self) {
        self.ticks = self.ticks.saturating_add(1);
        self.idle_ticks += 1;
    }

    pub fn note(&mut self, mark: Mark) {
        if mark == Mark::Onward && !std::mem::replace(&mut self.has_begun, true) {
            self.marks.push(Mark::Try);
        }
        if std::mem::take(&mut self.idle_ticks) >= THOUGHT_TICKS {
            self.marks.push(Mark::Thought);
        }
        if self.is_of_a_puzzle() {
            self.marks.push(mark);
        }
    }

    pub fn has_news(&self) -> bool {
        self.ticks > 0 || !self.marks.is_empty()
    }

    pub fn write(&mut self, records: &mut Records, today: Date) {
        let story = records.story_to_go_on(self.fingerprint, today);
        story.ticks = story.ticks.saturating_add(std::mem::take(&mut self.ticks));
        self.marks.drain(..).for_each(|mark| story.add(mark));
    }
}
