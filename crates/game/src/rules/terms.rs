//! The terms on which a maze is played: sight, a time limit and opponents. A mode is a preset.

use std::fmt;
use std::str::FromStr;

use hedgerow_words::Words;
use serde::{Deserialize, Serialize};

use crate::error::Error;
use crate::rules::pack::Pack;
use crate::rules::ticks::TICKS_A_SECOND;

const LONGEST_LIMIT: u32 = 86_400;

/// As text they are words joined by dots, such as `blind.timed-45`. Links, runs and saves hold that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Terms {
    pub sight: Sight,
    pub door: Option<Door>,
    pub rival: Option<Rival>,
    pub pack: Option<Pack>,
    /// Several players race each other, or with a pack, gather its berries together.
    pub seats: usize,
}

impl Default for Terms {
    fn default() -> Self {
        Self { sight: Sight::Daylight, door: None, rival: None, pack: None, seats: 1 }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Sight {
    #[default]
    Daylight,
    Torch,
}

/// When the exit shuts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Door {
    FromPar,
    Seconds(u32),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Rival {
    WallFollower = 0,
    #[default]
    Tremaux = 1,
    Mouse = 2,
    Oracle = 3,
    /// A program of the player's own, whose route comes with the challenge.
    #[serde(skip)]
    Bot = 4,
}

/// The numbers are tags in a run's code.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Mode {
    #[default]
    Easy = 0,
    Blind = 1,
    Timed = 2,
    Race = 3,
    /// Version 1 of a run does not have it.
    Chase = 4,
}

impl Door {
    /// When it shuts, unless that follows from a par.
    pub(crate) fn ticks(self) -> Option<u32> {
        let Self::Seconds(seconds) = self else { return None };
        Some(seconds.max(1).saturating_mul(TICKS_A_SECOND))
    }
}

impl Terms {
    pub fn race(rival: Rival) -> Self {
        Self { rival: Some(rival), ..Self::default() }
    }

    /// The mode that these terms are most like.
    pub fn mode(self) -> Mode {
        match self {
            Self { pack: Some(_), .. } => Mode::Chase,
            Self { seats: 2.., .. } | Self { rival: Some(_), .. } => Mode::Race,
            Self { door: Some(_), .. } => Mode::Timed,
            Self { sight: Sight::Torch, .. } => Mode::Blind,
            _ => Mode::Easy,
        }
    }

    /// For a game to which the player's bot does not come along.
    pub(crate) fn without_bot(self) -> Self {
        Self {
            rival: self.rival.map(|it| if it == Rival::Bot { Rival::Mouse } else { it }),
            ..self
        }
    }

    /// Such as `Blind` or `Race the Owl`.
    pub(crate) fn title(self, words: Words) -> String {
        let parts = [
            (self.sight == Sight::Torch).then(|| Mode::Blind.name(words).to_owned()),
            self.door.map(|_| Mode::Timed.name(words).to_owned()),
            self.rival.map(|rival| words.terms_race_rival(rival.name(words))),
            self.pack.map(|_| Mode::Chase.name(words).to_owned()),
            (self.seats > 1).then(|| words.terms_two_players().to_owned()),
        ];
        joined(parts, ", ", Mode::Easy.name(words))
    }
}

fn joined(parts: [Option<String>; 5], joint: &str, otherwise: &str) -> String {
    let parts: Vec<String> = parts.into_iter().flatten().collect();
    if parts.is_empty() { otherwise.to_owned() } else { parts.join(joint) }
}

impl From<Mode> for Terms {
    fn from(mode: Mode) -> Self {
        match mode {
            Mode::Easy => Self::default(),
            Mode::Blind => Self { sight: Sight::Torch, ..Self::default() },
            Mode::Timed => Self { door: Some(Door::FromPar), ..Self::default() },
            Mode::Race => Self::race(Rival::default()),
            Mode::Chase => Self { pack: Some(Pack::FIRST), ..Self::default() },
        }
    }
}

impl fmt::Display for Terms {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let words = [
            (self.sight == Sight::Torch).then(|| "blind".to_owned()),
            self.door.map(|door| match door {
                Door::FromPar => "timed".to_owned(),
                Door::Seconds(seconds) => format!("timed-{seconds}"),
            }),
            self.rival.map(|rival| format!("race-{}", rival.key())),
            self.pack.map(|pack| pack.to_string()),
            (self.seats > 1).then(|| "two".to_owned()),
        ];
        f.write_str(&joined(words, ".", "easy"))
    }
}

