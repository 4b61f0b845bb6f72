//! Writing a maze in any format.

mod check;
mod error;
#[cfg(feature = "png")]
pub(crate) mod fonts;
mod format;
mod lettered;
mod mouse;
#[cfg(feature = "pdf")]
pub(crate) mod pdf;
#[cfg(feature = "png")]
mod pixels;
#[cfg(feature = "png")]
mod png;
#[cfg(feature = "png")]
mod png_stream;
mod style;
mod svg;
mod text;
mod tile_view;
mod tiled;

use std::io::{BufWriter, Write};

use hedgerow_maze::Maze;
use hedgerow_maze::puzzle::{Board, Solution};

use crate::draw::Subject;

pub use error::{Limit, WriteError};
#[cfg(feature = "png")]
pub use fonts::{FontFile, Fonts, Letters};
pub use format::Format;
#[cfg(feature = "pdf")]
pub(crate) use style::THICKEST_WALL;
#[cfg(feature = "pdf")]
pub(crate) use style::check_title;
pub use style::{Paper, Style};
pub use svg::to_svg;
use tile_view::TileView;
pub use tiled::TILE_SET_PNG;

const BUFFER_BYTES: usize = 1 << 16;

/// Writes a maze. The output is buffered here, and text streams, so it needs no copy of the maze.
///
/// ```
/// use hedgerow_formats::{Format, Style, write};
/// use hedgerow_maze::{Recipe, Shape};
///
/// let maze = Recipe::new(Shape::Tiles, 21, 11).build()?;
/// write(&maze, Format::Csv, &Style::default(), std::io::stdout())?;
/// # Ok::<(), hedgerow_formats::WriteError>(())
/// ```
pub fn write(
    maze: &Maze,
    format: Format,
    style: &Style,
    mut out: impl Write,
) -> Result<(), WriteError> {
    write_buffered(Subject::plain(maze), format, style, &mut out)
}

/// A maze in any format that is not [binary](Format::is_binary).
///
/// ```
/// use hedgerow_formats::{Format, Style, to_string};
/// use hedgerow_maze::{Recipe, Shape};
///
/// let maze = Recipe::new(Shape::Square, 3, 1).build()?;
/// let text = to_string(&maze, Format::Blocks, &Style::default().with_solution())?;
/// assert!(text.contains("S...E"));
/// # Ok::<(), hedgerow_formats::WriteError>(())
/// ```
pub fn to_string(maze: &Maze, format: Format, style: &Style) -> Result<String, WriteError> {
    if format.is_binary() {
        return Err(WriteError::NotText(format));
    }
    let mut bytes = Vec::new();
    write(maze, format, style, &mut bytes)?;
    Ok(String::from_utf8(bytes).expect("every text format is UTF-8"))
}

/// Writes a maze with its things. Without any, it is [`write`](crate::write()).
///
/// A format that cannot [hold things](Format::holds_things) refuses them. A drawing has the rule
/// under it, or with [`Style::solution`], a way of the fewest moves and its directions.
///
/// ```
/// use hedgerow_formats::{Format, Style, write_board};
/// use hedgerow_maze::puzzle::{Genre, Order};
///
/// let board = Order::new(Genre::Levers).with_difficulty(2).make()?;
/// write_board(&board, Format::Box, &Style::default(), std::io::stdout())?;
/// assert!(write_board(&board, Format::Csv, &Style::default(), std::io::stdout()).is_err());
/// # Ok::<(), hedgerow_formats::WriteError>(())
/// ```
pub fn write_board(
    board: &Board,
    format: Format,
    style: &Style,
    mut out: impl Write,
) -> Result<(), WriteError> {
    let answer = checked_answer(board, format, style)?;
    write_buffered(Subject::puzzle(board, answer.as_ref()), format, style, &mut out)
}

/// A maze with its things as SVG. Like [`to_svg`], it brings in no other format.
pub fn board_to_svg(board: &Board, style: &Style) -> Result<String, WriteError> {
    let answer = checked_answer(board, Format::Svg, style)?;
    svg::draw(Subject::puzzle(board, answer.as_ref()), style)
}

