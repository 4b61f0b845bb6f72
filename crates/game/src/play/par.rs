//! Par: the time that the rating's model player would take.

use hedgerow_maze::{Rating, Shape};

use crate::{Body, Mode, TICKS_A_SECOND};

/// Seconds to take in a new maze.
const FIRST_LOOK: f64 = 1.5;
/// Seconds to choose between ways whose ends are out of sight.
const DECISION: f64 = 0.45;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Par {
    pub ticks: u32,
}

impl Par {
    /// A walker who takes single steps is given the ball's pace, which is about that of tapping a key.
    pub fn new(rating: &Rating, shape: Shape, mode: Mode, body: Body, single_steps: bool) -> Self {
        let (a_move, a_fork) = match body {
            Body::Walker if !single_steps => {
                (f64::from(glide_ticks(shape)) / f64::from(TICKS_A_SECOND), 0.4)
            }
            _ if shape == Shape::Tiles => (0.17, 0.1),
            _ => (0.25, 0.1),
        };
        let seconds = FIRST_LOOK
            + rating.moves * a_move
            + rating.forks * a_fork
            + rating.decisions * DECISION;
        let allowance = if mode == Mode::Blind { 1.4 } else { 1.0 };
        // A day is as long as anyone will play, and keeps sums of ticks far from overflowing.
        Self { ticks: (seconds * allowance).ceil().min(86_400.0) as u32 * TICKS_A_SECOND }
    }

    /// The time allowed in Timed mode: half as much again, in round seconds.
    pub fn limit(self) -> u32 {
        (self.ticks * 3 / 2).next_multiple_of(5 * TICKS_A_SECOND).max(10 * TICKS_A_SECOND)
    }

    pub fn stars(self, ticks: u32) -> u8 {
        1 + u8::from(ticks <= self.ticks) + u8::from(ticks <= self.ticks * 7 / 4)
    }
}

/// The ticks that the gliding walker spends on each cell.
pub(super) fn glide_ticks(shape: Shape) -> u32 {
    if shape == Shape::Tiles { 3 } else { 5 }
}
