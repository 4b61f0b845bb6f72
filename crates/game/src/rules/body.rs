//! What the player moves, and how.

use hedgerow_maze::Shape;
use serde::{Deserialize, Serialize};

/// The numbers are tags in a run's code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Body {
    Walker = 0,
    Ball = 1,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gait {
    /// The walker goes from fork to fork.
    Gliding,
    /// The walker goes one cell a press.
    Stepping,
    /// In a chase, the walker runs on until a key turns it.
    Running,
    Rolling,
}

impl Gait {
    pub fn body(self) -> Body {
        if self == Self::Rolling { Body::Ball } else { Body::Walker }
    }
}

/// As a share of the usual. In a hurry it is about the walker's five cells a second.
pub(crate) fn ball_speed(is_hurried: bool, is_inside: bool) -> f32 {
    match (is_hurried, is_inside) {
        (true, _) => 0.82,
        (false, true) => 0.6,
        (false, false) => 1.0,
    }
}

/// In a room. A ball that has got ahead of the pace, by cutting corners, is reined in.
pub(crate) fn paced_ball_speed(is_ahead: bool, is_inside: bool) -> f32 {
    match (is_ahead, is_inside) {
        (true, _) => 0.55,
        (false, true) => 0.7,
        (false, false) => 0.8,
    }
}

/// In a room, the ticks to a cell: five cells a second. Tiles are smaller.
pub(crate) fn paced_ticks(shape: Shape) -> u32 {
    if shape == Shape::Tiles { 8 } else { 12 }
}

/// From inside, the usual pace would be a blur.
pub(crate) fn stroll_ticks(shape: Shape) -> u32 {
    if shape == Shape::Tiles { 9 } else { 13 }
}

/// The ticks that the gliding walker spends on each cell.
pub(crate) fn glide_ticks(shape: Shape) -> u32 {
    if shape == Shape::Tiles { 3 } else { 5 }
}
