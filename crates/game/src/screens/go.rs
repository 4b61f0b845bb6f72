//! Where a screen can send the player.

use hedgerow_maze::puzzle::{Board, Order};
use hedgerow_words::Words;

use crate::content::challenge::Challenge;
use crate::content::date::Date;
use crate::content::own_garden::OwnGarden;
use crate::content::show::Programme;
use crate::error::Error;
use crate::input::keys::Action;
use crate::party::code::RoomCode;
use crate::party::wire::Hello;
use crate::profile::SavedGame;
use crate::rules::log::Act;
use crate::rules::occasion::Rules;
use crate::rules::terms::Terms;
use crate::view::Screen;

#[derive(Clone, Debug)]
pub(crate) enum Go {
    /// A screen over this one, from which Back returns here.
    Open(Screen),
    Back,
    Title,
    Quit,
    Watch(Box<Programme>),
    Share(Shared),
    /// Make a puzzle with a fresh seed, and then play it.
    Make(Order),
    /// The editor, with this board in place of the draft.
    Edit(Box<Board>),
    /// A garden of the player's own: to arrange, and its map, which makes it the latest.
    Arrange(OwnGarden),
    Garden(OwnGarden),
    /// Say why something could not be opened, and offer what is left of it.
    Problem {
        explanation: String,
        maze: Option<Challenge>,
    },

    /// The game on the table, as it stands: paused if its clock has run.
    Game,
    /// The same, with the clock running.
    Unpause,
    /// The same, and then what a key would do.
    UnpauseWith(Action),
    Pause,
    Reveal,
    Retry,
    NewMaze,

    /// A new maze of the device's usual kind.
    Usual(Terms),
    /// A new game, even if one was left in this maze.
    Begin(Challenge, Rules),
    /// A puzzle that has just been made.
    Fresh(Challenge),
    /// These take up the game that was left there, if there is one.
    Challenge(Challenge),
    /// The maze that the screen is showing.
    Exhibit,
    Level(u32),
    Stage(u32),
    /// One of a garden's, by its code.
    Board(String),
    Daily,
    DailyPuzzle(Date),
    Resume(SavedGame),
    /// The game in this place of the roster, with a fresh seed.
    Venture(usize),
    /// In a game's own menu: the rest of it once this item is chosen, and an act for its log.
    Choose(u8),
    Perform(Act),

    OpenRoom,
    JoinRoom(RoomCode, Hello),
    LeaveRoom,
    /// The host leaves, and ends it for everyone.
    CloseRoom,
}

/// Where a win leads on a map.
pub(crate) struct Onward {
    pub go: Go,
    pub label: &'static str,
    pub hint: String,
}

/// A text for the player to copy.
#[derive(Clone, Debug)]
pub(crate) enum Shared {
    /// A link with the player's run in it.
    Run(String),
    /// A link to a maze.
    Maze(String),
    Garden(String),
    /// The code of a game that makes its own mazes.
    Seed(String),
    /// The result for a date.
    DailyMaze(Date),
    DailyPuzzle(Date),
}

impl Go {
    pub fn problem(error: &Error, words: Words) -> Self {
        Self::Problem { explanation: error.explained(words), maze: None }
    }
}
