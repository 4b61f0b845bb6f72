//! The formats that are read.

use crate::names::names;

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
    /// A TMX map from the Tiled editor.
    Tiled,
    /// A picture, whose grid is to be found.
    Picture,
    /// A picture in which each pixel is a tile.
    Pixels,
    /// Hedgerow's JSON, or another with a matrix in it.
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
