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

    /// On other terms than its own, a level or a daily maze is only a maze.
    pub fn on(self, terms: Terms) -> Self {
        if terms == self.terms { self } else { terms.into() }
    }

    pub fn with_seats(self, seats: usize) -> Self {
        self.on(Terms { seats, ..self.terms })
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
