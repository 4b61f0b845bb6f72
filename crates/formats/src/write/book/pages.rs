//! The puzzle pages and the answer pages.

use std::ops::RangeInclusive;

use hedgerow_maze::Point;

use super::caption::{Captions, printable_code};
use super::{Book, Contents, Layout, Puzzle, Warning, cover};
use crate::WriteError;
use crate::draw::Colour;
use crate::write::pdf::{Align, Caption, Document, MARGIN, SMALL_PRINT, Type};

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
        let layout = Layout::for_puzzles(book, &frames, captions.qr_side);
        Self { book, puzzles, captions, answer_layout: layout.for_answers(book, &frames), layout }
    }

    pub fn set(&self, part: Part) -> Result<(Vec<u8>, Contents), WriteError> {
        let (mut document, book) = (Document::new(), self.book);
        let mut contents = Contents { mazes: None, answers: None, warnings: Vec::new() };
        if part == Part::Book {
            if book.cover {
                cover::add(&mut document, self.layout.sheet, book, &self.subtitle())?;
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
        let figures = indexes.iter().map(|&index| {
            let puzzle = &self.puzzles[index];
            document.add_figure(if are_answers { &puzzle.answer } else { &puzzle.question })
        });
        let figures: Vec<_> = figures.collect();
        let mut page = document.page(layout.sheet);
        for (&index, figure) in indexes.iter().zip(figures) {
            let slot = layout.slot(index);
            match are_answers {
                true => self.captions.answer_caption(&mut page, index, slot)?,
                false => self.captions.caption(&mut page, index, slot)?,
            }
            let Puzzle { question, rule, directions, .. } = &self.puzzles[index];
            let below =
                Caption::new(if are_answers { directions } else { rule }.as_deref(), slot.width);
            let room = slot.trimmed(layout.caption, below.height());
            let scale = room.fit(&question.frame);
            page.place(figure, room.middle(), scale);
            below.set(&mut page, room.middle(), scale * question.frame.height, Colour::BLACK)?;
        }
        let body = layout.sheet.inset(MARGIN);
        let foot = |x: f64| Point::new(x, body.bottom() - 1.0);
        // A sheet that is handed out alone has no cover to say what to do.
        let task = if are_answers { "" } else { "    Go from the dot to the star." };
        page.text_within(
            format!("{}{task}", self.book.title).trim(),
            SMALL_PRINT,
            foot(body.left),
            Align::Left,
            body.width - 20.0,
        )?;
        page.text(&number.to_string(), Type::regular(3.6), foot(body.right()), Align::Right)?;
        page.finish();
        Ok(())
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

    fn warnings(&self) -> Vec<Warning> {
        let cells =
            self.puzzles.iter().map(|puzzle| self.layout.room().fit(&puzzle.question.frame));
        let narrow: Vec<f64> = cells.filter(|&cell| cell < Book::PENCIL).collect();
        let narrowest = narrow.iter().copied().reduce(f64::min);
        // A puzzle's code holds its whole board, so no choice would shorten it.
        let plain = self.puzzles.iter().filter(|puzzle| puzzle.rule.is_none());
        let long_codes = plain.filter(|puzzle| printable_code(puzzle).is_none()).count();
        let long_links =
            self.captions.qrs.iter().filter(|qr| qr.is_none() && self.book.link.is_some()).count();
        let warnings = [
            narrowest.map(|narrowest| Warning::NarrowCells { count: narrow.len(), narrowest }),
            (long_codes > 0).then_some(Warning::LongCodes { count: long_codes }),
            (long_links > 0).then_some(Warning::LongLinks { count: long_links }),
        ];
        warnings.into_iter().flatten().collect()
    }
}
