//! What a player can ask for, by key, button or gamepad.

use hedgerow_maze::Point;
use serde::{Deserialize, Serialize};

use super::tool::Tool;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Action {
    Up,
    Down,
    Left,
    Right,
    UpLeft,
    UpRight,
    DownLeft,
    DownRight,
    Solution,
    Pause,
    Retry,
    /// Another maze like this one.
    New,
    Mute,
    Quit,
    /// Look over the whole maze.
    Overview,
    Undo,
    /// Let the Minotaur move, and stay put.
    Wait,
    /// Plant a seed.
    Plant,
    Hint,
    /// From above, or from inside.
    View,
    /// Take up an expedition's shears.
    Cut,
    // The rest have fixed keys.
    #[serde(skip)]
    Confirm,
    #[serde(skip)]
    Back,
    #[serde(skip)]
    About,
    /// From a try of the draft, back to the editor.
    #[serde(skip)]
    Edit,
    #[serde(skip)]
    ZoomIn,
    #[serde(skip)]
    ZoomOut,
    #[serde(skip)]
    Heat,
    #[serde(skip)]
    Step,
    #[serde(skip)]
    Faster,
    #[serde(skip)]
    Slower,
    #[serde(skip)]
    Tool(Tool),
    #[serde(skip)]
    NextLetter,
    /// Play by ear, or stop.
    #[serde(skip)]
    Speak,
    // By ear: the last line again, what each way leads to, and where everything is.
    #[serde(skip)]
    Repeat,
    #[serde(skip)]
    Look,
    #[serde(skip)]
    Things,
}

impl Action {
    /// A unit vector with y running down, if this is a move.
    pub fn direction(self) -> Option<Point> {
        const SLANT: f64 = std::f64::consts::FRAC_1_SQRT_2;
        let (x, y) = match self {
            Self::Up => (0.0, -1.0),
            Self::Down => (0.0, 1.0),
            Self::Left => (-1.0, 0.0),
            Self::Right => (1.0, 0.0),
            Self::UpLeft => (-SLANT, -SLANT),
            Self::UpRight => (SLANT, -SLANT),
            Self::DownLeft => (-SLANT, SLANT),
            Self::DownRight => (SLANT, SLANT),
            _ => return None,
        };
        Some(Point::new(x, y))
    }
}
