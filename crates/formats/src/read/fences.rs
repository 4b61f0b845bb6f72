//! A rectangle of cells with thin walls between and around them.

use hedgerow_maze::{Grid, Shape};

use super::bitmap::{Bitmap, Spot, checked_size, join_neighbours};
use crate::ReadError;
use crate::read::error::refusal;

pub(super) struct Fences {
    /// The wall above each cell, with one more row for the bottom border.
    pub above: Bitmap,
    /// The wall left of each cell, with one more column for the right border.
    pub left: Bitmap,
}

impl Fences {
    pub fn from_fn(
        width: usize,
        height: usize,
        above: impl FnMut(u32, u32) -> bool,
        left: impl FnMut(u32, u32) -> bool,
    ) -> Result<Self, ReadError> {
        let (width, height) = checked_size(width as u64, height as u64)?;
        Ok(Self {
            above: Bitmap::from_fn(width, height + 1, above),
            left: Bitmap::from_fn(width + 1, height, left),
        })
    }

    pub fn width(&self) -> u32 {
        self.above.width
    }

    pub fn height(&self) -> u32 {
        self.left.height
    }

    /// The cell inside each gap of the border. A corner that is open both ways comes twice.
    pub fn border_gaps(&self) -> Vec<Spot> {
        let (width, height) = (self.width(), self.height());
        let top = (0..width).filter(|&x| !self.above.is_wall(x, 0)).map(|x| (x, 0));
        let left = (0..height).filter(|&y| !self.left.is_wall(0, y)).map(|y| (0, y));
        let right = (0..height).filter(|&y| !self.left.is_wall(width, y)).map(|y| (width - 1, y));
        let bottom =
            (0..width).filter(|&x| !self.above.is_wall(x, height)).map(|x| (x, height - 1));
        top.chain(left).chain(right).chain(bottom).collect()
    }

    /// The gaps in the border in reading order, each as the cells just inside it.
    pub fn openings(&self) -> Vec<Vec<Spot>> {
        let mut gaps = self.border_gaps();
        gaps.sort_by_key(|&(x, y)| (y, x));
        // Only in the smallest mazes are two gaps side by side more than one wide opening.
        if gaps.len() == 2 && self.width().max(self.height()) <= 3 {
            return gaps.into_iter().map(|gap| vec![gap]).collect();
        }
        join_neighbours(gaps, |a, b| self.are_joined(a, b))
    }

    /// Whether there is no wall between two cells that are side by side.
    pub fn are_joined(&self, a: Spot, b: Spot) -> bool {
        let (x, y) = a.max(b);
        !if a.0 == b.0 { self.above.is_wall(x, y) } else { self.left.is_wall(x, y) }
    }

    /// How many of the places for a wall have none.
    pub fn gap_count(&self) -> u64 {
        self.above.floor_count() + self.left.floor_count()
    }

    /// Whether the border goes round every cell, but for a few openings. An outline lacks corners.
    pub fn is_rectangle(&self) -> bool {
        let mut gaps = self.border_gaps();
        let count = gaps.len();
        gaps.sort_unstable();
        gaps.dedup();
        count <= 2 || count <= 6 && gaps.len() == count
    }

    /// Squared paper and tables have a wall nearly everywhere, and a frame nearly nowhere.
    pub fn is_maze(&self) -> bool {
        let cells = u64::from(self.width()) * u64::from(self.height());
        (cells * 2 / 3..=cells * 5 / 3).contains(&self.gap_count())
    }

    /// With a tile for each cell, wall and post.
    pub fn to_tiles(&self) -> Bitmap {
        Bitmap::from_fn(2 * self.width() + 1, 2 * self.height() + 1, |x, y| match (x % 2, y % 2) {
            (1, 1) => false,
            (1, _) => self.above.is_wall(x / 2, y / 2),
            (_, 1) => self.left.is_wall(x / 2, y / 2),
            _ => true,
        })
    }

    pub fn to_grid(&self) -> Result<Grid, ReadError> {
        let mut grid = Grid::new(Shape::Square, self.width(), self.height()).map_err(refusal)?;
        self.open_passages(&mut grid);
        Ok(grid)
    }

    pub fn open_passages(&self, grid: &mut Grid) {
        let mut open = |a: Spot, b: Spot| {
            if let (Some(a), Some(b)) = (grid.cell_at(a.0, a.1), grid.cell_at(b.0, b.1)) {
                grid.open(a, b).expect("cells side by side are neighbours");
            }
        };
        for y in 0..self.height() {
            for x in 0..self.width() {
                if x > 0 && !self.left.is_wall(x, y) {
                    open((x - 1, y), (x, y));
                }
                if y > 0 && !self.above.is_wall(x, y) {
                    open((x, y - 1), (x, y));
                }
            }
        }
    }
}
