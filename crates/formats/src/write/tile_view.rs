//! A maze of squares or tiles seen as tiles, one at a time, so that writers need no copy of it.

use std::borrow::Cow;
use std::io::{self, Write};

use hedgerow_maze::{Cell, Maze, Shape, Way};

/// A tile's column and row.
pub(super) type Spot = (u32, u32);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Tile {
    Wall,
    Floor,
    Way,
    Start,
    Goal,
}

/// Thin walls become tiles of their own: cell `x, y` is tile `2x + 1, 2y + 1`. Whatever lies
/// outside an outline is wall, so that no way leads round the maze.
pub(super) struct TileView<'a> {
    pub width: u32,
    pub height: u32,
    pub maze: &'a Maze,
    walls: Walls<'a>,
    openings: Vec<Spot>,
    /// A bit a tile, or nothing if there is no way to show.
    way: Vec<u64>,
}

enum Walls<'a> {
    Tiles(Cow<'a, [u64]>),
    Squares(Cow<'a, [u64]>),
    Outlined,
}

impl<'a> TileView<'a> {
    /// With the border closed.
    pub fn closed(maze: &'a Maze) -> Self {
        let grid = maze.grid();
        let doubled = (2 * grid.width() + 1, 2 * grid.height() + 1);
        let (walls, (width, height)) = match grid.shape() {
            Shape::Tiles => (Walls::Tiles(grid.to_bits()), (grid.width(), grid.height())),
            _ if grid.is_outlined() => (Walls::Outlined, doubled),
            _ => (Walls::Squares(grid.to_bits()), doubled),
        };
        Self { width, height, maze, walls, openings: Vec::new(), way: Vec::new() }
    }

    /// With the border open beside the ends. An outline stays closed: read back as text, it would
    /// otherwise have a short cut round the outside.
    pub fn new(maze: &'a Maze) -> Self {
        let mut view = Self::closed(maze);
        if matches!(view.walls, Walls::Squares(_)) {
            let middles = maze.openings().into_iter().map(|side| side.stroke.at(0.5));
            view.openings = middles.map(|at| ((2.0 * at.x) as u32, (2.0 * at.y) as u32)).collect();
        }
        view
    }

    pub fn with_way(self, way: Option<&Way>) -> Self {
        self.with_cells(way.map_or(&[], Way::cells))
    }

    /// With a way through these cells, which may come back on itself.
    pub fn with_cells(mut self, cells: &[Cell]) -> Self {
        let Some(&first) = cells.first() else { return self };
        let mut bits = vec![0; self.index((0, self.height)).div_ceil(64) as usize];
        let mut last = self.spot(first);
        for spot in cells.iter().map(|&cell| self.spot(cell)) {
            let door = (last.0.midpoint(spot.0), last.1.midpoint(spot.1));
            for index in [spot, if self.is_thin() { door } else { spot }].map(|it| self.index(it)) {
                bits[(index / 64) as usize] |= 1 << (index % 64);
            }
            last = spot;
        }
        self.way = bits;
        self
    }

    pub fn is_thin(&self) -> bool {
        !matches!(self.walls, Walls::Tiles(_))
    }

    pub fn spot(&self, cell: Cell) -> Spot {
        let (x, y) = self.maze.grid().position(cell);
        if self.is_thin() { (2 * x + 1, 2 * y + 1) } else { (x, y) }
    }

    #[inline]
    pub fn is_wall(&self, x: u32, y: u32) -> bool {
        match &self.walls {
            Walls::Tiles(floor) => !bit(floor, self.index((x, y))),
            _ if x == 0 || y == 0 || x + 1 == self.width || y + 1 == self.height => {
                !self.openings.contains(&(x, y))
            }
            _ if (x | y) & 1 == 0 => true,
            Walls::Squares(open) => {
                let cell = u64::from((y - 1) / 2 * (self.width / 2) + (x - 1) / 2);
                x % 2 != y % 2 && !bit(open, 2 * cell + u64::from(x % 2))
            }
            Walls::Outlined => {
                let grid = self.maze.grid();
                let either_side =
                    grid.cell_at((x - 1) / 2, (y - 1) / 2).zip(grid.cell_at(x / 2, y / 2));
                !either_side.is_some_and(|(a, b)| a == b || grid.has_passage(a, b))
            }
        }
    }

    #[inline]
    pub fn is_on_way(&self, x: u32, y: u32) -> bool {
        bit(&self.way, self.index((x, y)))
    }

    #[inline]
    pub fn tile(&self, x: u32, y: u32) -> Tile {
        if self.is_wall(x, y) {
            return Tile::Wall;
        }
        let cell = match self.is_thin() {
            true => (x & y & 1 == 1).then(|| y / 2 * (self.width / 2) + x / 2),
            false => Some(y * self.width + x),
        };
        match cell {
            Some(cell) if cell == self.maze.start() => Tile::Start,
            Some(cell) if self.maze.is_goal(cell) => Tile::Goal,
            _ if self.is_on_way(x, y) => Tile::Way,
            _ => Tile::Floor,
        }
    }

    /// Writes a line for each row, holding `text(x, y)` for each tile.
    pub fn print(
        &self,
        out: &mut impl Write,
        text: impl Fn(u32, u32) -> &'static str,
    ) -> io::Result<()> {
        for y in 0..self.height {
            for x in 0..self.width {
                match text(x, y).as_bytes() {
                    // A copy of known length needs no call.
                    &[byte] => out.write_all(&[byte])?,
                    bytes => out.write_all(bytes)?,
                }
            }
            out.write_all(b"\n")?;
        }
        Ok(())
    }

    fn index(&self, (x, y): Spot) -> u64 {
        u64::from(y) * u64::from(self.width) + u64::from(x)
    }
}

#[inline]
fn bit(words: &[u64], index: u64) -> bool {
    words.get((index / 64) as usize).is_some_and(|word| word >> (index % 64) & 1 == 1)
}
