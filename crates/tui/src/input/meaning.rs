//! What a key or a signal asks of the game.

use hedgerow_game::{Key, Press};

use super::layouts;

#[derive(Debug, PartialEq)]
#[cfg_attr(not(unix), expect(dead_code, reason = "only Unix stops a process"))]
pub(crate) enum Input {
    Key(Press),
    Resized,
    /// Ctrl-L.
    Redraw,
    /// Ctrl-Z, or the signal that it would send.
    Stop,
    /// The process was stopped, and runs again.
    Continued,
    /// Ctrl-C, or the signal with this number.
    Leave(Option<i32>),
}

impl From<Key> for Input {
    fn from(key: Key) -> Self {
        Self::Key(key.into())
    }
}

impl Input {
    /// A key that types `symbol`, at the `place` that the terminal gave, if it gave one.
    pub(super) fn typed(symbol: char, place: Option<char>) -> Option<Self> {
        let (key, lower) = (Key::of(symbol)?, symbol.to_lowercase().next()?);
        let place = place.or_else(|| layouts::place(lower)).and_then(Key::of);
        Some(Self::Key(Press { key, place: place.filter(|&place| place != key) }))
    }

    /// The same key with Ctrl held.
    pub(super) fn controlled(symbol: char, place: Option<char>) -> Option<Self> {
        let latin =
            Some(symbol).filter(char::is_ascii).or(place).or_else(|| layouts::place(symbol));
        match latin?.to_ascii_lowercase() {
            'c' => Some(Self::Leave(None)),
            'z' => Some(Self::Stop),
            'l' => Some(Self::Redraw),
            'h' => Some(Key::Backspace.into()),
            'j' => Some(Key::Enter.into()),
            _ => None,
        }
    }
}
