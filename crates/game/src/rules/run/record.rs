//! A log, with the circumstances in which it was made.

use crate::rules::body::Body;
use crate::rules::log::Entry;
use crate::rules::terms::Terms;
use crate::rules::track::Track;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Run {
    pub terms: Terms,
    /// `None` if the walker made some of its moves and the ball the rest.
    pub body: Option<Body>,
    /// Whether the player had been shown the solution.
    pub is_helped: bool,
    pub hints: u8,
    /// Whether the maze was seen only from between its hedges.
    pub is_inside: bool,
    /// In order of time.
    pub log: Vec<Entry>,
}

/// One player's run that is known to finish its course.
#[derive(Clone, Debug)]
pub(crate) struct Ghost {
    pub run: Run,
    pub track: Track,
    /// The run as a link or a save holds it.
    pub code: String,
}
