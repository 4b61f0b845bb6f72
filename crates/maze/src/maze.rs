//! A grid with somewhere to start and somewhere to go.

use crate::{Cell, Error, Grid, Point, Recipe, Shape, Side};

/// A [`Grid`] with a start and one or more goals.
///
/// Two mazes are equal when they are the same puzzle, however each was made.
#[derive(Clone, Debug)]
pub struct Maze {
    grid: Grid,
    start: Cell,
    goals: Vec<Cell>,
    recipe: Option<Recipe>,
    /// Whether wall tiles that touch no floor lie outside the maze.
    outlined: bool,
}

impl Maze {
    /// A maze from a grid of your own. There need not be a way through.
    pub fn new(
        grid: Grid,
        start: Cell,
        goals: impl IntoIterator<Item = Cell>,
    ) -> Result<Self, Error> {
        let goals = checked_goals(&grid, start, goals)?;
        Ok(Self { grid, start, goals, recipe: None, outlined: false })
    }

    pub(crate) fn made_from(self, recipe: &Recipe) -> Self {
        Self { recipe: Some(recipe.clone()), outlined: recipe.outline.is_some(), ..self }
    }

    /// The same grid with other ends. It keeps its recipe only if the ends are unchanged.
    pub fn with_ends(
        self,
        start: Cell,
        goals: impl IntoIterator<Item = Cell>,
    ) -> Result<Self, Error> {
        let goals = checked_goals(&self.grid, start, goals)?;
        let recipe = self.recipe.filter(|_| start == self.start && goals == self.goals);
        Ok(Self { grid: self.grid, start, goals, recipe, outlined: self.outlined })
    }

    /// The cells and passages.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The grid, to change and make another maze from.
    pub fn into_grid(self) -> Grid {
        self.grid
    }

    /// Where the way starts.
    pub fn start(&self) -> Cell {
        self.start
    }

    /// The cells, in rising order, any of which ends the way. There is at least one.
    pub fn goals(&self) -> &[Cell] {
        &self.goals
    }

    /// Whether reaching this cell ends the way.
    pub fn is_goal(&self, cell: Cell) -> bool {
        self.goals.binary_search(&cell).is_ok()
    }

    /// How the maze was made, if it was made from a recipe.
    pub fn recipe(&self) -> Option<&Recipe> {
        self.recipe.as_ref()
    }

    /// Whether a tile is to be drawn as a wall: it is not floor, and not outside the outline. Only
    /// a maze that was made from a recipe knows of an outline round its tiles.
    pub fn is_wall_tile(&self, column: u32, row: u32) -> bool {
        let grid = &self.grid;
        let within = grid.shape() == Shape::Tiles && column < grid.width() && row < grid.height();
        if !within || grid.cell_at(column, row).is_some() {
            return false;
        }
        let near = |at: u32| at.saturating_sub(1)..=at + 1;
        !self.outlined || near(row).any(|y| near(column).any(|x| grid.cell_at(x, y).is_some()))
    }

    /// The outer sides to leave open in a drawing: one for the start and then one for the first
    /// goal, each only if that cell lies on the edge of the maze.
    pub fn openings(&self) -> Vec<Side> {
        let entrance = self.opening(self.start, None);
        let exit = self.opening(self.goals[0], entrance);
        entrance.into_iter().chain(exit).collect()
    }

    fn opening(&self, cell: Cell, taken: Option<Side>) -> Option<Side> {
        let (centre, extent) = (self.grid.centre(cell), self.grid.extent());
        let leads_out = |side: &Side| {
            let next = centre.towards(side.stroke.at(0.5), 2.0);
            let is_wall =
                next.x > 0.0 && next.y > 0.0 && self.is_wall_tile(next.x as u32, next.y as u32);
            side.beyond.is_none() && !is_wall && Some(*side) != taken
        };
        // The side that faces most squarely out of the maze; at a corner, the top or the bottom.
        let outwards = Point::new(centre.x / extent.x - 0.5, (centre.y / extent.y - 0.5) * 1.2);
        let facing = |side: &Side| {
            let middle = side.stroke.at(0.5);
            (middle.x - centre.x) * outwards.x + (middle.y - centre.y) * outwards.y
        };
        self.grid.sides(cell).filter(leads_out).max_by(|a, b| facing(a).total_cmp(&facing(b)))
    }
}

impl PartialEq for Maze {
    fn eq(&self, other: &Self) -> bool {
        self.start == other.start && self.goals == other.goals && self.grid == other.grid
    }
}

impl Eq for Maze {}

/// The goals in rising order, once every end is known to be a cell.
pub(crate) fn checked_goals(
    grid: &Grid,
    start: Cell,
    goals: impl IntoIterator<Item = Cell>,
) -> Result<Vec<Cell>, Error> {
    let mut goals: Vec<Cell> = goals.into_iter().collect();
    goals.sort_unstable();
    goals.dedup();
    if let Some(&stray) = [start].iter().chain(&goals).find(|&&cell| !grid.contains(cell)) {
        return Err(Error::NoSuchCell(stray));
    }
    if goals.is_empty() { Err(Error::NoGoal) } else { Ok(goals) }
}
