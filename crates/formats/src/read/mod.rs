//! Reading mazes. The format is told from the content, since extensions lie.

mod bitmap;
mod draft;
mod error;
mod fences;
mod mouse;
mod movingai;
mod options;
mod outline;
mod picture;
mod text;

use hedgerow_maze::{Maze, Recipe};

pub use error::{ReadError, ReadErrorKind};
pub use movingai::{Scenario, read_scenarios};
pub use options::{InputFormat, ReadOptions};
pub use outline::read_outline;
pub use picture::read_pixels;

use crate::{hrm, json};

/// A maze that was read, and what was inferred on the way.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Reading {
    /// The maze. It may have no way through. For its short code, see [`into_maze`](Self::into_maze).
    pub maze: Maze,
    /// One line for the user on what was inferred, such as "16x16 micromouse maze; no marks, so
    /// from the bottom left to the centre". It never holds a control character.
    pub note: Option<String>,
    /// The recipe that the file says the maze came from.
    recipe: Option<Recipe>,
    /// Where the cells lie in the picture that they were read from.
    placement: Option<picture::Placement>,
}

impl Reading {
    /// The largest maze that is carved again to check its code.
    const MOST_REMADE: usize = 1 << 22;

    pub(crate) fn exact(maze: Maze, code: Option<&str>) -> Self {
        let recipe = code.and_then(|code| Recipe::from_code(code).ok()?);
        Self { maze, note: None, recipe, placement: None }
    }

    /// The maze, with its short code if the file held one.
    ///
    /// A file's walls may have been edited, so the code is believed only if it carves the same
    /// maze. That check is why this costs more than taking [`maze`](Self::maze). It is not made
    /// past 2^22 cells.
    pub fn into_maze(self) -> Maze {
        let grid = self.maze.grid();
        let could_match = |recipe: &Recipe| {
            let size = u64::from(recipe.width) * u64::from(recipe.height);
            recipe.shape == grid.shape()
                && size <= grid.slots() as u64
                && grid.slots() <= Self::MOST_REMADE
        };
        let remade = self.recipe.filter(could_match).and_then(|recipe| recipe.build().ok());
        remade.filter(|remade| *remade == self.maze).unwrap_or(self.maze)
    }

    /// Whether the maze was found in a picture.
    pub fn is_picture(&self) -> bool {
        self.placement.is_some()
    }

    /// Moves the start and the goal to where `options` puts them, if it does.
    pub fn with_ends(mut self, options: &ReadOptions) -> Result<Self, ReadError> {
        let cell = |spot, role| draft::cell_of(self.maze.grid(), spot, role);
        let start = options.start.map_or(Ok(self.maze.start()), |spot| cell(spot, "start"))?;
        let goals = match options.goal {
            Some(spot) => vec![cell(spot, "goal")?],
            None => self.maze.goals().to_vec(),
        };
        self.maze = self.maze.with_ends(start, goals).map_err(ReadError::misplaced_end)?;
        Ok(self)
    }
}

impl From<Maze> for Reading {
    fn from(maze: Maze) -> Self {
        Self::exact(maze, None)
    }
}

/// Reads a maze from the bytes of a file in any [`InputFormat`].
///
/// ```
/// let reading = hedgerow_formats::read(b"#####\n#S E#\n#####\n")?;
/// assert_eq!(reading.maze.shortest_moves(), Some(2));
/// assert_eq!(reading.note.unwrap(), "5x3 block maze; # is wall; from S at 1,1 to E at 3,1");
/// # Ok::<(), hedgerow_formats::ReadError>(())
/// ```
pub fn read(bytes: &[u8]) -> Result<Reading, ReadError> {
    read_with(bytes, &ReadOptions::default())
}

/// Like [`read`], with options that settle what the file leaves unclear.
///
/// ```
/// use hedgerow_formats::{ReadErrorKind, ReadOptions, read, read_with};
///
/// let unmarked = b"#####\n#   #\n#####\n";
/// assert_eq!(read(unmarked).unwrap_err().kind(), ReadErrorKind::Unclear);
///
/// let mut options = ReadOptions::default();
/// (options.start, options.goal) = (Some((1, 1)), Some((3, 1)));
/// assert_eq!(read_with(unmarked, &options)?.maze.shortest_moves(), Some(2));
/// # Ok::<(), hedgerow_formats::ReadError>(())
/// ```
pub fn read_with(bytes: &[u8], options: &ReadOptions) -> Result<Reading, ReadError> {
    use InputFormat::{Hrm, Json, Mouse, Picture, Pixels};

    let format = options.format;
    let is = |candidate, looks_so: bool| format.map_or(looks_so, |format| format == candidate);
    if is(Hrm, hrm::is_hrm(bytes)) {
        return hrm::read(bytes)?.with_ends(options);
    }
    if is(Picture, picture::is_picture(bytes)) || format == Some(Pixels) {
        return picture::read(bytes, options);
    }
    if let (Some(side), None | Some(Mouse)) = (mouse::binary_side(bytes), format) {
        return mouse::read_binary(bytes, side)?.settle(options);
    }
    let text = text::decode(bytes)?;
    if text.trim().is_empty() {
        return Err(ReadError::unrecognised("it is empty"));
    }
    if is(Json, json::is_json(&text)) {
        return json::read(&text)?.with_ends(options);
    }
    text::read(&text, options)
}
