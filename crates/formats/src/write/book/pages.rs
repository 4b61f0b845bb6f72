//! The puzzle pages and the answer pages.

use hedgerow_maze::Point;

use super::qr::Qr;
use super::{Book, Layout, Puzzle, cover};
use crate::WriteError;
use crate::draw::{Colour, Layer, Path, Pen};
use crate::write::pdf::{Align, Area, Document, MARGIN, Page, Type};

pub(super) const HEDGE: Colour = Colour::from_hex(0x1f5c34);
pub(super) const QUIET: Colour = Colour::from_hex(0x505050);
const SMALL_PRINT: Type = Type::regular(3.0).coloured(QUIET);
/// Nobody would type a longer one.
const LONGEST_PRINTED_CODE: usize = 64;

pub(super) struct Typesetter<'a> {
    book: &'a Book,
    puzzles: &'a [Puzzle],
    qrs: Vec<Option<Qr>>,
    /// Zero if there are none.
    qr_side: f64,
    layout: Layout,
    answer_layout: Layout,
}

impl<'a> Typesetter<'a> {
    pub fn new(book: &'a Book, puzzles: &'a [Puzzle]) -> Self {
        let qr = |puzzle: &Puzzle| Qr::new(book.link.as_ref()?, puzzle.code.as_ref()?);
        let qrs: Vec<_> = puzzles.iter().map(qr).collect();
        let qr_side = qrs.iter().flatten().map(Qr::side).fold(0.0, f64::max);
        let frames: Vec<_> = puzzles.iter().map(|puzzle| puzzle.question.frame).collect();
        let layout = Layout::for_puzzles(book, &frames, qr_side);
        Self {
            book,
            puzzles,
            qrs,
            qr_side,
            answer_layout: layout.for_answers(book, &frames),
            layout,
        }
    }

    pub fn pdf(&self) -> Result<Vec<u8>, WriteError> {
        let mut document = Document::new();
        cover::add(&mut document, self.layout.sheet, &self.book.title, &self.subtitle())?;
        let indexes: Vec<usize> = (0..self.puzzles.len()).collect();
        let questions = indexes.chunks(self.book.per_page).map(|chunk| (chunk, false));
        let answers = indexes.chunks(self.book.answers_a_page()).map(|chunk| (chunk, true));
        // The cover is page 1, so that these are the numbers that a print dialogue asks for.
        for (number, (indexes, are_answers)) in (2..).zip(questions.chain(answers)) {
            self.page(&mut document, number, indexes, are_answers)?;
        }
        Ok(document.finish(Some(&self.book.title)))
    }

    fn page(
        &self,
        document: &mut Document,
        number: usize,
        indexes: &[usize],
        are_answers: bool,
    ) -> Result<(), WriteError> {
        let layout = if are_answers { &self.answer_layout } else { &self.layout };
        let figures = indexes.iter().map(|&index| {
            let puzzle = &self.puzzles[index];
            document.add_figure(if are_answers { &puzzle.answer } else { &puzzle.question })
        });
        let figures: Vec<_> = figures.collect();
        let mut page = document.page(layout.sheet);
        for (&index, figure) in indexes.iter().zip(figures) {
            let slot = layout.slot(index);
            match are_answers {
                true => self.answer_caption(&mut page, index, slot)?,
                false => self.caption(&mut page, index, slot)?,
            }
            let room = slot.trimmed(layout.caption, 0.0);
            page.place(figure, room.middle(), room.fit(&self.puzzles[index].question.frame));
        }
        let body = layout.sheet.inset(MARGIN);
        let foot = |x: f64| Point::new(x, body.bottom() - 1.0);
        page.text_within(
            &self.book.title,
            SMALL_PRINT,
            foot(body.left),
            Align::Left,
            body.width - 20.0,
        )?;
        page.text(&number.to_string(), Type::regular(3.6), foot(body.right()), Align::Right)?;
        page.finish();
        Ok(())
    }

    /// The number and the code on the left, and the rating on the right, before any QR code.
    fn caption(&self, page: &mut Page, index: usize, slot: Area) -> Result<(), WriteError> {
        let puzzle = &self.puzzles[index];
        let unit = if self.book.per_page == 1 { 1.4 } else { 1.0 };
        let (first_line, second_line) = (slot.top + 4.4 * unit, slot.top + 8.8 * unit);
        let right = slot.right() - if self.qr_side > 0.0 { self.qr_side + 1.0 } else { 0.0 };
        let rating_width = 24.0 * unit;
        let room = right - slot.left - rating_width - 3.0;

        let (name, letters) =
            (format!("Maze {}", index + 1), Type::bold(5.6 * unit).coloured(HEDGE));
        page.text_within(&name, letters, Point::new(slot.left, first_line), Align::Left, room)?;
        if let Some(code) = &printable_code(puzzle).map(|code| format!("Code {code}")) {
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

    fn answer_caption(&self, page: &mut Page, index: usize, slot: Area) -> Result<(), WriteError> {
        let at = |x: f64| Point::new(x, slot.top + 4.0);
        let name = format!("Answer {}", index + 1);
        let letters = Type::bold(4.6).coloured(HEDGE);
        page.text(&name, letters, at(slot.left), Align::Left)?;
        let after_name = slot.left + page.width(&name, letters)? + 3.0;
        let place = format!("page {}", 2 + index / self.book.per_page);
        page.text(&place, SMALL_PRINT, at(after_name), Align::Left)
    }

    fn subtitle(&self) -> String {
        let ratings = || self.puzzles.iter().map(|puzzle| puzzle.difficulty().round());
        let (low, high) = (ratings().fold(f64::MAX, f64::min), ratings().fold(0.0, f64::max));
        let count = self.puzzles.len();
        let mazes = if count == 1 { "1 maze".to_owned() } else { format!("{count} mazes") };
        match low == high {
            true => format!("{mazes} of difficulty {low}"),
            false => format!("{mazes}, from difficulty {low} to {high}"),
        }
    }

    pub fn warnings(&self) -> Vec<String> {
        let total = self.puzzles.len();
        let cells =
            self.puzzles.iter().map(|puzzle| self.layout.room().fit(&puzzle.question.frame));
        let narrow: Vec<f64> = cells.filter(|&cell| cell < Book::PENCIL).collect();
        let mut warnings = Vec::new();
        if let Some(narrowest) = narrow.iter().copied().reduce(f64::min) {
            let fewer = if self.book.per_page > 1 { "--per-page, " } else { "" };
            warnings.push(format!(
                "in {} of {total} mazes the passages are too narrow for a pencil \
                 (cells of {narrowest:.1} mm, where {} mm is needed); \
                 lower {fewer}--difficulty or --size, or shorten any --text",
                narrow.len(),
                Book::PENCIL
            ));
        }
        let without_code = self.puzzles.iter().filter(|it| printable_code(it).is_none()).count();
        if without_code > 0 {
            warnings.push(format!(
                "{without_code} of {total} codes are too long to print; a built-in outline has a short one"
            ));
        }
        let without_qr = self.qrs.iter().filter(|qr| qr.is_none()).count();
        if self.book.link.is_some() && without_qr > 0 {
            warnings.push(format!(
                "{without_qr} of {total} links are too long for a QR code; use a shorter --link or a smaller --mask"
            ));
        }
        warnings
    }
}

fn printable_code(puzzle: &Puzzle) -> Option<&str> {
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
