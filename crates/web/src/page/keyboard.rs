//! The browser's keys as the game's, and held keys as a push.

use hedgerow_game::{Key, Press};
use web_sys::KeyboardEvent;

use crate::world::Vector;

#[derive(Default)]
pub struct HeldKeys {
    /// By physical key, which stays the same if Shift changes in between.
    keys: Vec<(String, Vector)>,
    /// A key that went down and up between two ticks still counts for one.
    tapped: Vector,
}

impl HeldKeys {
    pub fn hold(&mut self, code: String, direction: Vector) {
        self.release(&code);
        self.keys.push((code, direction));
        self.tapped = direction;
    }

    pub fn release(&mut self, code: &str) {
        self.keys.retain(|(held, _)| held != code);
    }

    pub fn is_held(&self, code: &str) -> bool {
        self.keys.iter().any(|(held, _)| held == code)
    }

    /// The push for one tick.
    pub fn take_push(&mut self) -> Vector {
        let tapped = std::mem::take(&mut self.tapped);
        let held: Vector = self.keys.iter().map(|&(_, direction)| direction).sum();
        if self.keys.is_empty() { tapped } else { held }.normalize_or_zero()
    }
}

/// A dead key, or one that an input method has taken, has only its place.
pub fn press(event: &KeyboardEvent) -> Option<Press> {
    let (name, place) = (event.key(), place(&event.code()));
    let key = name.strip_prefix("Arrow").unwrap_or(&name).parse().ok().or(place)?;
    Some(Press { key, place })
}

fn place(code: &str) -> Option<Key> {
    let symbol = code.strip_prefix("Key").or(code.strip_prefix("Digit"));
    symbol.or((code == "Period").then_some("."))?.parse().ok()
}
