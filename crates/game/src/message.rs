//! What passes between a front end and the game.

use hedgerow_maze::{Cell, Point};
use hedgerow_music::Cue;

use crate::{Action, Date, Ending, Room};

/// Input other than keys.
#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// What a key would do, from a button or a gamepad.
    Act(Action),
    /// Highlight a panel's item.
    Select(usize),
    /// Press a panel's item.
    Choose(usize),
    /// Turn a [stepper](crate::ItemKind::Stepper) forwards or back.
    Adjust {
        item: usize,
        forwards: bool,
    },
    /// Fill in the [text item](crate::ItemKind::Text).
    Type(String),
    /// Send the walker in any direction, from a swipe or a stick.
    Steer(Point),
    /// The player is pushing the ball. The first push starts the clock.
    Pushed,
    /// The ball's centre is now in this cell.
    Entered(Cell),
    /// The ball hit a wall, with an impact from 0 to 1.
    Bumped(f32),
    /// The player can no longer see the game, or is leaving it: pause and save.
    Suspend,
    /// Suspend, and go to the title screen.
    Menu,
    Resize(Room),
    /// The calendar date where the player is.
    Today(Date),
    /// Why there is no sound, for the settings screen; `None` if there is.
    Silence(Option<String>),
    /// Whether the player has only a touch screen, and so no use for talk of keys.
    Fingers(bool),
    /// Show a line to the player.
    Notify(String),
    /// Merge in an exported save.
    Import(String),
}

/// What the game asks of its front end.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Sound(Cue),
    /// A game began, or the ball is not where the game has it: put the ball on this cell, at rest.
    Place(Cell),
    Ended(Ending),
    /// Offer this text for pasting. If `is_link`, it goes after the `#` of the game's address.
    Share {
        text: String,
        is_link: bool,
    },
    /// Offer this save as a file.
    Export(String),
    /// Ask for a file, and send it back in [`Command::Import`].
    AskForImport,
    Quit,
}

/// Why a game could not be started.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Maze(#[from] hedgerow_maze::Error),
    #[error("a maze of {width}x{height} is too large to play here: the limit is {limit}x{limit}")]
    TooLarge { width: u32, height: u32, limit: u32 },
    #[error("this maze has no way through")]
    NoWay,
    #[error("this link holds no maze code after its #")]
    NoCode,
    #[error("the link is longer than the limit of 64 KiB")]
    LongLink,
    #[error("the run is mistyped or cut short")]
    DamagedRun,
    #[error("the run comes from a newer Hedgerow; upgrade to open it")]
    NewerRun,
    #[error("the run was made in another maze")]
    RunOfAnotherMaze,
    #[error("the run walks through a wall at move {0}")]
    RunThroughWall(usize),
    #[error("the run does not end at the goal")]
    UnfinishedRun,
    #[error("{0:?} is not a date; write it as YYYY-MM-DD")]
    BadDate(String),
}
