//! The walls of a map, as its tiles and objects add them.

use super::cause::TiledCause;
use super::shape::Shape;
use crate::ReadError;
use crate::read::bitmap::{Bitmap, Spot};

pub(super) struct Walls {
    pub tiles: Bitmap,
    /// Tiles between which an object passes without covering either, and its line in the file.
    /// An object that covers nothing has the same tile twice.
    slivers: Vec<([Spot; 2], usize)>,
}

impl Walls {
    pub fn new((width, height): Spot) -> Self {
        Self { tiles: Bitmap::new(width, height), slivers: Vec::new() }
    }

    pub fn add(&mut self, (x, y): Spot) {
        self.tiles.add(x, y, true);
    }

    pub fn add_object(&mut self, shape: &Shape, line: usize) {
        let (width, height) = (self.tiles.width, self.tiles.height);
        let size = (width, height);
        if shape.tiles(size).map(|spot| self.add(spot)).count() == 0 {
            let [across, down] = shape.reach();
            // One that runs round the edge of the map is in nobody's way.
            let is_off = |[low, high]: [f64; 2], count| high < 0.5 || low > f64::from(count) - 0.5;
            let middle =
                shape.middle(size).filter(|_| !is_off(across, width) && !is_off(down, height));
            self.slivers.extend(middle.map(|spot| ([spot; 2], line)));
        }
        let transposed = shape.transposed();
        let across = shape.slivers(size).map(|(x, y)| [(x, y), (x + 1, y)]);
        let down = transposed.slivers((height, width)).map(|(y, x)| [(x, y), (x, y + 1)]);
        let is_open = |pair: &[Spot; 2]| is_floor(&self.tiles, pair);
        self.slivers.extend(across.chain(down).filter(is_open).map(|pair| (pair, line)));
    }

    pub fn sliver_count(&self) -> usize {
        self.slivers.len()
    }

    /// A maze of tiles cannot hold a wall between two floors, and a way would go through it.
    pub fn check(&self) -> Result<(), ReadError> {
        match self.slivers.iter().find(|(pair, _)| is_floor(&self.tiles, pair)) {
            Some(&([(x, y), _], line)) => {
                Err(ReadError::unrecognised(TiledCause::ThinWall(x, y)).at_line(line))
            }
            None => Ok(()),
        }
    }
}

fn is_floor(tiles: &Bitmap, spots: &[Spot]) -> bool {
    spots.iter().all(|&(x, y)| !tiles.is_wall(x, y))
}