/// Checks that the board can be written so, and solves it if the style shows the solution.
fn checked_answer(
    board: &Board,
    format: Format,
    style: &Style,
) -> Result<Option<Solution>, WriteError> {
    if board.things().is_empty() {
        return Ok(None);
    }
    let grid = board.maze().grid();
    let size = (grid.width(), grid.height());
    format.check_for_things()?;
    format.check(grid.shape(), size, style)?;
    if style.way.is_some() {
        return Err(WriteError::WayIgnoresThings);
    }
    if format == Format::Png && style.is_a_pixel_a_tile(grid.shape(), size) {
        return Err(WriteError::NoRoomInPixels);
    }
    Ok(if style.solution { board.solve()? } else { None })
}

/// Not generic, so that the writers are compiled once.
fn write_buffered(
    subject: Subject,
    format: Format,
    style: &Style,
    out: &mut dyn Write,
) -> Result<(), WriteError> {
    let (maze, grid) = (subject.maze, subject.maze.grid());
    format.check(grid.shape(), (grid.width(), grid.height()), style)?;
    if grid.has_bridges() {
        format.check_for_bridges((grid.width(), grid.height()), style)?;
    }
    let out = &mut BufWriter::with_capacity(BUFFER_BYTES, out);
    let solved_view = || -> Result<TileView, WriteError> {
        Ok(match subject.puzzle {
            Some(_) => TileView::closed(maze).with_cells(&subject.cells_walked()),
            None => TileView::new(maze).with_way(style.way_through(maze)?.as_deref()),
        })
    };
    if let (Format::Box | Format::Ascii | Format::Blocks, Some(title)) = (format, style.heading()) {
        writeln!(out, "{title}\n")?;
    }
    match format {
        Format::Box | Format::Ascii if let Some(board) = subject.puzzle => {
            lettered::drawing(board, subject, format, out)?;
        }
        Format::Blocks if let Some(board) = subject.puzzle => {
            lettered::blocks(board, &solved_view()?, out)?;
        }
        Format::Box => text::boxes(&solved_view()?, out)?,
        Format::Ascii => text::ascii(&solved_view()?, out)?,
        Format::Blocks => text::blocks(&solved_view()?, out)?,
        Format::Csv => text::csv(&TileView::new(maze), out)?,
        Format::Map => text::moving_ai(&TileView::new(maze), out)?,
        Format::Mouse => text::mouse(&TileView::closed(maze), out)?,
        Format::Maz => mouse::maz(grid, out)?,
        Format::Num => mouse::num(grid, out)?,
        Format::Tiled => tiled::write(&solved_view()?, subject.things(), style, out)?,
        Format::Json => match subject.puzzle {
            Some(_) => crate::json::write(subject, subject.answer.map(|it| &it.path[..]), out)?,
            None => {
                let way = style.way_through(maze)?;
                crate::json::write(subject, way.as_deref().map(|it| it.cells()), out)?;
            }
        },
        Format::Hrm => crate::hrm::write(maze, out)?,
        Format::Code => writeln!(out, "{}", subject.code()?)?,
        Format::Svg => out.write_all(svg::draw(subject, style)?.as_bytes())?,
        #[cfg(feature = "png")]
        Format::Png if style.is_a_pixel_a_tile(grid.shape(), (grid.width(), grid.height())) => {
            pixels::write(&solved_view()?, style, out)?;
        }
        #[cfg(feature = "png")]
        Format::Png => png::write(subject, style, out)?,
        #[cfg(not(feature = "png"))]
        Format::Png => return Err(WriteError::NotBuilt(format)),
        #[cfg(feature = "pdf")]
        Format::Pdf => pdf::write(subject, style, out)?,
        #[cfg(not(feature = "pdf"))]
        Format::Pdf => return Err(WriteError::NotBuilt(format)),
    }
    Ok(out.flush()?)
}
