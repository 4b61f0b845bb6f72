//! The two ways in which a picture draws the walls of a square grid.

use hedgerow_maze::Grid;

use super::bitmap::{Bitmap, Spot};
use super::fences::Fences;
use super::placement::Placement;
use crate::ReadError;

pub(super) enum Walls {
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

    pub fn of_lines(fences: Fences, placement: Placement) -> (Self, Placement) {
        match placement.as_tiles() {
            Some(placement) => (Self::Tiles(fences.to_tiles()), placement),
            None => (Self::Lines(fences), placement),
        }
    }
}
