//! Setting a book out on pages.

mod caption;
mod contents;
mod front;
mod layout;
mod qr;

use std::io::Write;
use std::ops::{Range, RangeInclusive};

use hedgerow_maze::Point;

use super::description::{Book, LEAST_BOUND_MARGIN, Leaf};
use super::error::BookError;
use super::puzzle::Puzzle;
use crate::WriteError;
use crate::draw::{Colour, Frame};
use crate::write::pdf::{Align, Caption, Document, Inks, Page, SMALL_PRINT, Type};
use caption::{Captions, printable_code};
pub use contents::{Contents, Warning};
use layout::Layout;

/// In millimetres.
const SMALLEST_FIGURE: f64 = 10.0;

/// One of the files that a book comes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Part {
    /// The mazes, with all that goes before and after them.
    Mazes,
    /// The answers alone. Each gives the page of its maze.
    Answers,
}

/// What a page holds. A range is of the puzzles.
enum Matter {
    Front(Leaf),
    Mazes(Range<usize>),
    Answers(Range<usize>),
}

/// A part of a book, set out and ready to be written.
pub struct Pages<'a> {
    book: &'a Book,
    puzzles: &'a [Puzzle],
    captions: Captions<'a>,
    layout: Layout,
    answer_layout: Layout,
    pages: Vec<Matter>,
}

impl Book {
    /// Makes every check that needs no mazes, for a book that will have `count` of them.
    pub fn check(&self, count: usize) -> Result<(), WriteError> {
        self.check_choices(count)?;
        let layout = self.likely_layout(count, 1.0);
        layout.check()?;
        Ok(layout.for_answers(self, &[Frame::round_box(100.0, 100.0)]).check()?)
    }

    /// The width and height, in millimetres, that the page has for mazes whose width is about
    /// `aspect` times their height.
    pub fn room(&self, aspect: f64) -> (f64, f64) {
        let room = self.likely_layout(1, aspect).room();
        (room.width, room.height)
    }

    /// Writes the puzzles in the order given.
    pub fn write(&self, puzzles: &[Puzzle], out: impl Write) -> Result<Contents, WriteError> {
        Pages::new(self, puzzles, Part::Mazes)?.write(out)
    }

    /// Writes the answers alone. Each gives the page of its maze in what [`write`](Self::write) makes.
    pub fn write_answers(
        &self,
        puzzles: &[Puzzle],
        out: impl Write,
    ) -> Result<Contents, WriteError> {
        Pages::new(self, puzzles, Part::Answers)?.write(out)
    }

    fn likely_layout(&self, count: usize, aspect: f64) -> Layout {
        let qr_side = if self.link.is_some() { qr::USUAL_SIDE } else { 0.0 };
        Layout::for_puzzles(self, count, &[Frame::round_box(100.0 * aspect, 100.0)], qr_side)
    }
}

impl<'a> Pages<'a> {
    /// Sets out the puzzles in the order given.
    pub fn new(book: &'a Book, puzzles: &'a [Puzzle], part: Part) -> Result<Self, WriteError> {
        book.check(puzzles.len())?;
        let captions = Captions::new(book, puzzles);
        let frames: Vec<_> = puzzles.iter().map(|puzzle| puzzle.question.frame).collect();
        let layout = Layout::for_puzzles(book, puzzles.len(), &frames, captions.qr_side);
        layout.check()?;
        let count = puzzles.len();
        let by = |each: usize| (0..count).step_by(each).map(move |it| it..count.min(it + each));
        let mut pages = Vec::new();
        if part == Part::Mazes {
            pages.extend(book.front().into_iter().map(Matter::Front));
            pages.extend(by(book.per_page).map(Matter::Mazes));
        }
        if part == Part::Answers || book.answers {
            pages.extend(by(book.answers_a_page()).map(Matter::Answers));
        }
        let answer_layout = layout.for_answers(book, &frames);
        Ok(Self { book, puzzles, captions, layout, answer_layout, pages })
    }

    /// Which pages hold what, and how they may disappoint.
    pub fn contents(&self) -> Contents {
        let span = |is_wanted: fn(&Matter) -> bool| -> Option<RangeInclusive<usize>> {
            let pages = || self.pages.iter();
            Some(1 + pages().position(is_wanted)?..=1 + pages().rposition(is_wanted)?)
        };
        let mazes = span(|matter| matches!(matter, Matter::Mazes(_)));
        let answers = span(|matter| matches!(matter, Matter::Answers(_)));
        let warnings = if mazes.is_some() { self.warnings() } else { Vec::new() };
        Contents { mazes, answers, warnings }
    }

    /// Writes them as PDF.
    pub fn write(&self, mut out: impl Write) -> Result<Contents, WriteError> {
        out.write_all(&self.pdf()?)?;
        out.flush()?;
        Ok(self.contents())
    }

    fn pdf(&self) -> Result<Vec<u8>, WriteError> {
        let mut document = Document::new(self.inks());
        for (number, matter) in (1..).zip(&self.pages) {
            document.add(self.page(number, matter)?);
        }
        Ok(document.finish(Some(self.book.title())))
    }

