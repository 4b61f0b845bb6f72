//! Why a maze could not be written.

use std::io;

use hedgerow_maze::Shape;

use super::Format;
#[cfg(feature = "pdf")]
use crate::book::error::BookError;

/// Why a maze or a book could not be written.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message explains its fields")]
pub enum WriteError {
    #[error(
        "the {format} format cannot hold a {shape} maze; these can: {}",
        Format::list(|other| other.holds(*shape))
    )]
    #[non_exhaustive]
    Unsuited { format: Format, shape: Shape },

    #[error(
        "too large: the limit for {} is {} {}, and this has {amount}",
        .limit.subject(), .limit.most(), .limit.unit()
    )]
    #[non_exhaustive]
    TooLarge { limit: Limit, amount: u64 },

    #[error("a cell's size must be from {least} to {most}")]
    CellSize { least: f64, most: f64 },

    #[error("a wall's width must be from {least} to {most}")]
    WallWidth { least: f64, most: f64 },

    #[error("walls {wall} wide leave no room in cells {cell:.1} wide")]
    WallsTooWide { wall: f64, cell: f64 },

    #[error("a PNG needs cells of 2 pixels or more, or of 1 for squares and tiles")]
    CellsTooSmall,

    #[error("a PNG of a pixel a tile has no room for heat, a title, bridges or a puzzle's things")]
    NoRoomInPixels,

    #[error("the way to draw belongs to another maze")]
    ForeignWay,

    #[error("a title is one line of text, and cannot hold {0:?}")]
    NotOneLine(char),

    #[error("the limit for a title is {most} characters")]
    LongLine { most: usize },

    #[cfg(feature = "pdf")]
    #[error(transparent)]
    Book(#[from] BookError),

    #[error("a plain way ignores things; ask for the solution")]
    WayIgnoresThings,

    #[error(
        "the maz format holds 16x16 or 32x32 cells, and this is {width}x{height}; num holds any size"
    )]
    MazSize { width: u32, height: u32 },

    #[error(
        "the blocks format holds only shut gates and one or two keys for each; these can hold this puzzle: {}",
        Format::list(|it| it.holds_things() && it != Format::Blocks)
    )]
    NotInBlocks,

    #[error("{0} is not text; use `write`")]
    NotText(Format),

    #[error("the maze was not read from a picture")]
    NoPicture,

    /// The picture to draw on could not be read again.
    #[error(transparent)]
    BadPicture(Box<dyn std::error::Error + Send + Sync>),

    #[error(
        "no font at hand has {0:?} (U+{code:04X})",
        code = u32::from(*.0)
    )]
    MissingGlyph(char),

    #[error("{0} needs the `{0}` feature of hedgerow-formats")]
    NotBuilt(Format),

    #[error(transparent)]
    Maze(#[from] hedgerow_maze::Error),

    #[error("the output failed")]
    Io(#[from] io::Error),

    #[error(
        "the {format} format cannot hold a puzzle's things, such as keys and ice; these can: {}",
        Format::list(Format::holds_things)
    )]
    #[non_exhaustive]
    NoThings { format: Format },

    #[error(
        "the {format} format cannot hold bridges; these can: {}",
        Format::list(Format::holds_bridges)
    )]
    #[non_exhaustive]
    NoBridges { format: Format },
}

/// A ceiling on some size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Limit {
    /// The cells of a picture.
    DrawnCells,
    /// The pixels of a PNG that is drawn.
    PngPixels,
    /// Its longer side.
    PngSide,
    /// The longer side of a PNG of a pixel a tile.
    AnyPngSide,
    /// The longer side of a PDF's page, in millimetres.
    PdfSide,
}

impl Limit {
    /// The most that it allows.
    pub fn most(self) -> u64 {
        match self {
            Self::DrawnCells => 1 << 22,
            Self::PngPixels => 1 << 27,
            Self::PngSide => 65_535,
            Self::AnyPngSide => i32::MAX as u64,
            Self::PdfSide => 5080,
        }
    }

    pub(crate) fn check(self, amount: u64) -> Result<(), WriteError> {
        if amount > self.most() {
            Err(WriteError::TooLarge { limit: self, amount })
        } else {
            Ok(())
        }
    }

    fn subject(self) -> &'static str {
        match self {
            Self::DrawnCells => "a picture",
            Self::PngPixels | Self::PngSide => "a PNG",
            Self::AnyPngSide => "any PNG",
            Self::PdfSide => "a PDF page",
        }
    }

    fn unit(self) -> &'static str {
        match self {
            Self::DrawnCells => "cells",
            Self::PngPixels => "pixels",
            Self::PngSide | Self::AnyPngSide => "pixels a side",
            Self::PdfSide => "mm a side",
        }
    }
}
