//! The front of a book.

use hedgerow_maze::{Point, Recipe, Shape};

use super::Book;
use super::caption::{HEDGE, name_line};
use crate::draw::{Frame, Subject};
use crate::write::pdf::{Align, Area, Document, Figure, MARGIN, Page, Type};
use crate::{Style, WriteError};

const LARGEST_TITLE: f64 = 22.0;
const LEADING: f64 = 1.2;

pub(super) fn add(
    document: &mut Document,
    sheet: Area,
    book: &Book,
    subtitle: &str,
) -> Result<(), WriteError> {
    let emblem = emblem()?;
    let stored = document.add_figure(&emblem);
    let mut page = document.page(sheet);
    let body = sheet.inset(MARGIN + 5.0);
    let centred = |y: f64| Point::new(body.middle().x, y);

    let (lines, letters) = set_title(&page, &book.title, body.width, 0.24 * body.height)?;
    let mut y = body.top + 0.04 * body.height;
    for line in lines {
        y += LEADING * letters.size;
        page.text_within(line, letters, centred(y), Align::Centre, body.width)?;
    }
    y += 14.0;
    page.text(subtitle, Type::regular(6.0), centred(y), Align::Centre)?;

    let room = body.trimmed(y + 6.0 - body.top, 32.0);
    page.place(stored, room.middle(), room.fit(&emblem.frame));

    name_line(&mut page, Point::new(body.middle().x - 60.0, body.bottom() - 14.0), 120.0, 5.5)?;
    let answers = if book.answers { " Answers are at the back." } else { "" };
    let instructions = format!("Start at the dot and find your way to the star.{answers}");
    page.text(&instructions, Type::regular(4.0), centred(body.bottom()), Align::Centre)?;
    page.finish();
    Ok(())
}

/// A round hedge maze, solved to show what to do.
fn emblem() -> Result<Figure, WriteError> {
    let maze = Recipe::new(Shape::Circle, 8, 8).with_seed(4).build()?;
    let style = Style { wall_colour: HEDGE, ..Style::default().with_solution() };
    let frame = Frame::of(&maze);
    Ok(Figure::new(&style.layers(Subject::plain(&maze), &frame, 0.3)?, frame))
}

/// The title's lines, in the largest letters at which they fit.
fn set_title<'a>(
    page: &Page,
    title: &'a str,
    width: f64,
    height: f64,
) -> Result<(Vec<&'a str>, Type), WriteError> {
    let mut letters = Type::bold(LARGEST_TITLE).coloured(HEDGE);
    // A title that can be read on one line stays on one.
    let to_fit = LARGEST_TITLE * width / page.width(title, letters)?;
    if to_fit > 0.5 * LARGEST_TITLE {
        return Ok((vec![title], letters));
    }
    loop {
        let lines = wrap(page, title, letters, width)?;
        if lines.len() as f64 * LEADING * letters.size <= height {
            return Ok((lines, letters));
        }
        letters.size *= 0.9;
    }
}

fn wrap<'a>(
    page: &Page,
    text: &'a str,
    letters: Type,
    width: f64,
) -> Result<Vec<&'a str>, WriteError> {
    let (mut lines, mut start, mut end) = (Vec::new(), 0, 0);
    for word_end in text.match_indices(' ').map(|(at, _)| at).chain([text.len()]) {
        if end > start && page.width(&text[start..word_end], letters)? > width {
            lines.push(&text[start..end]);
            start = end + 1;
        }
        end = word_end;
    }
    lines.push(&text[start..]);
    Ok(lines)
}
