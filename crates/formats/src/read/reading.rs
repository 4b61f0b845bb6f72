//! What reading a file gives.

use hedgerow_maze::puzzle::{Board, Thing};
use hedgerow_maze::{Grid, Maze, Point, Recipe, Way};

use super::end_cause::Which;
use super::ends::Origin;
use super::ends::cell_of;
use super::error::{ReadError, printable, refusal};
use super::placement::Overlay;

/// A few bytes of code can name a maze of any size, so none larger than this is carved unasked.
pub(super) const MOST_CARVED: usize = 1 << 22;

/// A maze that was read, and what was inferred on the way.
#[derive(Clone, Debug)]
pub struct Reading {
    pub(crate) maze: Maze,
    pub(crate) note: Option<String>,
    pub(super) things: Vec<Thing>,
    /// The less sure of its two ends.
    pub(super) origin: Origin,
    /// Whether its start, and its goal, were only inferred.
    pub(super) inferred: [bool; 2],
    /// The recipe that the file says the maze came from.
    pub(super) recipe: Option<Recipe>,
    /// Where the cells lie in the picture that they were read from.
    pub(super) overlay: Option<Overlay>,
    /// Other ground that a way may keep to: a Moving AI map's water and its trees.
    pub(super) terrains: Vec<Grid>,
}

impl Reading {
    pub(crate) fn exact(maze: Maze, code: Option<&str>) -> Self {
        let recipe = code.and_then(|code| Recipe::from_code(code).ok()?);
        Self {
            maze,
            note: None,
            things: Vec::new(),
            origin: Origin::Mark,
            inferred: [false; 2],
            recipe,
            overlay: None,
            terrains: Vec::new(),
        }
    }

    /// The maze, with its short code if the file held one. It may have no way through. It leaves
    /// out any [things](Self::things), which [`into_board`](Self::into_board) keeps.
    ///
    /// A file's walls may have been edited, so the code is believed only if it carves the same
    /// maze. That check is not made past 2^22 cells.
    pub fn into_maze(self) -> Maze {
        let grid = self.maze.grid();
        let could_match = |recipe: &Recipe| {
            let size = u64::from(recipe.width) * u64::from(recipe.height);
            recipe.shape == grid.shape()
                && size <= grid.slots() as u64
                && grid.slots() <= MOST_CARVED
        };
        let remade = self.recipe.filter(could_match).and_then(|recipe| recipe.build().ok());
        remade.filter(|remade| *remade == self.maze).unwrap_or(self.maze)
    }

    /// The same with its [things](Self::things). It fails if an end was moved to where they forbid.
    pub fn into_board(mut self) -> Result<Board, ReadError> {
        let things = std::mem::take(&mut self.things);
        Board::new(self.into_maze(), things).map_err(refusal)
    }

    /// A look at the maze as its walls were stored, without the check of its code that
    /// [`into_maze`](Self::into_maze) makes.
    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    /// One line for the user on what was inferred, such as "16x16 micromouse maze; no marks, so
    /// from the bottom left to the centre". It never holds a control character.
    pub fn note(&self) -> Option<&str> {
        self.note.as_deref()
    }

    /// The things that stand in the maze. With any, its walls alone are another maze.
    pub fn things(&self) -> &[Thing] {
        &self.things
    }

    /// Whether an end was taken from an opening or the format's custom, for lack of a mark.
    pub fn is_inferred(&self, end: Which) -> bool {
        self.inferred[end as usize]
    }

    /// Whether the maze was found in a picture.
    pub fn is_picture(&self) -> bool {
        self.overlay.is_some()
    }

    /// The corners of `way` in the picture that the maze was found in, in pixels from the top left
    /// as a viewer shows it. The line keeps to the middle of the corridors.
    pub fn way_in_picture(&self, way: &Way) -> Option<Vec<Point>> {
        let spots = way.cells().iter().map(|&cell| self.maze.grid().position(cell));
        Some(self.overlay.as_ref()?.line(spots))
    }

    /// Where a point of the maze, measured in cells, is in the picture that it was found in.
    pub fn point_in_picture(&self, point: Point) -> Option<Point> {
        Some(self.overlay.as_ref()?.pixel_at(point))
    }

    /// Moves the start, the goal or both, each to a column and a row.
    pub fn with_ends_at(
        mut self,
        start: Option<(u32, u32)>,
        goal: Option<(u32, u32)>,
    ) -> Result<Self, ReadError> {
        let cell = |spot, end| cell_of(self.maze.grid(), spot, end);
        let start = start.map_or(Ok(self.maze.start()), |spot| cell(spot, Which::Start))?;
        let goals = match goal {
            Some(spot) => vec![cell(spot, Which::Goal)?],
            None => self.maze.goals().to_vec(),
        };
        self.maze = self.maze.with_ends(start, goals).map_err(ReadError::misplaced_end)?;
        Ok(self)
    }

    pub(super) fn remarking(mut self, remark: &str) -> Self {
        let parts = self.note.iter().map(String::as_str).chain([remark]);
        self.note = Some(printable(&parts.collect::<Vec<_>>().join("; ")));
        self
    }
}

impl From<Maze> for Reading {
    fn from(maze: Maze) -> Self {
        Self::exact(maze, None)
    }
}

impl From<Board> for Reading {
    fn from(board: Board) -> Self {
        Self { things: board.things().to_vec(), ..board.into_maze().into() }
    }
}
