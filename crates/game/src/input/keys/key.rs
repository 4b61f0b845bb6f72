//! Keys, and their names.

use std::fmt;
use std::str::FromStr;

use hedgerow_words::Words;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// In lower case, and never a space or a control character: see [`Key::of`].
    Character(char),
    Up,
    Down,
    Left,
    Right,
    Enter,
    Escape,
    Space,
    Backspace,
    Tab,
    Home,
    End,
    PageUp,
    PageDown,
}

/// A key that went down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Press {
    /// What it types in the player's layout.
    pub key: Key,
    /// What a US keyboard has in its place, where that is known.
    pub place: Option<Key>,
}

/// As the settings file has them.
const NAMES: [(Key, &str); 13] = [
    (Key::Up, "up"),
    (Key::Down, "down"),
    (Key::Left, "left"),
    (Key::Right, "right"),
    (Key::Enter, "enter"),
    (Key::Escape, "escape"),
    (Key::Space, "space"),
    (Key::Backspace, "backspace"),
    (Key::Tab, "tab"),
    (Key::Home, "home"),
    (Key::End, "end"),
    (Key::PageUp, "pageup"),
    (Key::PageDown, "pagedown"),
];

impl Key {
    /// The key that types a character, with Shift or without.
    pub fn of(character: char) -> Option<Self> {
        match character {
            ' ' => Some(Self::Space),
            _ if character.is_control() => None,
            _ => character.to_lowercase().next().map(Self::Character),
        }
    }

    /// What is written on it.
    pub(crate) fn caption(self, words: Words) -> String {
        let name = match self {
            Self::Character(character) => return character.to_uppercase().collect(),
            Self::Up => words.keycap_up(),
            Self::Down => words.keycap_down(),
            Self::Left => words.keycap_left(),
            Self::Right => words.keycap_right(),
            Self::Enter => words.keycap_enter(),
            Self::Escape => words.keycap_escape(),
            Self::Space => words.keycap_space(),
            Self::Backspace => words.keycap_backspace(),
            Self::Tab => words.keycap_tab(),
            Self::Home => words.keycap_home(),
            Self::End => words.keycap_end(),
            Self::PageUp => words.keycap_page_up(),
            Self::PageDown => words.keycap_page_down(),
        };
        name.to_owned()
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Self::Character(character) = self {
            return write!(f, "{character}");
        }
        f.write_str(NAMES.iter().find(|(key, _)| key == self).map_or("", |(_, name)| name))
    }
}

impl FromStr for Key {
    type Err = ();

    /// One character or a name, in either letter case.
    fn from_str(name: &str) -> Result<Self, ()> {
        let named = NAMES.iter().find(|(_, known)| known.eq_ignore_ascii_case(name));
        named.map(|&(key, _)| key).or_else(|| Self::of(name.parse().ok()?)).ok_or(())
    }
}

impl From<Key> for Press {
    fn from(key: Key) -> Self {
        Self { key, place: None }
    }
}
