//! What the caller knows that the file does not say.

use std::fmt;
use std::str::FromStr;

use super::ReadError;

/// Settles what a file leaves unclear, or overrides what it says.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReadOptions {
    /// The start, as column and row from the top left.
    pub start: Option<(u32, u32)>,
    /// The goal, as column and row from the top left.
    pub goal: Option<(u32, u32)>,
    /// Every character that is a wall in block text; for a picture, `dark` or `light`.
    pub wall: Option<String>,
    /// The format, where the content misleads.
    pub format: Option<InputFormat>,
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
    /// A picture, whose grid is to be found.
    Picture,
    /// A picture in which each pixel is a tile.
    Pixels,
    /// Hedgerow's JSON.
    Json,
    /// Hedgerow's compact binary.
    Hrm,
}

impl InputFormat {
    /// Every format.
    pub const ALL: &[Self] = &[
        Self::Blocks,
        Self::Lines,
        Self::Mouse,
        Self::Map,
        Self::Picture,
        Self::Pixels,
        Self::Json,
        Self::Hrm,
    ];

    /// The name that [`FromStr`] accepts.
    pub fn name(self) -> &'static str {
        match self {
            Self::Blocks => "blocks",
            Self::Lines => "lines",
            Self::Mouse => "mouse",
            Self::Map => "map",
            Self::Picture => "picture",
            Self::Pixels => "pixels",
            Self::Json => "json",
            Self::Hrm => "hrm",
        }
    }
}

impl fmt::Display for InputFormat {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.name())
    }
}

impl FromStr for InputFormat {
    type Err = ReadError;

    fn from_str(name: &str) -> Result<Self, ReadError> {
        let known = Self::ALL.iter().find(|format| format.name().eq_ignore_ascii_case(name));
        known.copied().ok_or_else(|| {
            let names: Vec<_> = Self::ALL.iter().map(|format| format.name()).collect();
            ReadError::unrecognised(format!("no format is named {name}; try {}", names.join(", ")))
        })
    }
}
