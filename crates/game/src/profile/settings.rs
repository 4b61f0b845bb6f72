//! What the player has chosen.

use hedgerow_words::Words;
use serde::{Deserialize, Deserializer, Serialize};

use crate::input::keys::Bindings;

pub(crate) const LOUDEST: u8 = 10;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    #[serde(deserialize_with = "volume")]
    pub music: u8,
    #[serde(deserialize_with = "volume")]
    pub effects: u8,
    pub muted: bool,
    /// The walker moves one cell a press.
    pub step: bool,
    /// Blind mode leaves a faint memory of what was seen.
    pub memory: bool,
    /// The browser uses the walker instead of the ball.
    pub walker: bool,
    /// The Minotaur's reply to each move is shown beforehand.
    pub omens: bool,
    /// Tilting the phone rolls the ball.
    pub tilt: bool,
    /// Mazes are seen from between their hedges.
    pub inside: bool,
    /// The page tells each move to a screen reader.
    pub spoken: bool,
    /// The page's plain, high-contrast look. With no choice made, it follows the system.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub plain: Option<bool>,
    /// A tag such as `fr`. With no choice made, the language follows the system.
    #[serde(skip_serializing_if = "Option::is_none", deserialize_with = "language")]
    pub language: Option<String>,
    pub(crate) keys: Bindings,
}

impl Default for Settings {
    fn default() -> Self {
        let keys = Bindings::default();
        Self {
            music: 5,
            effects: 5,
            muted: false,
            step: false,
            memory: false,
            walker: false,
            omens: false,
            tilt: false,
            inside: false,
            spoken: false,
            plain: None,
            language: None,
            keys,
        }
    }
}

/// Any tag will do, since a later release may have more languages. A name is a mistake.
fn language<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<String>, D::Error> {
    let is_tag = |text: &str| {
        let first = text.split(['-', '_']).next().unwrap_or_default();
        matches!(first.len(), 2 | 3) && first.bytes().all(|it| it.is_ascii_alphabetic())
    };
    let tag = Option::<String>::deserialize(deserializer)?;
    match tag.as_deref().is_none_or(is_tag) {
        true => Ok(tag),
        false => Err(serde::de::Error::custom(
            Words::ENGLISH.language_not_a_tag(&Words::TAGS.join(", ")),
        )),
    }
}

fn volume<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u8, D::Error> {
    let volume =
        u8::try_from(i64::deserialize(deserializer)?).ok().filter(|&volume| volume <= LOUDEST);
    volume.ok_or_else(|| serde::de::Error::custom(Words::ENGLISH.trouble_volume()))
}
