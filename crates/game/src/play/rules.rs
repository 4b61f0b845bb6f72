//! The terms on which a maze is played, and how a game can end.

use serde::{Deserialize, Serialize};

use crate::{Date, Rival};

/// The numbers are tags in a run's code.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Mode {
    #[default]
    Easy = 0,
    Blind = 1,
    Timed = 2,
    Race = 3,
}

impl Mode {
    pub const ALL: [Self; 4] = [Self::Easy, Self::Blind, Self::Timed, Self::Race];

    /// Its name on the command line.
    pub fn key(self) -> &'static str {
        ["easy", "blind", "timed", "race"][self as usize]
    }

    pub fn name(self) -> &'static str {
        ["Easy", "Blind", "Timed", "Race"][self as usize]
    }

    pub fn summary(self) -> &'static str {
        match self {
            Self::Easy => "The whole maze is lit. Take your time.",
            Self::Blind => "All is dark but for your torch. The arrow points to the exit.",
            Self::Timed => "The door starts to close at your first move.",
            Self::Race => "A rival runs the same maze. Get out first.",
        }
    }
}

/// What the player moves. The numbers are tags in a run's code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Body {
    Walker = 0,
    Ball = 1,
}

/// What a game counts towards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Occasion {
    #[default]
    Free,
    Level(u32),
    Daily(Date),
    /// A daily maze that was begun on another day than its own, and so keeps up no streak.
    OtherDay(Date),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rules {
    pub mode: Mode,
    /// Who runs, in a race.
    pub rival: Rival,
    /// The time allowed in Timed mode, if it is not to come from the maze.
    pub seconds: Option<u32>,
    pub occasion: Occasion,
}

impl Rules {
    pub fn daily(date: Date) -> Self {
        Self { occasion: Occasion::Daily(date), ..Self::default() }
    }

    /// These rules with some terms changed. On other terms than its own, a level or a daily maze
    /// is only a maze.
    pub fn changed(self, mode: Option<Mode>, rival: Option<Rival>, seconds: Option<u32>) -> Self {
        let (mode, rival) = (mode.unwrap_or(self.mode), rival.unwrap_or(self.rival));
        let changed = Self { mode, rival, seconds: seconds.or(self.seconds), ..self };
        if changed == self { self } else { Self { occasion: Occasion::Free, ..changed } }
    }
}

impl From<Mode> for Rules {
    fn from(mode: Mode) -> Self {
        Self { mode, ..Self::default() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Won,
    SolutionShown,
    DoorClosed,
    RivalFirst,
}
