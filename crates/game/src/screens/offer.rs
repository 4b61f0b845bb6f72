//! Guards against presses that were not meant: a double tap, a held key, and a move too many.

use crate::input::keys::Action;
use crate::rules::ticks::TICKS_A_SECOND;

/// Longer than a double click, and than the wait before a held key repeats.
const LEAST_THOUGHT: u32 = TICKS_A_SECOND * 3 / 4;
const LAPSE: u32 = 6 * TICKS_A_SECOND;

/// A question that the press which asked it can also answer, but not at once.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Offer {
    ticks: u32,
}

impl Offer {
    /// Whether this second press is a yes. One that comes too soon starts the wait again.
    pub fn press(&mut self) -> bool {
        std::mem::take(self).is_ripe()
    }

    /// Whether a press would now be a yes.
    pub fn is_ripe(self) -> bool {
        self.ticks >= LEAST_THOUGHT
    }

    pub fn tick(&mut self) {
        self.ticks = self.ticks.saturating_add(1);
    }

    /// Lets a tick pass, and tells whether the offer has now lapsed.
    pub fn lapses(&mut self) -> bool {
        self.tick();
        self.has_lapsed()
    }

    pub fn has_lapsed(self) -> bool {
        self.ticks >= LAPSE
    }
}

/// The moment after an ending or a choice, when its keys must not spill into the menu that follows.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Afterglow {
    ticks_left: u32,
}

impl Afterglow {
    pub const WHOLE: Self = Self { ticks_left: TICKS_A_SECOND / 2 };
    pub const DOUBLE_TAP: Self = Self { ticks_left: TICKS_A_SECOND / 3 };

    pub fn tick(&mut self) {
        self.ticks_left = self.ticks_left.saturating_sub(1);
    }

    pub fn lasts(self) -> bool {
        self.ticks_left > 0
    }

    pub fn swallows(self, action: Action) -> bool {
        self.lasts() && (action.direction().is_some() || action == Action::Pause)
    }
}
