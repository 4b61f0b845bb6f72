//! Drawing in the editor. A finger's marks are held back until it is known not to be half a pinch.

use super::Vector;

/// The second finger of a pinch has landed by then.
const PINCH_MILLISECONDS: f64 = 200.0;
/// A finger that has moved less than this, in CSS pixels, may still be waiting for the other.
const STIRRED: f32 = 8.0;

/// A place on the screen to draw at.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mark {
    pub at: Vector,
    pub is_drag: bool,
}

/// One pointer's way over the screen, from when it lands.
pub struct Stroke {
    pub pointer: i32,
    landed: Vector,
    began: f64,
    is_sure: bool,
    held: Vec<Mark>,
}

impl Stroke {
    pub fn begin(pointer: i32, at: Vector, milliseconds: f64, is_finger: bool) -> Self {
        let held = vec![Mark { at, is_drag: false }];
        Self { pointer, landed: at, began: milliseconds, is_sure: !is_finger, held }
    }

    pub fn extend(&mut self, at: Vector, milliseconds: f64) {
        self.held.push(Mark { at, is_drag: true });
        self.is_sure |=
            milliseconds - self.began > PINCH_MILLISECONDS && at.distance(self.landed) > STIRRED;
    }

    /// It was alone to the end, so all of it counts.
    pub fn lift(&mut self) {
        self.is_sure = true;
    }

    /// Those that are now known to be meant.
    pub fn take_marks(&mut self) -> Vec<Mark> {
        if self.is_sure { std::mem::take(&mut self.held) } else { Vec::new() }
    }
}
