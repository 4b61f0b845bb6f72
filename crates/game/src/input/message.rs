//! What passes between a front end and the game.

use hedgerow_maze::puzzle::Board;
use hedgerow_maze::{Cell, Point};
use hedgerow_music::Cue;

use crate::content::date::Date;
use crate::content::room::Room;
use crate::input::keys::Action;
use crate::rules::contest::Ending;
use crate::rules::log::Seat;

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
    Steer(Seat, Point),
    /// A pointer came down at this place in the maze, or was dragged to it, in the editor.
    Point {
        at: Point,
        is_drag: bool,
    },
    /// From inside, turn the ball to the right by so many radians.
    Swivel(f64),
    /// See the maze from inside, or from above, for now and whatever the settings say.
    View {
        inside: bool,
    },
    /// The player is pushing the ball. The first push starts the clock.
    Pushed,
    /// The ball's centre is now in this cell.
    Entered(Seat, Cell),
    /// The ball hit a wall, with an impact from 0 to 1.
    Bumped(f32),
    /// The player can no longer see the game, or is leaving it: pause and save.
    Suspend,
    /// Suspend, and go to the title screen.
    Menu,
    /// Show the link to the maze that is on screen, for the player to copy.
    ShowLink,
    Resize(Room),
    /// The calendar date where the player is.
    Today(Date),
    /// Why there is no sound, for the settings screen; `None` if there is.
    Silence(Option<String>),
    /// Whether the player has only a touch screen, and so no use for talk of keys.
    Fingers(bool),
    /// Whether the system asks for more contrast.
    Contrast(bool),
    /// The [wanted](crate::App::wanted_words) language has been learnt.
    WordsArrived,
    /// How many are connected.
    Gamepads(usize),
    /// Whether the store may be cleared without the player's asking.
    Fragile(bool),
    /// Why the ball cannot be steered by tilting; `None` if it can.
    NoTilt(Option<&'static str>),
    /// This board's solution is being shown outside the game: on paper, or over a photograph.
    SolutionSeen(Box<Board>),
    /// Show a line to the player.
    Notify(String),
    /// Say why something could not be opened, and offer a new maze.
    Report(String),
    /// Merge in an exported save.
    Import(String),
    /// The address of the site whose rooms a terminal visits, ending in a slash.
    Site(String),
    /// The secrets of the last few seats in rooms that any window of this browser has had.
    Seats(Vec<String>),
    /// A message has come from a room's server.
    Heard(String),
    /// The link to it has closed, or could not be opened.
    LineLost,
}

/// What has happened, for the front end to act on.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Sound(Cue),
    /// A game began, or a ball is not where the game has it: put each where
    /// [`App::ground`](crate::App::ground) says, at rest.
    Place,
    /// Gates have opened or shut, so the ground has other walls.
    Gates,
    Glance(Glance),
    Ended(Ending),
    /// A line for a player who goes by ear.
    Say(String),
    /// Offer this text for pasting.
    Share(String),
    /// Offer this save as a file.
    Export(String),
    /// Offer this text as a file of this name.
    Offer {
        name: String,
        text: String,
    },
    /// Ask for a file, and send it back in [`Command::Import`].
    AskForImport,
    /// Offer a party's results as a CSV file.
    Results(String),
    Quit,
}

/// The player wants to see another part of the maze. How far that goes is the front end's to say.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Glance {
    /// Along a unit vector.
    Pan(Point),
    ZoomIn,
    ZoomOut,
}

impl Glance {
    /// What an action means on a screen where there is nobody to steer.
    pub(crate) fn of(action: Action) -> Option<Self> {
        match action {
            Action::ZoomIn => Some(Self::ZoomIn),
            Action::ZoomOut => Some(Self::ZoomOut),
            _ => action.direction().map(Self::Pan),
        }
    }
}
