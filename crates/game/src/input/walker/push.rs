//! A press for a direction.

use hedgerow_maze::{Cell, Fold, Point};

use super::steering::{nearest, passage_for};
use crate::input::keys::Action;
use crate::rules::course::{Course, State};
use crate::view::unit;

/// Directions that agree this well count as the same, or with a minus sign as opposite.
pub(super) const ALIKE: f64 = 0.8;

/// A press for the way that the walker is already going lasts only this many ticks. A held key
/// renews it and so runs through forks, but a late press for a corner does not.
pub(super) const STRAIGHT_ON_TICKS: u32 = 9;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Push {
    Key(Action),
    Towards(Point),
}

impl Push {
    pub fn direction(self) -> Point {
        match self {
            Self::Key(key) => key.direction().unwrap_or_default(),
            Self::Towards(vector) => unit(vector),
        }
    }

    /// The same push, on the far side of a fold.
    pub fn folded(self, fold: Fold) -> Self {
        Self::Towards(fold.way(self.direction()))
    }

    pub(super) fn passage(self, course: &Course, state: State) -> Option<Cell> {
        match self {
            Self::Key(key) => passage_for(course, state, key),
            Self::Towards(_) => nearest(course, state, self.direction()),
        }
    }
}
