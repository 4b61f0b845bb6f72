//! The puzzle pages and the answer pages.

use std::ops::RangeInclusive;

use hedgerow_maze::Point;

use super::caption::{Captions, printable_code};
use super::{Book, Contents, Layout, Puzzle, Warning, front};
use crate::WriteError;
use crate::draw::Colour;
use crate::write::pdf::{Align, Caption, Document, Inks, SMALL_PRINT, Type};

/// In millimetres.
const SMALLEST_FIGURE: f64 = 10.0;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Part {
    Book,
    Answers,
}

pub(super) struct Typesetter<'a> {
    book: &'a Book,
    puzzles: &'a [Puzzle],
    captions: Captions<'a>,
    layout: Layout,
    answer_layout: Layout,
}

impl<'a> Typesetter<'a> {
    pub fn new(book: &'a Book, puzzles: &'a [Puzzle]) -> Self {
        let captions = Captions::new(book, puzzles);
        let frames: Vec<_> = puzzles.iter().map(|puzzle| puzzle.question.frame).collect();
        let layout = Layout::for_puzzles(book, puzzles.len(), &frames, captions.qr_side);
        Self { book, puzzles, captions, answer_layout: layout.for_answers(book, &frames), layout }
    }

    pub fn set(&self, part: Part) -> Result<(Vec<u8>, Contents), WriteError> {
        self.layout.check()?;
        let book = self.book;
        let mut document = Document::new(if book.black_ink { Inks::Black } else { Inks::Colour });
        let mut contents = Contents { mazes: None, answers: None, warnings: Vec::new() };
        if part == Part::Book {
            for (number, leaf) in (1..).zip(book.front()) {
                let mut page = document.page(self.layout.sheet);
                front::set(&mut page, leaf, self.layout.body(number), book, &self.subtitle())?;
                page.finish();
            }
            contents.mazes = Some(self.pages(&mut document, false)?);
            contents.warnings = self.warnings();
        }
        if part == Part::Answers || book.answers {
            contents.answers = Some(self.pages(&mut document, true)?);
        }
        Ok((document.finish(Some(&book.title)), contents))
    }

    fn pages(
        &self,
        document: &mut Document,
        are_answers: bool,
    ) -> Result<RangeInclusive<usize>, WriteError> {
        let first = document.page_count() + 1;
        let per_page = if are_answers { self.book.answers_a_page() } else { self.book.per_page };
        for indexes in Vec::from_iter(0..self.puzzles.len()).chunks(per_page) {
            self.page(document, indexes, are_answers)?;
        }
        Ok(first..=document.page_count())
    }

    fn page(
        &self,
        document: &mut Document,
        indexes: &[usize],
        are_answers: bool,
    ) -> Result<(), WriteError> {
        let number = document.page_count() + 1;
        let layout = if are_answers { &self.answer_layout } else { &self.layout };
        let mut page = document.page(layout.sheet);
        for &index in indexes {
            let (slot, puzzle) = (layout.slot(index, number), &self.puzzles[index]);
            let figure = if are_answers { &puzzle.answer } else { &puzzle.question };
            match are_answers {
                true => self.captions.answer_caption(&mut page, index, slot)?,
                false => self.captions.caption(&mut page, index, slot, layout.is_cramped)?,
            }
            let below = puzzle.rules.as_ref().map(|rules| match are_answers {
                true => rules.directions(&self.book.words),
                false => rules.rule(&self.book.words),
            });
            let below = Caption::new(below.as_deref(), slot.width);
            let room = slot.trimmed(layout.caption, below.height());
            if room.height < SMALLEST_FIGURE {
                return Err(WriteError::bad_option(
                    "a puzzle's words leave it no room; use larger pages or fewer on a page",
                ));
            }
            let scale = room.fit(&figure.frame);
            page.place(figure, room.middle(), scale);
            below.set(&mut page, room.middle(), scale * figure.frame.height, Colour::BLACK)?;
        }
        let body = layout.body(number);
        let mut sides = [(body.left, Align::Left), (body.right(), Align::Right)]
            .map(|(x, align)| (Point::new(x, body.bottom() - 1.0), align));
        if layout.is_left_hand(number) {
            sides.reverse();
        }
        let [(inner, inwards), (outer, outwards)] = sides;
        // A sheet that is handed out alone has no cover to say what to do.
        let task = if are_answers { "" } else { self.book.words.get("task") };
        let foot = format!("{}    {task}", self.book.title);
        page.text_within(foot.trim(), SMALL_PRINT, inner, inwards, body.width - 20.0)?;
        page.text(&number.to_string(), Type::regular(3.6), outer, outwards)?;
        page.finish();
        Ok(())
    }

    fn subtitle(&self) -> String {
        let ratings = || self.puzzles.iter().map(|puzzle| puzzle.difficulty().round());
        let (low, high) = (ratings().fold(f64::MAX, f64::min), ratings().fold(0.0, f64::max));
        let (count, words) = (self.puzzles.len(), &self.book.words);
        let mazes = words.numbered(if count == 1 { "one-maze" } else { "mazes" }, count);
        match (self.book.ratings, low == high) {
            (false, _) => mazes,
            (_, true) => words.filled("at-difficulty", &[("mazes", &mazes), ("n", &low)]),
            _ => words.filled("difficulties", &[("mazes", &mazes), ("low", &low), ("high", &high)]),
        }
    }

    fn warnings(&self) -> Vec<Warning> {
        let cells =
            self.puzzles.iter().map(|puzzle| self.layout.room().fit(&puzzle.question.frame));
        let narrow: Vec<f64> = cells.filter(|&cell| cell < Book::PENCIL).collect();
        let narrowest = narrow.iter().copied().reduce(f64::min);
        // A puzzle's code holds its whole board, so no choice would shorten it.
        let plain = self.puzzles.iter().filter(|puzzle| puzzle.rules.is_none());
        let long_codes = plain.filter(|puzzle| printable_code(puzzle).is_none()).count();
        let long_links =
            self.captions.qrs.iter().filter(|qr| qr.is_none() && self.book.link.is_some()).count();
        let warnings = [
            narrowest.map(|narrowest| Warning::NarrowCells { count: narrow.len(), narrowest }),
            (long_codes > 0 && self.book.codes).then_some(Warning::LongCodes { count: long_codes }),
            (long_links > 0).then_some(Warning::LongLinks { count: long_links }),
        ];
        warnings.into_iter().flatten().collect()
    }
}
