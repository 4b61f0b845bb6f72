//! What is written above each maze and each answer.

use hedgerow_maze::Point;

use super::notes::Notes;
use super::qr::Qr;
use super::walls::HEDGE;
use crate::WriteError;
use crate::book::description::Book;
use crate::book::kdp::SMALLEST_TYPE;
use crate::book::puzzle::Puzzle;
use crate::draw::{Layer, Path, Pen};
use crate::write::pdf::{Align, Area, LONGEST_PRINTED_CODE, Page, QUIET, SMALL_PRINT, Type};

/// A narrower caption is set in smaller type.
const FULL_SIZE_WIDTH: f64 = 57.0;

pub(super) struct Captions<'a> {
    book: &'a Book,
    puzzles: &'a [Puzzle],
    /// Each puzzle's name, if it has one that can be printed.
    pub names: Vec<Option<String>>,
    pub qrs: Vec<Option<Qr>>,
    /// Zero if there are none.
    pub qr_side: f64,
}

impl<'a> Captions<'a> {
    pub fn new(book: &'a Book, puzzles: &'a [Puzzle]) -> Self {
        let qr = |puzzle: &Puzzle| Qr::new(book.link.as_ref()?, puzzle.code.as_ref()?);
        let qrs: Vec<_> = puzzles.iter().map(qr).collect();
        let qr_side = qrs.iter().flatten().map(Qr::side).fold(0.0, f64::max);
        let printable = |name: &str| {
            let forms = [name.to_owned(), name.replace(is_emoji, "").trim().to_owned()];
            forms.into_iter().find(|it| !it.is_empty() && book.fonts.set(it, true).is_ok())
        };
        let names = puzzles.iter().map(|it| printable(it.name.as_deref()?)).collect();
        Self { book, puzzles, names, qrs, qr_side }
    }

    /// The number and the code on the left, and the rating on the right, before any QR code. In a
    /// bound book, it hands back a code that it would have had to set too small.
    pub fn caption(
        &self,
        page: &mut Page,
        index: usize,
        slot: Area,
        is_cramped: bool,
    ) -> Result<Option<String>, WriteError> {
        let (puzzle, book, words) = (&self.puzzles[index], self.book, &self.book.words);
        let right = slot.right() - if self.qr_side > 0.0 { self.qr_side + 1.0 } else { 0.0 };
        let largest = if book.per_page == 1 && !is_cramped { 1.4 } else { 1.0 };
        let unit = f64::min(largest, (right - slot.left) / FULL_SIZE_WIDTH);
        let line = |number: f64, x: f64| Point::new(x, slot.top + 4.4 * unit * number);
        let mut room = right - slot.left;
        // A child need not know that the next child's maze is harder.
        if book.ratings && puzzle.name.is_none() {
            let (width, rating) = (24.0 * unit, format!("{:.1}", puzzle.difficulty()));
            let rating = words.difficulty(&rating.replace('.', &words.decimal_point()));
            page.text_within(
                &rating,
                Type::regular((3.2 * unit).max(SMALLEST_TYPE)),
                line(2.0, right),
                Align::Right,
                width + 2.5,
            )?;
            pips(page, puzzle.difficulty(), line(0.7, right - width), width);
            room -= width + 3.0;
        }

        let (number, letters) =
            (words.maze(&self.number(index)), Type::bold(5.6 * unit).coloured(HEDGE));
        let name = self.names[index].as_deref();
        let heading = name.unwrap_or(&number);
        page.text_within(heading, letters, line(1.0, slot.left), Align::Left, room)?;
        if book.name_lines && name.is_none() && (book.per_page == 1 || puzzle.name.is_some()) {
            let indent = page.width(heading, letters)? + 10.0;
            let (left, width) = match is_cramped && book.per_page == 1 {
                true => (line(4.0, slot.left), room),
                false => (line(1.0, slot.left + indent), room - indent - 7.0),
            };
            name_line(page, &words.name(), left, width, 3.6)?;
        }
        let number = name.is_some().then_some(number);
        let mut code = self.code(index);
        let mut small_print =
            Vec::from_iter(number.iter().chain(&code).map(String::as_str)).join(", ");
        // Beside a QR code there is a third line, where a long code has more room.
        let (at, room) = match self.qr_side > 0.0 && page.width(&small_print, SMALL_PRINT)? > room {
            true => (line(3.0, slot.left), right - slot.left),
            false => (line(2.0, slot.left), room),
        };
        match book.bound && page.width(&small_print, Type::regular(SMALLEST_TYPE))? > room {
            true => small_print = number.unwrap_or_default(),
            false => code = None,
        }
        page.text_within(&small_print, SMALL_PRINT, at, Align::Left, room)?;
        self.qr(page, index, slot);
        Ok(code)
    }

