//! A maze as a mouse knows it: in half-steps, from the bottom left.

use hedgerow_maze::{Cell, Maze, Shape};

/// The longest side of a maze that a bot is run on.
const MOST_CELLS_A_SIDE: u32 = 1024;

/// A place in half-steps. Both numbers are odd in the middle of a cell, and both even at a post.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Spot {
    pub x: i32,
    pub y: i32,
}

/// Eighths of a turn, clockwise from north.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Heading(u8);

impl Heading {
    pub(crate) const NORTH: Self = Self(0);

    pub fn turned(self, eighths: i8) -> Self {
        Self(self.0.wrapping_add_signed(eighths) % 8)
    }

    pub fn eighths(self) -> usize {
        self.0.into()
    }
}

impl Spot {
    /// The middle of the cell that a bot calls `x`, `y`.
    pub(crate) fn of_cell(x: u16, y: u16) -> Self {
        Self { x: 2 * i32::from(x) + 1, y: 2 * i32::from(y) + 1 }
    }

    pub fn ahead(self, heading: Heading, half_steps: i32) -> Self {
        const EAST: [i32; 8] = [0, 1, 1, 1, 0, -1, -1, -1];
        let (east, north) = (EAST[heading.eighths()], EAST[heading.turned(2).eighths()]);
        Self { x: self.x + east * half_steps, y: self.y + north * half_steps }
    }

    /// The middle of its cell. An edge belongs to the cell above it or to its right.
    pub fn middle(self) -> Self {
        Self { x: self.x | 1, y: self.y | 1 }
    }
}

/// Why a bot cannot be run on a maze.
#[derive(Debug, thiserror::Error)]
pub enum Unsuited {
    #[error("a bot needs squares with thin walls, and this is a {0} maze")]
    Shape(Shape),
    #[error("a bot cannot be told of bridges, and this maze has some")]
    Bridges,
    #[error("too large: the limit for a bot is {MOST_CELLS_A_SIDE} cells a side")]
    TooLarge,
}

#[derive(Clone, Debug)]
pub struct Arena(Maze);

impl Arena {
    /// A run goes from the maze's start to any of its goals.
    pub fn new(maze: Maze) -> Result<Self, Unsuited> {
        let grid = maze.grid();
        Self::check(grid.shape(), grid.width(), grid.height())?;
        if grid.has_bridges() {
            return Err(Unsuited::Bridges);
        }
        Ok(Self(maze))
    }

    /// What can be told before a maze is carved.
    pub fn check(shape: Shape, width: u32, height: u32) -> Result<(), Unsuited> {
        match shape {
            Shape::Square if width.max(height) > MOST_CELLS_A_SIDE => Err(Unsuited::TooLarge),
            Shape::Square => Ok(()),
            _ => Err(Unsuited::Shape(shape)),
        }
    }

    pub(crate) fn start(&self) -> Spot {
        let (x, row) = self.0.grid().position(self.0.start());
        Spot::of_cell(x as u16, (self.height() - 1 - row) as u16)
    }

    pub fn maze(&self) -> &Maze {
        &self.0
    }

    pub fn width(&self) -> u32 {
        self.0.grid().width()
    }

    pub fn height(&self) -> u32 {
        self.0.grid().height()
    }

    /// Its area, in mazes of 16x16.
    pub fn classic_mazes(&self) -> f64 {
        f64::from(self.width() * self.height()) / 256.0
    }

    pub fn cell(&self, spot: Spot) -> Option<Cell> {
        let (x, y) = (u32::try_from(spot.x).ok()? / 2, u32::try_from(spot.y).ok()? / 2);
        self.0.grid().cell_at(x, self.height().checked_sub(y + 1)?)
    }

    pub fn is_goal(&self, spot: Spot) -> bool {
        self.cell(spot).is_some_and(|cell| self.0.is_goal(cell))
    }

    /// Whether a wall or a post stands there.
    pub fn is_blocked(&self, spot: Spot) -> bool {
        let before = match (spot.x % 2 == 0, spot.y % 2 == 0) {
            (true, true) => return true,
            (false, false) => return false,
            (true, false) => Spot { x: spot.x - 1, ..spot },
            (false, true) => Spot { y: spot.y - 1, ..spot },
        };
        let cells = self.cell(before).zip(self.cell(spot));
        !cells.is_some_and(|(a, b)| self.0.grid().has_passage(a, b))
    }

    /// How many of `most` half-steps can be taken before something is in the way.
    pub(crate) fn clear_ahead(&self, spot: Spot, heading: Heading, most: u64) -> u64 {
        let clear = (1..).take_while(|&steps| !self.is_blocked(spot.ahead(heading, steps)));
        clear.take(most.try_into().unwrap_or(usize::MAX)).count() as u64
    }
}