    /// The page of this number, counted from 1, as SVG.
    pub fn svg(&self, number: usize) -> Result<String, WriteError> {
        let matter = self.pages.get(number.wrapping_sub(1));
        let matter = matter.ok_or(BookError::NoSuchPage)?;
        Ok(self.page(number, matter)?.to_svg(self.inks()))
    }

    fn inks(&self) -> Inks {
        if self.book.black_ink { Inks::Black } else { Inks::Colour }
    }

    fn page(&self, number: usize, matter: &Matter) -> Result<Page<'a>, WriteError> {
        let mut page = Page::new(self.layout.sheet, &self.book.fonts);
        let (indexes, are_answers) = match matter {
            Matter::Front(leaf) => {
                front::set(
                    &mut page,
                    *leaf,
                    self.layout.body(number),
                    self.book,
                    &self.subtitle(),
                )?;
                return Ok(page);
            }
            Matter::Mazes(indexes) => (indexes, false),
            Matter::Answers(indexes) => (indexes, true),
        };
        for index in indexes.clone() {
            self.maze(&mut page, number, index, are_answers)?;
        }
        self.foot(&mut page, number, are_answers)?;
        Ok(page)
    }

    fn maze(
        &self,
        page: &mut Page,
        number: usize,
        index: usize,
        is_answer: bool,
    ) -> Result<(), WriteError> {
        let layout = if is_answer { &self.answer_layout } else { &self.layout };
        let (slot, puzzle, words) =
            (layout.slot(index, number), &self.puzzles[index], &self.book.words);
        let (figure, below) = if is_answer {
            self.captions.answer_caption(page, index, slot)?;
            (&puzzle.answer, puzzle.rules.as_ref().map(|rules| rules.directions(words)))
        } else {
            self.captions.caption(page, index, slot, layout.is_cramped)?;
            let task = puzzle.blackboard.as_ref().map(|it| it.task(words));
            (&puzzle.question, task.or(puzzle.rules.as_ref().map(|rules| rules.rule(words))))
        };
        let below = Caption::new(below.as_deref(), slot.width);
        let room = slot.trimmed(layout.caption, below.height());
        if room.height < SMALLEST_FIGURE {
            return Err(BookError::NoRoomForRule.into());
        }
        let scale = room.fit(&figure.frame);
        let origin = page.place(figure, room.middle(), scale);
        if let Some(blackboard) = &puzzle.blackboard {
            blackboard.set(page, origin, scale)?;
        }
        below.set(page, room.middle(), scale * figure.frame.height, Colour::BLACK)
    }

    fn foot(&self, page: &mut Page, number: usize, are_answers: bool) -> Result<(), WriteError> {
        let layout = &self.layout;
        let body = layout.body(number);
        let mut sides = [(body.left, Align::Left), (body.right(), Align::Right)]
            .map(|(x, align)| (Point::new(x, body.bottom() - 1.0), align));
        if layout.is_left_hand(number) {
            sides.reverse();
        }
        let [(inner, inwards), (outer, outwards)] = sides;
        // A sheet that is handed out alone has no cover to say what to do.
        let task = if are_answers { String::new() } else { self.book.words.task() };
        let foot = format!("{}    {task}", self.book.title());
        page.text_within(foot.trim(), SMALL_PRINT, inner, inwards, body.width - 20.0)?;
        page.text(&number.to_string(), Type::regular(3.6), outer, outwards)
    }

    fn subtitle(&self) -> String {
        let ratings = || self.puzzles.iter().map(|puzzle| puzzle.difficulty().round());
        let (low, high) = (ratings().fold(f64::MAX, f64::min), ratings().fold(0.0, f64::max));
        let (count, words) = (self.puzzles.len(), &self.book.words);
        let mazes = words.mazes(count);
        match (self.book.ratings, low == high) {
            (false, _) => mazes,
            (_, true) => words.at_difficulty(&mazes, &low.to_string()),
            _ => words.difficulties(&mazes, &low.to_string(), &high.to_string()),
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
        let is_hard_to_read = |puzzle: &&Puzzle| {
            let cell = self.layout.room().fit(&puzzle.question.frame);
            puzzle.blackboard.as_ref().is_some_and(|it| it.room * cell < it.least_room())
        };
        let small_labels = self.puzzles.iter().filter(is_hard_to_read).count();
        let unprinted =
            self.puzzles.iter().zip(&self.captions.names).filter(|(_, it)| it.is_none());
        let names = Vec::from_iter(unprinted.filter_map(|(puzzle, _)| puzzle.name.clone()));
        let is_margin_narrow = self.book.bound && self.book.margin < LEAST_BOUND_MARGIN;
        let warnings = [
            (!names.is_empty()).then_some(Warning::UnprintableNames { names }),
            (small_labels > 0).then_some(Warning::SmallLabels { count: small_labels }),
            is_margin_narrow.then_some(Warning::NarrowMargin { least: LEAST_BOUND_MARGIN }),
            narrowest.map(|narrowest| Warning::NarrowCells { count: narrow.len(), narrowest }),
            (long_codes > 0 && self.book.codes).then_some(Warning::LongCodes { count: long_codes }),
            (long_links > 0).then_some(Warning::LongLinks { count: long_links }),
        ];
        warnings.into_iter().flatten().collect()
    }
}
