//! What would let a file be read.

use std::fmt;

/// The [`ReadOptions`](crate::ReadOptions) that would settle a [`ReadError`](crate::ReadError).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Advice {
    /// Give `start`.
    Start,
    /// Give `goal`.
    Goal,
    /// Give `start` and `goal`.
    StartAndGoal,
    /// Give `from` and `to`, in a picture's pixels.
    Pixels,
    /// Give `wall` the symbols that are walls. Each of these would do, and none holds a control
    /// character. There may be none to suggest.
    WallSymbols(Vec<String>),
    /// Give a `legend` that says what each of these symbols is. None holds a control character.
    Legend(Vec<String>),
    /// Give `wall` the numbers of a Tiled map's wall tiles.
    WallTiles,
    /// Give `wall` as dark or light.
    WallShade,
    /// Give `format` as pixels, if each pixel is a tile.
    PixelATile,
}

impl fmt::Display for Advice {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Self::Start => "choose the start",
            Self::Goal => "choose the goal",
            Self::StartAndGoal => "choose the start and the goal",
            Self::Pixels => "point out the start and the goal",
            Self::WallSymbols(_) => "say which symbols are walls",
            Self::Legend(_) => "say what each symbol stands for",
            Self::WallTiles => "say which tiles are walls",
            Self::WallShade => "say whether they are dark or light",
            Self::PixelATile => "if each pixel is a tile, say so",
        })
    }
}
