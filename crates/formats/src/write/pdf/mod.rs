//! PDF pages. Lengths are in millimetres from the top left of the page.

mod area;
mod caption;
mod document;
mod drawn_font;
mod figure;
mod ink;
mod lettering;
mod page;
mod press;
mod proof;
mod raster;
mod sketch;

use std::io::Write;

use hedgerow_maze::Point;

pub(crate) use area::{Area, WIDEST_CELL};
pub(crate) use caption::Caption;
pub(crate) use document::Document;
pub(crate) use figure::{Figure, Plate};
pub(crate) use lettering::{Align, Type};
pub(crate) use page::Page;
pub(crate) use press::Press;
pub(crate) use raster::Raster;
pub(crate) use sketch::{Piece, Sketch};

use super::error::Limit;
use super::{Style, WriteError};
use crate::draw::{Colour, Frame, Subject};

/// Clear of the edge that printers cannot reach, and of punched holes.
pub(crate) const MARGIN: f64 = 15.0;
pub(crate) const QUIET: Colour = Colour::from_hex(0x505050);
pub(crate) const SMALL_PRINT: Type = Type::regular(3.0).coloured(QUIET);
/// Nobody would type a longer one.
pub(crate) const LONGEST_PRINTED_CODE: usize = 64;
const TITLE_BAND: f64 = 16.0;
const CODE_BAND: f64 = 5.0;

/// One maze on one page, which is turned, or made larger, if the maze needs that.
pub(super) fn write(
    subject: Subject,
    style: &Style,
    out: &mut impl Write,
) -> Result<(), WriteError> {
    let maze = subject.maze;
    let frame = Frame::of(maze);
    let band = if style.heading().is_some() { TITLE_BAND } else { 0.0 };
    // With its code on it, a sheet can be printed again, or its answer found.
    let code = maze.recipe().filter(|_| style.marks && subject.puzzle.is_none());
    let code = code.and_then(|recipe| recipe.code().ok());
    let code = code.filter(|code| code.len() <= LONGEST_PRINTED_CODE);
    let upright = Area::of(style.paper);
    let caption = Caption::new(style.caption(subject).as_deref(), upright.inset(MARGIN).width);
    let foot = if code.is_some() { CODE_BAND } else { caption.height() };
    let room = |sheet: Area| sheet.inset(MARGIN).trimmed(band, foot);
    let fits = |sheet: Area| room(sheet).fit(&frame).min(style.cell_size.unwrap_or(f64::MAX));
    let paper = if fits(upright.turned()) > fits(upright) { upright.turned() } else { upright };

    let scale = style.cell_size.unwrap_or(fits(paper));
    let sheet = Area::sized(
        paper.width.max(scale * frame.width + 2.0 * MARGIN),
        paper.height.max(scale * frame.height + 2.0 * MARGIN + band + foot),
    );
    Limit::PdfSide.check(sheet.width.max(sheet.height) as u64)?;
    let wall = style.wall_share(scale)?.unwrap_or(frame.usual_wall);

    let mut document = Document::new(Press::PERFECT);
    let figure = Figure::new(&style.layers(subject, &frame, wall)?, frame);
    let mut page = Page::new(sheet, &style.fonts);
    if let Some(colour) = style.background {
        page.fill(sheet, colour);
    }
    page.place(&figure, room(sheet).middle(), scale);
    caption.set(&mut page, room(sheet).middle(), scale * frame.height, style.wall_colour)?;
    if let Some(title) = style.heading() {
        let letters = Type::bold(9.0).coloured(style.wall_colour);
        let baseline = Point::new(sheet.middle().x, MARGIN + 10.0);
        page.text_within(title, letters, baseline, Align::Centre, room(sheet).width)?;
    }
    if let Some(code) = code {
        let letters = SMALL_PRINT.coloured(style.background.map_or(QUIET, |_| style.wall_colour));
        let baseline = Point::new(MARGIN, sheet.bottom() - MARGIN - 0.5);
        page.text(&format!("Code {code}"), letters, baseline, Align::Left)?;
    }
    document.add(page);
    Ok(out.write_all(&document.finish(style.heading()))?)
}
