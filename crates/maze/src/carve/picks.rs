//! Random picks from a list of cells that may be far larger than the cache.

use std::hint::black_box;
use std::ops::Range;

use crate::random::Random;

/// A shorter list is picked from one draw at a time.
const LONG: usize = 1 << 13;
const AHEAD: usize = 32;

/// Draws picks a handful ahead, and glances at them all at once, so that their waits for memory
/// overlap. The few entries added since the draw must wait for the next handful.
#[derive(Default)]
pub(super) struct Picks {
    ahead: [usize; AHEAD],
    left: usize,
}

impl Picks {
    /// One of `places`. `glance` is to read what the work on each of a handful will need; what it
    /// finds is not used.
    #[inline]
    pub fn next(
        &mut self,
        places: Range<usize>,
        random: &mut Random,
        glance: impl Fn(&[usize; AHEAD]) -> [bool; AHEAD],
    ) -> usize {
        if places.len() < LONG {
            return places.start + random.index(places.len());
        }
        loop {
            if self.left == 0 {
                self.ahead.fill_with(|| places.start + random.index(places.len()));
                self.left = AHEAD;
                black_box(glance(&self.ahead));
            }
            self.left -= 1;
            let place = self.ahead[self.left % AHEAD];
            if places.contains(&place) {
                return place;
            }
        }
    }
}