impl FromStr for Terms {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let mut terms = Self::default();
        for word in text.to_ascii_lowercase().split('.') {
            let unknown = || Error::UnknownTerms(word.chars().take(24).collect());
            match word.split_once('-').map_or((word, None), |(name, value)| (name, Some(value))) {
                ("easy", None) => {}
                ("blind", None) => terms.sight = Sight::Torch,
                ("timed", None) => terms.door = Some(Door::FromPar),
                ("timed", Some(seconds)) => {
                    let seconds =
                        seconds.parse().ok().filter(|it| (1..=LONGEST_LIMIT).contains(it));
                    terms.door = Some(Door::Seconds(seconds.ok_or_else(unknown)?));
                }
                ("race", None) => terms.rival = Some(Rival::default()),
                ("race", Some(key)) => {
                    let mut rivals = Rival::ALL.into_iter().chain([Rival::Bot]);
                    terms.rival = Some(rivals.find(|it| it.key() == key).ok_or_else(unknown)?);
                }
                ("chase", None) => terms.pack = Some(Pack::FIRST),
                ("chase", Some(pack)) => terms.pack = Some(Pack::parse(pack).ok_or_else(unknown)?),
                ("two", None) => terms.seats = 2,
                _ => return Err(unknown()),
            }
        }
        Ok(terms)
    }
}

impl TryFrom<String> for Terms {
    type Error = Error;

    fn try_from(text: String) -> Result<Self, Error> {
        text.parse()
    }
}

impl From<Terms> for String {
    fn from(terms: Terms) -> Self {
        terms.to_string()
    }
}

impl Mode {
    pub const ALL: [Self; 5] = [Self::Easy, Self::Blind, Self::Timed, Self::Race, Self::Chase];

    /// Its name on the command line.
    pub fn key(self) -> &'static str {
        ["easy", "blind", "timed", "race", "chase"][self as usize]
    }

    pub fn name(self, words: Words) -> &'static str {
        match self {
            Self::Easy => words.terms_easy(),
            Self::Blind => words.terms_blind(),
            Self::Timed => words.terms_timed(),
            Self::Race => words.terms_race(),
            Self::Chase => words.terms_chase(),
        }
    }

    pub fn summary(self, words: Words) -> &'static str {
        match self {
            Self::Easy => words.terms_easy_summary(),
            Self::Blind => words.terms_blind_summary(),
            Self::Timed => words.terms_timed_summary(),
            Self::Race => words.terms_race_summary(),
            Self::Chase => words.terms_chase_summary(),
        }
    }
}

impl Rival {
    /// Those that can run any maze.
    pub const ALL: [Self; 4] = [Self::WallFollower, Self::Tremaux, Self::Mouse, Self::Oracle];

    /// Its name on the command line, and in a link.
    pub fn key(self) -> &'static str {
        ["wall-follower", "tremaux", "mouse", "oracle", "bot"][self as usize]
    }

    pub fn name(self, words: Words) -> &'static str {
        match self {
            Self::WallFollower => words.terms_hedgehog(),
            Self::Tremaux => words.terms_badger(),
            Self::Mouse => words.terms_mouse(),
            Self::Oracle => words.terms_owl(),
            Self::Bot => words.terms_bot(),
        }
    }

    pub fn summary(self, words: Words) -> &'static str {
        match self {
            Self::WallFollower => words.terms_hedgehog_summary(),
            Self::Tremaux => words.terms_badger_summary(),
            Self::Mouse => words.terms_mouse_summary(),
            Self::Oracle => words.terms_owl_summary(),
            Self::Bot => words.terms_bot_summary(),
        }
    }
}
