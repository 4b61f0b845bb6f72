//! How a carver reports what it does.

use crate::Cell;
use crate::grid::{Graph, Square};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Step {
    /// A passage now leads from the first cell to the second.
    Opened(Cell, Cell),
    /// The carver moved here and changed nothing.
    Moved(Cell),
    /// Every inner wall is down, for an algorithm that puts walls up.
    Cleared,
    Closed(Cell, Cell),
}

pub(crate) trait Observer {
    /// Whether it needs each step, in the order that the algorithm is known by.
    const MINDS_ORDER: bool = false;

    /// Carving begins, and will take about this many passages.
    fn expect(&mut self, _passages: usize) {}

    #[inline]
    fn saw(&mut self, _step: Step) {}

    /// This many passages were opened, for an observer that does not mind their order.
    fn saw_many(&mut self, _passages: usize) {}

    /// A row was carved all at once.
    fn saw_row(&mut self, _square: &Square, _row: u32) {}
}

/// The fast path: every report compiles to nothing.
pub(crate) struct Unwatched;

impl Observer for Unwatched {}

/// Records every step, for an animation.
impl Observer for Vec<Step> {
    const MINDS_ORDER: bool = true;

    fn saw(&mut self, step: Step) {
        // A random walk can wander for longer than there is memory, or patience, to show.
        if self.len() < 1 << 22 || !matches!(step, Step::Moved(_)) {
            self.push(step);
        }
    }

    fn saw_row(&mut self, square: &Square, row: u32) {
        for cell in row * square.width..(row + 1) * square.width {
            let onwards = square.passages(cell).filter(|&next| next > cell);
            self.extend(onwards.map(|next| Step::Opened(cell, next)));
        }
    }
}

/// Counts steps, for a progress bar.
pub(crate) struct Progress<'a> {
    report: &'a mut dyn FnMut(f64),
    done: usize,
    next_report: usize,
    total: usize,
}

impl<'a> Progress<'a> {
    const STEPS_A_REPORT: usize = 1 << 14;

    pub fn new(report: &'a mut dyn FnMut(f64)) -> Self {
        Self { report, done: 0, next_report: 0, total: 1 }
    }

    #[inline]
    fn advance(&mut self, steps: usize) {
        self.done += steps;
        if self.done >= self.next_report {
            self.next_report = self.done + Self::STEPS_A_REPORT;
            (self.report)((self.done as f64 / self.total as f64).min(1.0));
        }
    }
}

impl Observer for Progress<'_> {
    fn expect(&mut self, passages: usize) {
        self.total = passages.max(1);
    }

    #[inline]
    fn saw(&mut self, step: Step) {
        if let Step::Opened(..) | Step::Closed(..) = step {
            self.advance(1);
        }
    }

    fn saw_many(&mut self, passages: usize) {
        self.advance(passages);
    }

    fn saw_row(&mut self, square: &Square, _row: u32) {
        self.advance(square.width as usize);
    }
}
