//! What the players' hands can do just now.

use hedgerow_maze::{Cell, Fold, Grid};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Controls {
    /// How many are playing, if directions are for them, and not for a menu or a map.
    pub seats: Option<usize>,
    /// Whether they may move: they are steered, no race is counting in, and nothing is being aimed.
    pub is_live: bool,
    /// Whether the next direction is for a tool, and moves nobody.
    pub is_aiming: bool,
    /// Whether the walker stands waiting for a press.
    pub is_at_rest: bool,
    /// Whether each press or swipe must be exactly one move.
    pub is_turn_based: bool,
    /// A ball's top speed, as a share of the usual.
    pub ball_speed: f32,
    /// From inside, the way that the player is turning to, in radians clockwise from east.
    pub facing: Option<f64>,
    /// From directions on the screen to those on the ground. Only a cube makes them differ.
    pub to_the_ground: Fold,
    /// Whether the next key will be taken as text or as a new binding, whatever it is.
    pub is_capturing: bool,
    pub is_spoken: bool,
    pub pace: Pace,
}

/// What a front end must do while there is no input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    /// No tick could change anything, so it may sleep.
    Still,
    Ticking,
    /// Tick, though the player goes by ear and is being timed while they think.
    AgainstTheClock,
    /// Tick, and spare what time it can for [`App::work`](crate::App::work).
    Working,
}

impl Controls {
    pub fn is_steered(self) -> bool {
        self.seats.is_some()
    }
}

/// What the balls roll on.
pub struct Ground {
    /// The maze, with walls for its shut gates.
    pub grid: Grid,
    /// Where the game has each, by seat.
    pub balls: Vec<Cell>,
}
