//! The pages without mazes: the first, the title page, the copyright page and the certificate.

use hedgerow_maze::{Point, Recipe, Shape};

use super::caption::name_line;
use super::landscape;
use super::notes::Notes;
use super::walls::HEDGE;
use crate::book::description::{Book, Leaf};
use crate::book::pictures::Theme;
use crate::draw::{Colour, Frame, Layer, Pen, Subject};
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
    match (leaf, &book.theme) {
        (Leaf::Cover, Some(theme)) if !book.black_ink => {
            let edge = body.trimmed(0.0, if book.name_lines { 20.0 * scale(body) } else { 0.0 });
            page.clipped(edge.rounded(6.0), |page| {
                landscape::paint(page, edge);
                landscape::front(page, edge, book, theme, subtitle)
            })?;
            belongs_to(page, body, body.bottom() - 2.0, book)
        }
        (Leaf::Cover | Leaf::Title, Some(theme)) => {
            picture_title(page, body, book, theme, subtitle)
        }
        (Leaf::Certificate, theme) => {
            theme.iter().try_for_each(|it| certificate(page, body, book, it))
        }
        (Leaf::Cover, None) => cover(page, body.inset(5.0), book, subtitle),
        (Leaf::Title, None) => {
            let body = body.inset(0.06 * body.width);
            let y = heading(page, body, body.top + 0.16 * body.height, book, subtitle)?;
            let (emblem, below) = (emblem(book)?, body.trimmed(y - body.top, 0.0));
            page.place(&emblem, below.middle(), 0.6 * below.fit(&emblem.frame));
            Ok(())
        }
        (Leaf::Copyright, _) => copyright(page, body, &book.copyright),
        (Leaf::Blank, _) => Ok(()),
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
        name_line(page, &words.name(), left, 120.0 * scale, 5.5 * scale)?;
    }
    let answers = if book.answers { words.answers_at_back() } else { String::new() };
    let instructions = format!("{} {answers}", words.instructions());
    let foot = Area { top: body.bottom() - 5.0, height: 8.0, ..body };
    Notes::fitted(page, instructions.trim(), Type::regular(4.0), 0.7, foot)?
        .set(page, foot, foot.top)
}

fn picture_title(
    page: &mut Page,
    body: Area,
    book: &Book,
    theme: &Theme,
    subtitle: &str,
) -> Result<(), WriteError> {
    let (words, inner) = (&book.words, body.inset(0.04 * body.width));
    let y = heading(page, inner, body.top + 0.05 * body.height, book, subtitle)?;
    let top = (y + 0.03 * body.height).max(body.top + 0.3 * body.height);
    landscape::gathering(
        page,
        Area { top, height: body.top + 0.78 * body.height - top, ..body },
        theme,
    );
    belongs_to(page, body, body.top + 0.88 * body.height, book)?;
    let answers = if book.answers { words.answers_at_back() } else { String::new() };
    let instructions = format!("{} {answers}", words.picture_instructions());
    let foot = inner.trimmed(0.94 * inner.height, -0.04 * body.width);
    Notes::fitted(page, instructions.trim(), Type::regular(4.4), 0.8, foot)?
        .set_in_the_middle(page, foot)
}

fn belongs_to(page: &mut Page, body: Area, baseline: f64, book: &Book) -> Result<(), WriteError> {
    let (left, size) = (Point::new(body.at(0.08, 0.0).x, baseline), 6.0 * scale(body));
    if book.name_lines {
        name_line(page, &book.words.belongs_to(), left, 0.84 * body.width, size)
    } else {
        Ok(())
    }
}

fn certificate(page: &mut Page, body: Area, book: &Book, theme: &Theme) -> Result<(), WriteError> {
    for (inset, width) in [(1.0, 1.4), (4.0, 0.45)] {
        let pen = Pen { width, is_round: true };
        page.paint(Layer::stroked("frame", body.inset(inset).rounded(10.0 - inset), HEDGE, pen));
    }
    let inner = body.inset(0.08 * body.width.min(body.height));
    let band = |from: f64, to: f64| inner.trimmed(from * inner.height, (1.0 - to) * inner.height);
    let (cheer, words) = (Type::bold(26.0 * scale(body)).coloured(HEDGE), &book.words);
    Notes::fitted(page, &words.well_done(), cheer, 0.5, band(0.0, 0.2))?
        .set_in_the_middle(page, band(0.0, 0.2))?;
    name_line(page, "", inner.at(0.08, 0.33), 0.82 * inner.width, 5.0)?;
    let (letters, under) = (Type::regular(7.0 * scale(body)), band(0.34, 0.44));
    Notes::fitted(page, &words.finished(), letters, 0.7, under)?.set_in_the_middle(page, under)?;
    landscape::gathering(page, band(0.48, 1.0), theme);
    Ok(())
}

/// Small type at the foot of the page, as is the custom.
fn copyright(page: &mut Page, body: Area, paragraphs: &[String]) -> Result<(), WriteError> {
    const LOOSE_LEADING: f64 = 1.5;
    let mut letters = Type::regular(3.2);
    loop {
        let mut lines = Vec::new();
        for paragraph in paragraphs {
            lines.extend(page.wrap(paragraph, letters, body.width)?);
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
        let lines = page.wrap(title, letters, width)?;
        if lines.len() as f64 * LEADING * letters.size <= height {
            return Ok((lines, letters));
        }
        letters.size *= 0.9;
    }
}
