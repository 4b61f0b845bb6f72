//! Keys, and what they mean.
//!
//! A key is named by its character in lower case, or is one of `up`, `down`, `left`, `right`,
//! `enter`, `escape`, `space`, `backspace`, `tab`, `home`, `end`, `pageup` and `pagedown`.

use std::collections::BTreeMap;

use hedgerow_maze::Point;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Action {
    Up,
    Down,
    Left,
    Right,
    UpLeft,
    UpRight,
    DownLeft,
    DownRight,
    Solution,
    Pause,
    Retry,
    /// Another maze like this one.
    New,
    Mute,
    Quit,
    // The rest have fixed keys.
    #[serde(skip)]
    Confirm,
    #[serde(skip)]
    Back,
    #[serde(skip)]
    About,
    #[serde(skip)]
    FirstLevel,
    #[serde(skip)]
    Heat,
    #[serde(skip)]
    Step,
    #[serde(skip)]
    Faster,
    #[serde(skip)]
    Slower,
}

impl Action {
    /// A unit vector with y running down, if this is a move.
    pub fn direction(self) -> Option<Point> {
        const SLANT: f64 = std::f64::consts::FRAC_1_SQRT_2;
        let (x, y) = match self {
            Self::Up => (0.0, -1.0),
            Self::Down => (0.0, 1.0),
            Self::Left => (-1.0, 0.0),
            Self::Right => (1.0, 0.0),
            Self::UpLeft => (-SLANT, -SLANT),
            Self::UpRight => (SLANT, -SLANT),
            Self::DownLeft => (-SLANT, SLANT),
            Self::DownRight => (SLANT, SLANT),
            _ => return None,
        };
        Some(Point::new(x, y))
    }
}

/// Keys that cannot be changed, so that no binding can lock a player out of the menus.
const FIXED: [(&str, Action); 6] = [
    ("up", Action::Up),
    ("down", Action::Down),
    ("left", Action::Left),
    ("right", Action::Right),
    ("enter", Action::Confirm),
    ("escape", Action::Back),
];

const NAMED: [&str; 7] = ["space", "backspace", "tab", "home", "end", "pageup", "pagedown"];

/// Each action that can be bound, its label, and its first keys.
pub(crate) const BINDABLE: [(Action, &str, &[&str]); 14] = [
    (Action::Up, "Up", &["w", "k"]),
    (Action::Down, "Down", &["s", "j"]),
    (Action::Left, "Left", &["a", "h"]),
    (Action::Right, "Right", &["d", "l"]),
    (Action::UpLeft, "Up and left", &["7", "home"]),
    (Action::UpRight, "Up and right", &["9", "pageup"]),
    (Action::DownLeft, "Down and left", &["1", "end"]),
    (Action::DownRight, "Down and right", &["3", "pagedown"]),
    (Action::Solution, "Show the solution", &["e"]),
    (Action::Pause, "Pause", &["p", "space"]),
    (Action::Retry, "Retry", &["r"]),
    (Action::New, "New maze", &["n"]),
    (Action::Mute, "Mute", &["m"]),
    (Action::Quit, "Quit", &["q"]),
];

/// The keys that the player chose. An action that is left out keeps those of its first keys that
/// no other action has taken.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Bindings(BTreeMap<Action, Vec<Key>>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct Key(String);

impl TryFrom<String> for Key {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        let name = name.to_lowercase();
        let is_character =
            name.chars().count() == 1 && !name.chars().any(|c| c.is_control() || c == ' ');
        if is_character || NAMED.contains(&name.as_str()) {
            return Ok(Self(name));
        }
        Err(format!("{name:?} cannot be bound; use one character, or one of {}", NAMED.join(", ")))
    }
}

impl Bindings {
    pub fn action(&self, key: &str) -> Option<Action> {
        let fixed = FIXED.iter().find(|fixed| fixed.0 == key).map(|fixed| fixed.1);
        fixed.or_else(|| {
            BINDABLE.iter().map(|it| it.0).find(|&action| self.keys(action).contains(&key))
        })
    }

    pub fn keys(&self, action: Action) -> Vec<&str> {
        if let Some(chosen) = self.0.get(&action) {
            return chosen.iter().map(|key| key.0.as_str()).collect();
        }
        let first_keys =
            BINDABLE.iter().filter(|it| it.0 == action).flat_map(|it| it.2.iter().copied());
        first_keys.filter(|key| !self.0.values().flatten().any(|taken| taken.0 == *key)).collect()
    }

    /// Makes `key` the action's only key. An action that loses its last key gets this one's old keys.
    pub fn bind(&mut self, action: Action, key: &Key) {
        let owned = |keys: Vec<&str>| -> Vec<Key> {
            keys.into_iter().filter(|&it| it != key.0).map(|it| Key(it.to_owned())).collect()
        };
        if let Some(loser) = self.action(&key.0).filter(|&loser| loser != action) {
            let left = owned(self.keys(loser));
            let keys = if left.is_empty() { owned(self.keys(action)) } else { left };
            self.0.insert(loser, keys);
        }
        self.0.insert(action, vec![key.clone()]);
    }

    /// The name of the action's first key, for showing to the player.
    pub fn caption(&self, action: Action) -> String {
        let fixed = FIXED.iter().find(|fixed| fixed.1 == action).map(|fixed| fixed.0);
        fixed.or(self.keys(action).first().copied()).map_or_else(|| "-".to_owned(), caption)
    }
}

pub(crate) fn caption(key: &str) -> String {
    match key {
        "escape" => "Esc".to_owned(),
        "pageup" => "PgUp".to_owned(),
        "pagedown" => "PgDn".to_owned(),
        _ => capitalised(key),
    }
}

pub(crate) fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
