//! Who each player is to the others.

use hedgerow_words::Words;
use serde::{Deserialize, Serialize};

pub const LONGEST_NAME: usize = 16;

/// They are the same in every language, so that two screens agree.
const DEALT: &str = include_str!("names.txt");

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Animal {
    Hedgehog,
    Owl,
    Fox,
    Badger,
    Dormouse,
    SilverFox,
    Micromouse,
    GreyDormouse,
}

impl Animal {
    const ALL: [Self; 8] = [
        Self::Hedgehog,
        Self::Owl,
        Self::Fox,
        Self::Badger,
        Self::Dormouse,
        Self::SilverFox,
        Self::Micromouse,
        Self::GreyDormouse,
    ];

    pub(crate) fn for_seat(seat: usize) -> Self {
        Self::ALL[seat % Self::ALL.len()]
    }

    pub(crate) fn name(self, words: Words) -> &'static str {
        match self {
            Self::Hedgehog => words.party_hedgehog(),
            Self::Owl => words.party_owl(),
            Self::Fox | Self::SilverFox => words.party_fox(),
            Self::Badger => words.party_badger(),
            Self::Dormouse | Self::GreyDormouse => words.party_dormouse(),
            Self::Micromouse => words.party_micromouse(),
        }
    }
}

/// One for each seat that a room has.
pub(crate) fn dealt() -> impl Iterator<Item = &'static str> {
    DEALT.split_whitespace()
}

/// A typed name on one line, with nothing in it that hides or turns round the text beside it.
pub(crate) fn tidied(typed: &str) -> String {
    let is_unseen = |it| {
        matches!(it, '\u{ad}' | '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{feff}')
            || matches!(it, '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}')
    };
    let typed = typed.replace(char::is_control, " ").replace(is_unseen, "");
    let name = Vec::from_iter(typed.split_whitespace()).join(" ");
    String::from_iter(name.chars().take(LONGEST_NAME)).trim_end().to_owned()
}
