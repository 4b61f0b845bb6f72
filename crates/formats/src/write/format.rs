//! The formats that can be written, and what each can hold.

use hedgerow_maze::Shape;

use crate::names::names;

/// A way to write a maze.
///
/// ```
/// use hedgerow_formats::Format;
/// use hedgerow_maze::Shape;
///
/// assert_eq!(Format::from_extension("SVG"), Some(Format::Svg));
/// assert!(!"csv".parse::<Format>()?.holds(Shape::Hex));
/// # Ok::<(), hedgerow_formats::ParseError>(())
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
    /// A micromouse maze of 16x16 or 32x32, a byte a cell. It marks no ends.
    Maz,
    /// A micromouse maze, as lines of `x y N E S W`. It marks no ends.
    Num,
}

names!(Format as "format" {
    Box = "box",
    Ascii = "ascii",
    Blocks = "blocks",
    Json = "json",
    Csv = "csv",
    Map = "map",
    Mouse = "mouse",
    Tiled = "tiled",
    Svg = "svg",
    Png = "png",
    Pdf = "pdf",
    Hrm = "hrm",
    Code = "code",
    Maz = "maz",
    Num = "num",
});

impl Format {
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
        matches!(self, Self::Png | Self::Pdf | Self::Hrm | Self::Maz)
    }

    /// Whether it can hold mazes of this shape.
    pub fn holds(self, shape: Shape) -> bool {
        match self {
            Self::Json | Self::Svg | Self::Png | Self::Pdf | Self::Hrm | Self::Code => true,
            Self::Mouse | Self::Maz | Self::Num => shape == Shape::Square,
            _ => matches!(shape, Shape::Square | Shape::Tiles),
        }
    }

    /// Whether it can hold bridges.
    pub fn holds_bridges(self) -> bool {
        self.holds(Shape::Cube)
    }

    /// Whether it can hold a puzzle's things. [`Blocks`](Self::Blocks) holds only keys and their gates.
    pub fn holds_things(self) -> bool {
        use Format::{Ascii, Blocks, Box, Code, Json, Pdf, Png, Svg, Tiled};
        matches!(self, Box | Ascii | Blocks | Json | Tiled | Svg | Png | Pdf | Code)
    }

    pub(super) fn list(wanted: impl Fn(Self) -> bool) -> String {
        let names = Self::ALL.iter().filter(|&&format| wanted(format)).map(|format| format.name());
        names.collect::<Vec<_>>().join(", ")
    }
}
