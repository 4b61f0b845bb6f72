//! What the screens must know of a game without asking which it is.

use hedgerow_music::Track;

use crate::party::plan::RoundKind;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Manner {
    /// Whether there is one way to show, one player to show it to, and a retry in which to use it.
    pub has_a_solution: bool,
    /// If not, it is measured in moves.
    pub has_a_clock: bool,
    /// Whether the walker runs on until it is turned, and the ball is held to that pace.
    pub is_hurried: bool,
    /// Whether a game is too long for one key to start it again.
    pub is_long: bool,
    /// Whether all that has been seen stays on a map.
    pub keeps_a_map: bool,
    /// In place of the music that goes with the terms.
    pub music: Option<Track>,
    /// The most tiles that its own mazes take, along the screen and across it.
    pub room: Option<[u32; 2]>,
    /// For a round of a party: its view is fixed, it is held to a pace, and nothing of it is kept.
    pub party: Option<RoundKind>,
}

impl Manner {
    pub const PLAIN: Self = Self {
        has_a_solution: true,
        has_a_clock: true,
        is_hurried: false,
        is_long: false,
        keeps_a_map: false,
        music: None,
        room: None,
        party: None,
    };
}
