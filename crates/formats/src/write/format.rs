//! The formats that can be written, and what each can hold.

use std::fmt;
use std::str::FromStr;

use hedgerow_maze::Shape;

use super::{Style, WriteError};
use crate::draw;

/// A way to write a maze.
///
/// ```
/// use hedgerow_formats::Format;
/// use hedgerow_maze::Shape;
///
/// assert_eq!(Format::from_extension("SVG"), Some(Format::Svg));
/// assert!(!"csv".parse::<Format>()?.holds(Shape::Hex));
/// # Ok::<(), hedgerow_formats::WriteError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// Box-drawing characters; for tiles, full blocks.
    #[default]
    Box,
    /// `+--+`; for tiles, `##`.
    Ascii,
    /// A `#` for each wall tile. A thin wall becomes a tile, which doubles the size.
    Blocks,
    /// Cells and passages, as one object on one line.
    Json,
    /// Tiles, with 1 for a wall and 0 for a floor.
    Csv,
    /// A Moving AI map.
    Map,
    /// Micromouse text, with `o` posts and a closed border.
    Mouse,
    /// A TMX map for the Tiled editor, with the start and the goals as objects.
    Tiled,
    /// A vector picture, measured in millimetres.
    Svg,
    /// A picture. It needs the `png` feature.
    Png,
    /// A page to print. It needs the `pdf` feature.
    Pdf,
    /// The walls, a bit each.
    Hrm,
    /// The maze's code, on one line.
    Code,
}

impl Format {
    /// Every format. Later releases may add more.
    pub const ALL: &'static [Self] = &[
        Self::Box,
        Self::Ascii,
        Self::Blocks,
        Self::Json,
        Self::Csv,
        Self::Map,
        Self::Mouse,
        Self::Tiled,
        Self::Svg,
        Self::Png,
        Self::Pdf,
        Self::Hrm,
        Self::Code,
    ];

    /// The name used on the command line, which `parse` reads back.
    pub fn name(self) -> &'static str {
        match self {
            Self::Box => "box",
            Self::Ascii => "ascii",
            Self::Blocks => "blocks",
            Self::Json => "json",
            Self::Csv => "csv",
            Self::Map => "map",
            Self::Mouse => "mouse",
            Self::Tiled => "tiled",
            Self::Svg => "svg",
            Self::Png => "png",
            Self::Pdf => "pdf",
            Self::Hrm => "hrm",
            Self::Code => "code",
        }
    }

    /// The format that a file name's extension, given without its dot, stands for.
    pub fn from_extension(extension: &str) -> Option<Self> {
        match extension.to_ascii_lowercase().as_str() {
            "txt" => Some(Self::Box),
            "jsonl" | "ndjson" => Some(Self::Json),
            "tmx" => Some(Self::Tiled),
            name => name.parse().ok(),
        }
    }

    /// Whether it is bytes rather than text.
    pub fn is_binary(self) -> bool {
        matches!(self, Self::Png | Self::Pdf | Self::Hrm)
    }

    /// Whether it can hold mazes of this shape.
    pub fn holds(self, shape: Shape) -> bool {
        match self {
            Self::Json | Self::Svg | Self::Png | Self::Pdf | Self::Hrm | Self::Code => true,
            Self::Mouse => shape == Shape::Square,
            _ => matches!(shape, Shape::Square | Shape::Tiles),
        }
    }

    /// Makes the checks that need only a maze's shape and size, so that a caller can refuse
    /// before it carves. [`write`](crate::write()) makes them too.
    pub fn check(
        self,
        shape: Shape,
        (width, height): (u32, u32),
        style: &Style,
    ) -> Result<(), WriteError> {
        if !self.holds(shape) {
            return Err(WriteError::Unsuited { format: self, shape });
        }
        style.check()?;
        let cells = u64::from(width) * u64::from(height);
        match self {
            Self::Png if style.is_a_pixel_a_tile(shape, cells) => style.check_for_pixels(),
            Self::Svg | Self::Png | Self::Pdf => draw::check_size(shape, cells),
            _ => Ok(()),
        }
    }

    pub(super) fn list(wanted: impl Fn(Self) -> bool) -> String {
        let names = Self::ALL.iter().filter(|&&format| wanted(format)).map(|format| format.name());
        names.collect::<Vec<_>>().join(", ")
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Format {
    type Err = WriteError;

    fn from_str(name: &str) -> Result<Self, WriteError> {
        let found = Self::ALL.iter().find(|known| known.name().eq_ignore_ascii_case(name));
        found.copied().ok_or_else(|| {
            let choices = Self::list(|_| true);
            WriteError::bad_option(format!("there is no format {name:?}; choose from {choices}"))
        })
    }
}
