//! What the caller knows that the file does not say.

use std::path::PathBuf;

use hedgerow_maze::Point;

use crate::{Advice, Cause, InputFormat, Legend, ReadError};

/// Settles what a file leaves unclear, or overrides what it says.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct ReadOptions {
    /// The start, as column and row from the top left.
    pub start: Option<(u32, u32)>,
    /// The goal, as column and row from the top left.
    pub goal: Option<(u32, u32)>,
    /// What is wall.
    pub wall: Option<Wall>,
    /// What the symbols of a typed maze stand for.
    pub legend: Legend,
    /// The format, where the content misleads.
    pub format: Option<InputFormat>,
    /// In a picture, the pixel at which to start, from the top left as a viewer shows it.
    pub from: Option<(u32, u32)>,
    /// In a picture, the pixel at which to end.
    pub to: Option<(u32, u32)>,
    /// The folder that the file is in, from which a Tiled map's tile sets and templates are found.
    /// Without it, no other file is opened.
    pub folder: Option<PathBuf>,
}

/// What is wall in a file that does not make it plain.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Wall {
    /// In text, each of these characters is a whole tile of wall, or else the number is. For a Tiled map, these are tile
    /// numbers with commas between.
    Symbols(String),
    /// In a picture, the walls are darker than the floor.
    Dark,
    /// In a picture, the walls are lighter than the floor.
    Light,
}

impl ReadOptions {
    /// The middles of the pixels `from` and `to`.
    pub(super) fn pixel_ends(&self) -> [Option<Point>; 2] {
        let middle = |(x, y): (u32, u32)| Point::new(f64::from(x) + 0.5, f64::from(y) + 0.5);
        [self.from.map(middle), self.to.map(middle)]
    }

    /// The symbols that were named as walls, for a file that is not a picture.
    pub(super) fn wall_symbols(&self) -> Result<Option<&str>, ReadError> {
        match &self.wall {
            None => Ok(None),
            Some(Wall::Symbols(symbols)) => Ok(Some(symbols)),
            Some(_) => {
                Err(ReadError::unclear(Cause::NoShades).advising(Advice::WallSymbols(Vec::new())))
            }
        }
    }
}
