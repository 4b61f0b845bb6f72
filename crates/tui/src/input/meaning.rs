//! What a key or a signal asks of the game.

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

#[derive(Debug, PartialEq)]
pub(crate) struct Press {
    /// The game's name for what was typed.
    pub name: String,
    /// What an American keyboard has in this key's place, if that is known to be something else.
    pub place: Option<char>,
}

impl Input {
    pub(super) fn named(name: &str) -> Self {
        Self::Key(Press { name: name.to_owned(), place: None })
    }

    /// A key that types `symbol`, at the `place` that the terminal gave, if it gave one.
    pub(super) fn typed(symbol: char, place: Option<char>) -> Self {
        if symbol == ' ' {
            return Self::named("space");
        }
        let symbol = symbol.to_lowercase().next().unwrap_or(symbol);
        let place = place.or_else(|| layouts::place(symbol)).filter(|&place| place != symbol);
        Self::Key(Press { name: symbol.into(), place })
    }

    /// The same key with Ctrl held.
    pub(super) fn controlled(symbol: char, place: Option<char>) -> Option<Self> {
        let latin =
            Some(symbol).filter(char::is_ascii).or(place).or_else(|| layouts::place(symbol));
        match latin?.to_ascii_lowercase() {
            'c' => Some(Self::Leave(None)),
            'z' => Some(Self::Stop),
            'l' => Some(Self::Redraw),
            'h' => Some(Self::named("backspace")),
            'j' => Some(Self::named("enter")),
            _ => None,
        }
    }
}