    /// The number or the name, the rating as pips, and under them the errand. It hands back the code.
    pub fn errand_caption(
        &self,
        page: &mut Page,
        index: usize,
        band: Area,
        errand: &str,
    ) -> Result<Option<String>, WriteError> {
        let (puzzle, book, words) = (&self.puzzles[index], self.book, &self.book.words);
        self.qr(page, index, band);
        let band = Area {
            width: band.width - if self.qr_side > 0.0 { self.qr_side + 1.0 } else { 0.0 },
            ..band
        };
        let (size, name) =
            (if book.per_page == 1 { 4.6 } else { 3.4 }, self.names[index].as_deref());
        let (baseline, mut room) = (Point::new(band.left, band.top + 0.8 * size), band.width);
        if book.ratings && puzzle.name.is_none() {
            let width = (5.2 * size).min(0.4 * band.width);
            pips(
                page,
                puzzle.difficulty(),
                Point::new(band.right() - width, band.top + 0.45 * size),
                width,
            );
            room -= width + 3.0;
        }
        let number = words.maze(&self.number(index));
        let (heading, letters) = (
            name.unwrap_or(&number),
            Type::bold(if name.is_some() { 1.2 * size } else { size }).coloured(HEDGE),
        );
        page.text_within(heading, letters, baseline, Align::Left, room)?;
        // A child writes their name once in a book, and on every loose sheet.
        let is_loose = !(book.cover || book.title_page) && book.per_page == 1;
        if book.name_lines && name.is_none() && (is_loose || puzzle.name.is_some()) {
            let indent = page.width(heading, letters)? + 8.0;
            name_line(
                page,
                &words.name(),
                Point::new(band.left + indent, baseline.y),
                room - indent - 5.0,
                3.6,
            )?;
        }
        let below = band.trimmed(1.35 * size, 1.0);
        let letters = Type::bold((below.width / 19.0).clamp(3.6, 8.8));
        Notes::fitted(page, errand, letters, 0.75, below)?.set_in_the_middle(page, below)?;
        let small_print =
            Vec::from_iter(name.is_some().then_some(number).into_iter().chain(self.code(index)));
        Ok(Some(small_print.join(", ")))
    }

    fn code(&self, index: usize) -> Option<String> {
        let code = printable_code(&self.puzzles[index]).filter(|_| self.book.codes);
        code.map(|code| self.book.words.code(code))
    }

    fn qr(&self, page: &mut Page, index: usize, slot: Area) {
        if let Some(qr) = &self.qrs[index] {
            qr.draw(page, Point::new(slot.right(), slot.top), self.qr_side);
        }
    }

    pub fn answer_caption(
        &self,
        page: &mut Page,
        index: usize,
        slot: Area,
    ) -> Result<(), WriteError> {
        let at = |x: f64| Point::new(x, slot.top + 4.0);
        let (heading, mut letters) =
            (self.book.words.answer(&self.number(index)), Type::bold(4.6).coloured(HEDGE));
        letters.size *= (0.6 * slot.width / page.width(&heading, letters)?.max(1.0)).min(1.0);
        page.text(&heading, letters, at(slot.left), Align::Left)?;
        let after_heading = slot.left + page.width(&heading, letters)? + 0.65 * letters.size;
        let place = self.book.words.page(&self.book.page_of_maze(index).to_string());
        // Isolated, so that a name which runs from right to left does not turn the line round.
        let name = self.names[index].as_ref().map(|name| format!("\u{2068}{name}\u{2069}"));
        let whose = Vec::from_iter(name.into_iter().chain([place])).join(", ");
        page.text_within(
            &whose,
            if self.names[index].is_some() { Type::regular(4.0) } else { SMALL_PRINT },
            at(after_heading),
            Align::Left,
            slot.right() - after_heading,
        )
    }

    fn number(&self, index: usize) -> String {
        (u64::from(self.book.first_number) + index as u64).to_string()
    }
}

/// With what joins and colours them.
fn is_emoji(symbol: char) -> bool {
    matches!(symbol, '\u{200d}' | '\u{2600}'..='\u{2bff}' | '\u{fe0f}' | '\u{1f000}'..='\u{1faff}')
}

/// A label, and a line to write it on, `width` long in all.
pub(super) fn name_line(
    page: &mut Page,
    label: &str,
    left: Point,
    width: f64,
    size: f64,
) -> Result<(), WriteError> {
    let letters = Type::regular(size);
    // A long heading may have left no room.
    if width < 2.0 * page.width(label, Type::regular(SMALLEST_TYPE))? {
        return Ok(());
    }
    page.text_within(label, letters, left, Align::Left, width / 2.0)?;
    let indent = (page.width(label, letters)? + 3.0).min(width / 2.0);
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
        page.paint(Layer { is_filled: pip < difficulty.round(), ..outlined });
    }
}
