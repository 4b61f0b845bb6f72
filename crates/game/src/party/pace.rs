//! The one pace that walker and ball are held to in a room.

use hedgerow_maze::Shape;

use crate::rules::body::paced_ticks;

/// A player's device stamps each move with a tick that this allows, and the server checks that.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Governor {
    ticks_a_move: u32,
    /// When the moves so far would be over, at an even pace.
    due: u32,
    last: u32,
}

impl Governor {
    /// A puzzle is not against the clock, and so has no pace.
    pub fn new(shape: Shape, is_a_race: bool) -> Self {
        Self { ticks_a_move: if is_a_race { paced_ticks(shape) } else { 0 }, ..Self::default() }
    }

    /// The first tick for another move. One move is in hand, since a ball's cells are uneven.
    pub fn earliest(self) -> u32 {
        self.due.saturating_sub(self.ticks_a_move).max(self.last)
    }

    pub fn note(&mut self, tick: u32) {
        (self.due, self.last) = (self.due.max(tick).saturating_add(self.ticks_a_move), tick);
    }
}
