//! A game's terms, and what it counts towards.

use serde::{Deserialize, Serialize};

use crate::content::date::Date;
use crate::rules::terms::{Door, Mode, Rival, Terms};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Occasion {
    #[default]
    Free,
    Level(u32),
    Daily(Date),
    /// A daily maze that was begun on another day than its own, and so keeps up no streak.
    OtherDay(Date),
    /// A board with things, which has no clock and is scored by moves.
    Puzzle,
    /// A round of a chase, from 1, with the score of those before it.
    Chase {
        round: u32,
        score: u32,
    },
    /// Its save has the seed for a code, and the journal for a run.
    Expedition,
    /// A race of a best of five, with what each player has won before it.
    Match {
        wins: [u8; 2],
    },
    Stage(u32),
    DailyPuzzle(Date),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    pub terms: Terms,
    pub occasion: Occasion,
}

impl Rules {
    pub fn daily(date: Date) -> Self {
        Self { terms: Terms::default(), occasion: Occasion::Daily(date) }
    }

    /// What is left of these rules in a puzzle, where time plays no part.
    pub(crate) fn for_a_puzzle(self) -> Self {
        if self.terms.pack.is_some() {
            return self;
        }
        Self {
            terms: Terms { sight: self.terms.sight, ..Terms::default() },
            occasion: match self.occasion {
                Occasion::Stage(_) | Occasion::DailyPuzzle(_) => self.occasion,
                _ => Occasion::Puzzle,
            },
        }
    }

    /// On other terms than its own, a level or a daily maze is only a maze.
    pub fn on(self, terms: Terms) -> Self {
        if terms == self.terms { self } else { terms.into() }
    }

    /// Whether there is one way to show, one player to show it to, and a retry in which to use it.
    pub(crate) fn has_a_solution(self) -> bool {
        self.terms.pack.is_none() && !self.terms.is_for_two && self.occasion != Occasion::Expedition
    }

    /// These rules, for two players.
    pub fn for_two(self) -> Self {
        self.on(Terms { is_for_two: true, ..self.terms })
    }

    /// These rules with whichever of the three is given.
    pub fn changed(self, mode: Option<Mode>, rival: Option<Rival>, seconds: Option<u32>) -> Self {
        let terms = mode.filter(|&mode| mode != self.terms.mode()).map_or(self.terms, Terms::from);
        let door = seconds.map(Door::Seconds).or(terms.door);
        self.on(Terms { door, rival: rival.or(terms.rival), ..terms })
    }
}

impl From<Terms> for Rules {
    fn from(terms: Terms) -> Self {
        Self { terms, occasion: Occasion::Free }
    }
}

impl From<Mode> for Rules {
    fn from(mode: Mode) -> Self {
        Terms::from(mode).into()
    }
}
