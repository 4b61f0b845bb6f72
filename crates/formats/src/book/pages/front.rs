//! The pages before the mazes: the cover, the title page and the copyright page.

use hedgerow_maze::{Point, Recipe, Shape};

use super::caption::{HEDGE, name_line};
use crate::book::description::{Book, Leaf};
use crate::draw::{Colour, Frame, Subject};
use crate::write::pdf::{Align, Area, Figure, Page, Type};
use crate::{Style, WriteError};

/// Type has its full size where there is as much room as on A4, either way up.
const FULL_ROOM: (f64, f64) = (170.0, 165.0);
const LARGEST_TITLE: f64 = 22.0;
const LEADING: f64 = 1.2;
/// Black ink would not tell the usual blue from the walls.
const GREY_WAY: Colour = Colour::from_hex(0xaaaaaa);

pub(super) fn set(
    page: &mut Page,
    leaf: Leaf,
    body: Area,
    book: &Book,
    subtitle: &str,
) -> Result<(), WriteError> {
    match leaf {
        Leaf::Cover => cover(page, body.inset(5.0), book, subtitle),
        Leaf::Title => {
            let body = body.inset(0.06 * body.width);
            heading(page, body, body.top + 0.22 * body.height, book, subtitle).map(drop)
        }
        Leaf::Copyright => copyright(page, body, &book.copyright),
        Leaf::Blank => Ok(()),
    }
}

fn scale(body: Area) -> f64 {
    (body.width / FULL_ROOM.0).min(body.height / FULL_ROOM.1).min(1.0)
}

/// Sets the title, the subtitle and the author from `y` down, and returns the last baseline.
fn heading(
    page: &mut Page,
    body: Area,
    mut y: f64,
    book: &Book,
    subtitle: &str,
) -> Result<f64, WriteError> {
    let (lines, letters) = set_title(page, book.title(), body, LARGEST_TITLE * scale(body))?;
    let title = lines.into_iter().map(|line| (line, letters, LEADING * letters.size));
    let subtitle = (subtitle, Type::regular(6.0 * scale(body)), 14.0 * scale(body));
    let author =
        book.author.as_deref().map(|it| (it, Type::bold(7.5 * scale(body)), 18.0 * scale(body)));
    for (line, letters, drop) in title.chain([subtitle]).chain(author) {
        y += drop;
        page.text_within(line, letters, Point::new(body.middle().x, y), Align::Centre, body.width)?;
    }
    Ok(y)
}

fn cover(page: &mut Page, body: Area, book: &Book, subtitle: &str) -> Result<(), WriteError> {
    let (middle, scale, words) = (body.middle().x, scale(body), &book.words);
    let y = heading(page, body, body.top + 0.04 * body.height, book, subtitle)?;
    let (emblem, room) = (emblem(book)?, body.trimmed(y + 6.0 * scale - body.top, 32.0 * scale));
    page.place(&emblem, room.middle(), room.fit(&emblem.frame));
    if book.name_lines {
        let left = Point::new(middle - 60.0 * scale, body.bottom() - 14.0 * scale);
        name_line(page, words, left, 120.0 * scale, 5.5 * scale)?;
    }
    let answers = if book.answers { words.answers_at_back() } else { String::new() };
    let instructions = format!("{} {answers}", words.instructions());
    let foot = Point::new(middle, body.bottom());
    page.text_within(instructions.trim(), Type::regular(4.0), foot, Align::Centre, body.width)
}

/// Small type at the foot of the page, as is the custom.
fn copyright(page: &mut Page, body: Area, paragraphs: &[String]) -> Result<(), WriteError> {
    const LOOSE_LEADING: f64 = 1.5;
    let mut letters = Type::regular(3.2);
    loop {
        let mut lines = Vec::new();
        for paragraph in paragraphs {
            lines.extend(wrap(page, paragraph, letters, body.width)?);
        }
        let pitch = LOOSE_LEADING * letters.size;
        if (lines.len() + 1) as f64 * pitch <= body.height {
            return (1..).zip(lines.iter().rev()).try_for_each(|(row, line)| {
                let at = Point::new(body.left, body.bottom() - f64::from(row) * pitch);
                page.text_within(line, letters, at, Align::Left, body.width)
            });
        }
        letters.size *= 0.9;
    }
}

/// A round hedge maze, solved to show what to do.
fn emblem(book: &Book) -> Result<Figure, WriteError> {
    let maze = Recipe::new(Shape::Circle, 8, 8).with_seed(4).build()?;
    let mut style = Style { wall_colour: HEDGE, ..Style::default().with_solution() };
    if book.black_ink {
        style.solution_colour = GREY_WAY;
    }
    let frame = Frame::of(&maze);
    Ok(Figure::new(&style.layers(Subject::plain(&maze), &frame, 0.3)?, frame))
}

/// The title's lines, in the largest letters at which they fit.
fn set_title<'a>(
    page: &Page,
    title: &'a str,
    body: Area,
    largest: f64,
) -> Result<(Vec<&'a str>, Type), WriteError> {
    let (width, height) = (body.width, 0.24 * body.height);
    let mut letters = Type::bold(largest).coloured(HEDGE);
    // A title that can be read on one line stays on one.
    let to_fit = largest * width / page.width(title, letters)?;
    if to_fit > 0.5 * largest {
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
