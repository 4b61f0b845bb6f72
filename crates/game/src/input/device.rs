//! What a front end can do. The game asks that, and never which front end it is.

use hedgerow_maze::{Recipe, Shape};

use hedgerow_words::Words;

use crate::content::room::Room;
use crate::error::Error;
use crate::words::Phrase;

#[derive(Clone, Copy, Debug)]
pub struct Device {
    /// It can roll a ball, and throw the walls about.
    pub has_physics: bool,
    /// Key hints can be pressed, and there are buttons for a new maze and for help.
    pub has_buttons: bool,
    /// It can offer a file, and ask for one.
    pub has_file_picker: bool,
    /// The player can open the settings in an editor, and so has a use for a line number.
    pub has_editable_store: bool,
    pub can_quit: bool,
    pub speech: Speech,
    /// The most cells along a side of a maze.
    pub largest_side: u32,
    /// The shape that it draws best.
    pub usual_shape: Shape,
    /// The side of a new maze, if that is not to fill the room.
    pub usual_side: Option<u32>,
    /// The share of walls torn down in a new maze.
    pub usual_loops: u8,
    /// How the exit looks, in words.
    pub find_exit: Phrase,
}

/// Whether a front end carries the game's words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Speech {
    Never,
    /// Beside its picture, if the settings ask for that.
    OnRequest,
    /// It has nothing else: lines go out, and typed commands come in.
    Only,
}

impl Device {
    pub const TERMINAL: Self = Self {
        has_physics: false,
        has_buttons: false,
        has_file_picker: false,
        has_editable_store: true,
        can_quit: true,
        speech: Speech::Never,
        largest_side: 4096,
        usual_shape: Shape::Tiles,
        usual_side: None,
        usual_loops: 10,
        find_exit: Words::help_find_exit_in_terminal,
    };

    pub const LINES: Self =
        Self { speech: Speech::Only, usual_shape: Shape::Square, ..Self::TERMINAL };

    pub const BROWSER: Self = Self {
        has_physics: true,
        has_buttons: true,
        has_file_picker: true,
        has_editable_store: false,
        can_quit: false,
        speech: Speech::OnRequest,
        largest_side: 1000,
        usual_shape: Shape::Square,
        usual_side: Some(17),
        usual_loops: 0,
        find_exit: Words::help_find_exit_in_page,
    };

    /// Refuses a maze that is too large to play.
    pub fn check_size(self, width: u32, height: u32) -> Result<(), Error> {
        let limit = self.largest_side;
        if width.max(height) > limit {
            return Err(Error::TooLarge { width, height, limit });
        }
        Ok(())
    }

    /// A maze for a player who asked only to play.
    pub(crate) fn usual_recipe(self, room: Room) -> Recipe {
        let (width, height) = self.usual_side.map_or(room.fit(self.usual_shape), |it| (it, it));
        Recipe::new(self.usual_shape, width, height).with_loops(self.usual_loops)
    }
}
