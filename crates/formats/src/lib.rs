//! Read and write mazes as text, JSON, game maps, pictures, SVG and PDF.
//!
//! ```
//! use hedgerow_formats::{Format, Style, read, to_string};
//! use hedgerow_maze::{Recipe, Shape};
//!
//! let maze = Recipe::new(Shape::Square, 12, 6).with_seed(7).build()?;
//! let text = to_string(&maze, Format::Box, &Style::default().with_solution())?;
//! println!("{text}");
//! assert_eq!(read(text.as_bytes())?.into_maze(), maze);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! - [`read()`] tells the format from the content.
//! - [`write()`] and [`to_string`] take a [`Format`] and a [`Style`].
//! - [`write_board`] and [`Reading::into_board`] do the same for a maze with keys, ice and other things.
//! - A `Book` describes mazes and their answers for print, and the module `book` makes them.
//!
//! Three features are on by default: `pictures` reads pictures, `png` writes PNG, and `pdf` writes
//! pages and books.
#![warn(missing_docs)]

#[cfg(feature = "pdf")]
pub mod book;
mod draw;
mod hrm;
mod json;
mod legend;
mod names;
mod read;
mod write;

#[cfg(feature = "pdf")]
pub use book::{Book, Contents, PageSize, Puzzle, Warning, Words};
pub use draw::Colour;
pub use hedgerow_maze;
pub use json::place_in_json;
pub use legend::sketch_legend;
pub use names::ParseError;
#[cfg(feature = "pictures")]
pub use read::PictureFormat;
pub use read::Tracing;
#[cfg(feature = "svg")]
pub use read::check_svg;
pub use read::{
    Advice, Cause, Costly, DataCause, EndCause, InputFormat, Legend, LegendError, OutlineCause,
    PictureCause, ReadError, ReadErrorKind, ReadOptions, Reading, Scenario, StoredCause, TextCause,
    TiledCause, UnreadFormat, Wall, Which, check_beginning, json_lines, read, read_outline,
    read_pixels, read_scenarios, read_with,
};
#[cfg(feature = "png")]
pub use write::{FontFile, Fonts, Letters};
pub use write::{
    Format, Limit, Paper, Style, TILE_SET_PNG, WriteError, board_to_svg, to_string, to_svg, write,
    write_board,
};
