//! What the caller knows that the file does not say.

use super::ReadError;
use crate::names::names;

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
    /// The format, where the content misleads.
    pub format: Option<InputFormat>,
}

/// What is wall in a file that does not make it plain.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Wall {
    /// In text, each of these characters is a whole tile of wall. For a Tiled map, these are tile
    /// numbers with commas between.
    Symbols(String),
    /// In a picture, the walls are darker than the floor.
    Dark,
    /// In a picture, the walls are lighter than the floor.
    Light,
}

impl ReadOptions {
    /// The symbols that were named as walls, for a file that is not a picture.
    pub(crate) fn wall_symbols(&self) -> Result<Option<&str>, ReadError> {
        match &self.wall {
            None => Ok(None),
            Some(Wall::Symbols(symbols)) => Ok(Some(symbols)),
            Some(_) => Err(ReadError::unclear(
                "this is no picture, so --wall takes the symbols that are walls",
            )),
        }
    }
}

/// A format that can be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum InputFormat {
    /// Text in which each character, or each field of a table, is a wall or a floor.
    Blocks,
    /// Text in which walls are lines between cells.
    Lines,
    /// A micromouse maze: text, binary `.maz` or `.num`.
    Mouse,
    /// A Moving AI map.
    Map,
    /// A TMX map from the Tiled editor, with its layers in CSV.
    Tiled,
    /// A picture, whose grid is to be found.
    Picture,
    /// A picture in which each pixel is a tile.
    Pixels,
    /// Hedgerow's JSON.
    Json,
    /// Hedgerow's compact binary.
    Hrm,
    /// A maze's code.
    Code,
}

names!(InputFormat as "input format" {
    Blocks = "blocks",
    Lines = "lines",
    Mouse = "mouse",
    Map = "map",
    Tiled = "tiled",
    Picture = "picture",
    Pixels = "pixels",
    Json = "json",
    Hrm = "hrm",
    Code = "code",
});
