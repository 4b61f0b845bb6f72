//! Writing a maze with its things.

use std::io::{BufWriter, Write};

use hedgerow_maze::puzzle::{Board, Solution};

use super::error::WriteError;
use super::format::Format;
use super::style::Style;
use super::tile_view::TileView;
use super::{lettered, svg, tiled};
use crate::draw::Subject;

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
    if board.things().is_empty() {
        return crate::write(board.maze(), format, style, out);
    }
    write_puzzle(board, format, style, &mut out)
}

/// A maze with its things as SVG. Like [`to_svg`](crate::to_svg), it brings in no other format.
pub fn board_to_svg(board: &Board, style: &Style) -> Result<String, WriteError> {
    if board.things().is_empty() {
        return svg::to_svg(board.maze(), style);
    }
    let answer = checked_answer(board, Format::Svg, style)?;
    svg::draw(Subject::puzzle(board, answer.as_ref()), style)
}

/// Checks that the board can be written so, and solves it if the style shows the solution.
fn checked_answer(
    board: &Board,
    format: Format,
    style: &Style,
) -> Result<Option<Solution>, WriteError> {
    let grid = board.maze().grid();
    let size = (grid.width(), grid.height());
    format.check_for_things()?;
    format.check(grid.shape(), size, style)?;
    if style.way.is_some() {
        return Err(WriteError::bad_option("a plain way ignores things; ask for the solution"));
    }
    if format == Format::Png && style.is_a_pixel_a_tile(grid.shape(), size) {
        return Err(WriteError::bad_option("a PNG of a pixel a tile has no room for things"));
    }
    Ok(if style.solution { board.solve()? } else { None })
}

/// Not generic, so that the writers are compiled once.
fn write_puzzle(
    board: &Board,
    format: Format,
    style: &Style,
    out: &mut dyn Write,
) -> Result<(), WriteError> {
    let answer = checked_answer(board, format, style)?;
    let subject = Subject::puzzle(board, answer.as_ref());
    let solved_view = || TileView::closed(board.maze()).with_cells(&subject.cells_walked());
    let out = &mut BufWriter::new(out);
    match format {
        Format::Json => crate::json::write_board(board, out)?,
        Format::Code => writeln!(out, "{}", board.code()?)?,
        Format::Box | Format::Ascii => lettered::drawing(board, subject, format, style, out)?,
        Format::Blocks => lettered::blocks(board, &solved_view(), style, out)?,
        Format::Tiled => tiled::write(&solved_view(), board.things(), style, out)?,
        Format::Svg => out.write_all(svg::draw(subject, style)?.as_bytes())?,
        #[cfg(feature = "png")]
        Format::Png => super::png::write(subject, style, out)?,
        #[cfg(feature = "pdf")]
        Format::Pdf => super::pdf::write(subject, style, out)?,
        _ => return Err(WriteError::NotBuilt(format)),
    }
    Ok(out.flush()?)
}
