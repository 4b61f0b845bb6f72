//! A carving that can be watched.

use std::borrow::Cow;

use super::build::{blank_grid, build, doubled};
use super::observer::Step;
use super::tiles;
use crate::error::{Subject, Unit, within};
use crate::{Cell, Error, Grid, Maze, Recipe};

/// A maze being carved, a step at a time. It is a recording of [`Recipe::build`].
///
/// ```
/// use hedgerow_maze::{Carving, Recipe, Shape};
///
/// let mut carving = Carving::new(&Recipe::new(Shape::Circle, 6, 6))?;
/// while carving.advance() {
///     // Draw `carving.grid()` and `carving.head()`.
/// }
/// assert_eq!(&*carving.grid(), carving.maze().grid());
/// # Ok::<(), hedgerow_maze::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Carving {
    maze: Maze,
    /// The grid that the algorithm works on, which for tiles may be half-size.
    working: Grid,
    steps: std::vec::IntoIter<Step>,
    head: Option<Cell>,
}

impl Carving {
    /// Records a carving. The limit is 65,536 cells, since every step is kept.
    pub fn new(recipe: &Recipe) -> Result<Self, Error> {
        recipe.check()?;
        let slots =
            crate::grid::Lattice::new(recipe.shape, recipe.width, recipe.height, false)?.slots();
        within(Subject::Watching, slots as u64, 1 << 16, Unit::Cells)?;
        within(
            Subject::Watching,
            recipe.width.max(recipe.height).into(),
            1 << 10,
            Unit::CellsASide,
        )?;
        let mut steps = Vec::new();
        let maze = build(recipe, &mut steps)?;
        Ok(Self { maze, working: blank_grid(recipe)?, steps: steps.into_iter(), head: None })
    }

    /// Takes one step, or returns false if none is left.
    pub fn advance(&mut self) -> bool {
        let Some(step) = self.steps.next() else { return false };
        self.head = match step {
            Step::Moved(cell) => Some(cell),
            Step::Opened(from, to) | Step::Closed(from, to) => {
                self.working.set_passage(from, to, matches!(step, Step::Opened(..)));
                Some(to)
            }
            Step::Cleared => {
                self.working.open_all();
                None
            }
        };
        true
    }

    /// How many steps are left.
    pub fn remaining(&self) -> usize {
        self.steps.len()
    }

    /// The grid as it stands. Bridges, loops and a tile maze's doors appear with the last step.
    pub fn grid(&self) -> Cow<'_, Grid> {
        if self.remaining() == 0 {
            return Cow::Borrowed(self.maze.grid());
        }
        let in_tiles = self.doubled_recipe().and_then(|recipe| doubled(&self.working, recipe).ok());
        in_tiles.map_or(Cow::Borrowed(&self.working), Cow::Owned)
    }

    /// Where the carver is, until it has finished.
    pub fn head(&self) -> Option<Cell> {
        let head = self.head.filter(|_| self.remaining() > 0)?;
        let in_tiles =
            |recipe: &Recipe| tiles::tile_of(&self.working, head, recipe.width, recipe.height);
        Some(self.doubled_recipe().map_or(head, in_tiles))
    }

    /// The finished maze.
    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    fn doubled_recipe(&self) -> Option<&Recipe> {
        self.maze.recipe().filter(|recipe| recipe.shape != self.working.shape())
    }
}
