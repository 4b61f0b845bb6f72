//! The two ways in which a picture draws the walls of a square grid.

use hedgerow_maze::Grid;

use super::bitmap::{Bitmap, Spot};
use super::fences::Fences;
use super::placement::{Axis, Placement};
use crate::ReadError;

pub(crate) enum Walls {
    Lines(Fences),
    Tiles(Bitmap),
}

impl Walls {
    pub fn openings(&self) -> Vec<Vec<Spot>> {
        match self {
            Self::Lines(fences) => fences.openings(),
            Self::Tiles(tiles) => tiles.openings(),
        }
    }

    pub fn to_grid(&self) -> Result<Grid, ReadError> {
        match self {
            Self::Lines(fences) => fences.to_grid(),
            Self::Tiles(tiles) => tiles.to_grid(),
        }
    }

    /// Walls as thick as the corridors are wide are blocks, and so each is a tile.
    pub fn of_lines(fences: Fences, placement: Placement) -> (Self, Placement) {
        let excess = (placement.clear - 0.5).abs();
        if excess > 0.055 {
            return (Self::Lines(fences), placement);
        }
        let (width, height) = (fences.width(), fences.height());
        let tiles = Bitmap::from_fn(2 * width + 1, 2 * height + 1, |x, y| match (x % 2, y % 2) {
            (1, 1) => false,
            (1, _) => fences.above.is_wall(x / 2, y / 2),
            (_, 1) => fences.left.is_wall(x / 2, y / 2),
            _ => true,
        });
        let halved = |axis: Axis| Axis {
            origin: axis.at(-0.25),
            pitch: axis.pitch / 2.0,
            cells: 2 * axis.cells + 1,
        };
        (
            Self::Tiles(tiles),
            Placement {
                across: halved(placement.across),
                down: halved(placement.down),
                clear: 1.0,
            },
        )
    }
}
