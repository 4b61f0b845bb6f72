//! The terms on which a maze is played: sight, a time limit and opponents. A mode is a preset.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::error::Error;
use crate::rules::pack::Pack;

const LONGEST_LIMIT: u32 = 86_400;

/// As text they are words joined by dots, such as `blind.timed-45`. Links, runs and saves hold that.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Terms {
    pub sight: Sight,
    pub door: Option<Door>,
    pub rival: Option<Rival>,
    pub pack: Option<Pack>,
    /// Two players race each other, or with a pack, gather its berries together.
    pub is_for_two: bool,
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

impl Terms {
    pub fn race(rival: Rival) -> Self {
        Self { rival: Some(rival), ..Self::default() }
    }

    /// The mode that these terms are most like.
    pub fn mode(self) -> Mode {
        match self {
            Self { pack: Some(_), .. } => Mode::Chase,
            Self { is_for_two: true, .. } | Self { rival: Some(_), .. } => Mode::Race,
            Self { door: Some(_), .. } => Mode::Timed,
            Self { sight: Sight::Torch, .. } => Mode::Blind,
            _ => Mode::Easy,
        }
    }

    /// Without what cannot be combined: the dark has one torch, and foxes know no par.
    pub(crate) fn coherent(self) -> Self {
        match self {
            Self { is_for_two: true, pack, .. } => {
                Self { pack, is_for_two: true, ..Self::default() }
            }
            Self { pack: Some(_), door, .. } => {
                Self { rival: None, door: door.filter(|&door| door != Door::FromPar), ..self }
            }
            _ => self,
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
    pub(crate) fn title(self) -> String {
        let parts = [
            (self.sight == Sight::Torch).then(|| Mode::Blind.name().to_owned()),
            self.door.map(|_| Mode::Timed.name().to_owned()),
            self.rival.map(|rival| format!("Race the {}", rival.name())),
            self.pack.map(|_| Mode::Chase.name().to_owned()),
            self.is_for_two.then(|| "Two players".to_owned()),
        ];
        joined(parts, ", ", Mode::Easy.name())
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
            self.is_for_two.then(|| "two".to_owned()),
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
                ("two", None) => terms.is_for_two = true,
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

    pub fn name(self) -> &'static str {
        ["Easy", "Blind", "Timed", "Race", "Chase"][self as usize]
    }

    pub fn summary(self) -> &'static str {
        match self {
            Self::Easy => "The whole maze is lit. Take your time.",
            Self::Blind => "All is dark but for your torch. The arrow points to the exit.",
            Self::Timed => "The door starts to close at your first move.",
            Self::Race => "A rival runs the same maze. Get out first.",
            Self::Chase => "Gather the berries and get out, while foxes hunt you.",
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

    pub fn name(self) -> &'static str {
        ["Hedgehog", "Badger", "Micromouse", "Owl", "Bot"][self as usize]
    }

    pub fn summary(self) -> &'static str {
        match self {
            Self::WallFollower => "Keeps one paw on the hedge, and never stops to think.",
            Self::Tremaux => "Marks every path, like Tremaux, and never tries one twice.",
            Self::Mouse => "Heads for the exit, and plans again at each hedge it meets.",
            Self::Oracle => "Has seen the maze from above, and knows the shortest way.",
            Self::Bot => "Your own bot runs at the Owl's pace, so each wrong turn costs it.",
        }
    }
}
