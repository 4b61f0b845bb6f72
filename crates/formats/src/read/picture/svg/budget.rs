//! How much work an SVG may ask for. A few lines of one can ask for years.

use std::cell::Cell;

use crate::read::picture::cause::Costly;

/// A step is about a nanosecond of a desktop's, or a few bytes kept. Any file may take this many.
const STEPS: f64 = 6e8;
/// A long file is a long drawing, and earns more.
const STEPS_A_BYTE: f64 = 1500.0;
const MOST_STEPS: f64 = 2e10;

pub(super) struct Budget(Cell<f64>);

impl Budget {
    pub fn for_file(bytes: usize) -> Self {
        Self(Cell::new((STEPS + STEPS_A_BYTE * bytes as f64).min(MOST_STEPS)))
    }

    pub fn left(&self) -> f64 {
        self.0.get()
    }

    pub fn spend(&self, steps: f64, on: Costly) -> Result<(), Costly> {
        self.0.set(self.left() - steps);
        // Steps that are no number are too many.
        if self.left() >= 0.0 { Ok(()) } else { Err(on) }
    }
}
