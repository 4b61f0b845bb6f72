//! What is written above each maze and each answer.

use hedgerow_maze::Point;

use super::Puzzle;
use super::qr::Qr;
use super::settings::Book;
use crate::WriteError;
use crate::draw::{Colour, Layer, Path, Pen};
use crate::write::pdf::{Align, Area, LONGEST_PRINTED_CODE, Page, QUIET, SMALL_PRINT, Type};

pub(super) const HEDGE: Colour = Colour::from_hex(0x1f5c34);

pub(super) struct Captions<'a> {
    book: &'a Book,
    puzzles: &'a [Puzzle],
    pub qrs: Vec<Option<Qr>>,
    /// Zero if there are none.
    pub qr_side: f64,
}

impl<'a> Captions<'a> {
    pub fn new(book: &'a Book, puzzles: &'a [Puzzle]) -> Self {
        let qr = |puzzle: &Puzzle| Qr::new(book.link.as_ref()?, puzzle.code.as_ref()?);
        let qrs: Vec<_> = puzzles.iter().map(qr).collect();
        let qr_side = qrs.iter().flatten().map(Qr::side).fold(0.0, f64::max);
        Self { book, puzzles, qrs, qr_side }
    }

    /// The number and the code on the left, and the rating on the right, before any QR code.
    pub fn caption(&self, page: &mut Page, index: usize, slot: Area) -> Result<(), WriteError> {
        let puzzle = &self.puzzles[index];
        let unit = if self.book.per_page == 1 { 1.4 } else { 1.0 };
        let (first_line, second_line) = (slot.top + 4.4 * unit, slot.top + 8.8 * unit);
        let right = slot.right() - if self.qr_side > 0.0 { self.qr_side + 1.0 } else { 0.0 };
        let rating_width = 24.0 * unit;
        let room = right - slot.left - rating_width - 3.0;

        let (number, letters) =
            (format!("Maze {}", index + 1), Type::bold(5.6 * unit).coloured(HEDGE));
        let heading = puzzle.name.as_ref().unwrap_or(&number);
        page.text_within(heading, letters, Point::new(slot.left, first_line), Align::Left, room)?;
        if puzzle.name.is_none() && self.book.per_page == 1 {
            let indent = page.width(heading, letters)? + 10.0;
            name_line(page, Point::new(slot.left + indent, first_line), room - indent - 7.0, 3.6)?;
        }
        let code = printable_code(puzzle).map(|code| format!("Code {code}"));
        let small_print: Vec<_> =
            puzzle.name.is_some().then_some(number).into_iter().chain(code).collect();
        if !small_print.is_empty() {
            let code = &small_print.join(", ");
            // Beside a QR code there is a third line, where a long code has more room.
            let (line, room) = match self.qr_side > 0.0 && page.width(code, SMALL_PRINT)? > room {
                true => (second_line + 4.4, right - slot.left),
                false => (second_line, room),
            };
            page.text_within(code, SMALL_PRINT, Point::new(slot.left, line), Align::Left, room)?;
        }
        let rating = format!("Difficulty {:.1}", puzzle.difficulty());
        page.text(
            &rating,
            Type::regular(3.2 * unit),
            Point::new(right, second_line),
            Align::Right,
        )?;
        let first_pip = Point::new(right - rating_width, first_line - 1.3 * unit);
        pips(page, puzzle.difficulty(), first_pip, rating_width);
        if let Some(qr) = &self.qrs[index] {
            qr.draw(page, Point::new(slot.right(), slot.top), self.qr_side);
        }
        Ok(())
    }

    pub fn answer_caption(
        &self,
        page: &mut Page,
        index: usize,
        slot: Area,
    ) -> Result<(), WriteError> {
        let at = |x: f64| Point::new(x, slot.top + 4.0);
        let name = format!("Answer {}", index + 1);
        let letters = Type::bold(4.6).coloured(HEDGE);
        page.text(&name, letters, at(slot.left), Align::Left)?;
        let after_name = slot.left + page.width(&name, letters)? + 3.0;
        let place = self.book.first_page_of_mazes() + index / self.book.per_page;
        let whose =
            self.puzzles[index].name.as_ref().map_or(String::new(), |name| format!("{name}, "));
        let room = slot.right() - after_name;
        page.text_within(
            &format!("{whose}page {place}"),
            SMALL_PRINT,
            at(after_name),
            Align::Left,
            room,
        )
    }
}

/// "Name", and a line to write it on, `width` long in all.
pub(super) fn name_line(
    page: &mut Page,
    left: Point,
    width: f64,
    size: f64,
) -> Result<(), WriteError> {
    let (label, letters) = ("Name", Type::regular(size));
    page.text(label, letters, left, Align::Left)?;
    let indent = page.width(label, letters)? + 3.0;
    page.fill(
        Area { left: left.x + indent, top: left.y, width: width - indent, height: 0.3 },
        QUIET,
    );
    Ok(())
}

pub(super) fn printable_code(puzzle: &Puzzle) -> Option<&str> {
    puzzle.code.as_deref().filter(|code| code.len() <= LONGEST_PRINTED_CODE)
}

/// Ten small circles, filled up to the rating, for those who cannot read yet.
fn pips(page: &mut Page, difficulty: f64, left: Point, width: f64) {
    let pitch = width / 10.0;
    for pip in (0..10).map(f64::from) {
        let mut path = Path::default();
        path.circle(Point::new(left.x + pitch * (pip + 0.6), left.y), 0.35 * pitch);
        let outlined = Layer::stroked("pip", path, HEDGE, Pen { width: 0.2, is_round: true });
        page.paint(&Layer { is_filled: pip < difficulty.round(), ..outlined });
    }
}
