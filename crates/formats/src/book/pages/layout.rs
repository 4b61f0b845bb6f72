//! Where each maze goes on a page.

use crate::book::description::{Book, MOST_MAZES_A_PAGE};
use crate::book::error::BookError;
use crate::book::kdp;
use crate::book::puzzle::Puzzle;
use crate::draw::Frame;
use crate::write::pdf::Area;

/// In millimetres.
pub(super) const SMALLEST_FIGURE: f64 = 10.0;
/// For the page number.
const FOOTER: f64 = 7.0;
const GAP: f64 = 9.0;
/// A caption with the largest QR code needs this much.
const WIDE_SLOT: f64 = 75.0;
/// Its words can be set in this much, where the page has no more.
const NARROW_SLOT: f64 = 35.0;
/// In less than this, a maze's heading leaves no room for a name beside it.
const ONE_LINE_CAPTION: f64 = 158.0;
const SMALLEST_MAZE: f64 = 20.0;
/// Pages are turned sideways only if that makes cells this many times as wide.
const WORTH_TURNING: f64 = 1.25;
/// Mazes are made to fit a book of up to this many pages, bound or not.
const PLANNED_PAGES: usize = 300;

/// A page cut into equal slots, each a caption above a maze.
#[derive(Clone, Copy)]
pub(super) struct Layout {
    pub sheet: Area,
    /// The height of a caption.
    pub caption: f64,
    /// Whether a line for a name must go under the heading.
    pub is_cramped: bool,
    margin: f64,
    /// What the binding takes, beyond the margin.
    gutter: f64,
    is_bound: bool,
    pub count: usize,
    columns: usize,
}

pub(super) fn frames(puzzles: &[Puzzle]) -> Vec<Frame> {
    puzzles.iter().map(|puzzle| puzzle.question.frame).collect()
}

impl Layout {
    /// For a book of so many pages, whose mazes have these frames.
    pub fn for_puzzles(book: &Book, pages: usize, frames: &[Frame], qr_side: f64) -> Self {
        let on = |sheet| Self::on(sheet, book, book.gutter(pages), frames, qr_side);
        let (upright, turned) = (on(book.page_size.area()), on(book.page_size.area().turned()));
        let may_turn = !book.bound && book.page_size.is_office();
        let is_worth_it = turned.narrowest(frames) > WORTH_TURNING * upright.narrowest(frames);
        if may_turn && is_worth_it { turned } else { upright }
    }

    /// What mazes are made for. It does not depend on the binding, so neither do they.
    pub fn planned(book: &Book, qr_side: f64) -> Self {
        let gutter = kdp::gutter(PLANNED_PAGES, book.margin);
        Self::on(book.page_size.area(), book, gutter, &[Frame::round_box(100.0, 100.0)], qr_side)
    }

    fn on(sheet: Area, book: &Book, gutter: f64, frames: &[Frame], qr_side: f64) -> Self {
        let mut page = Self {
            sheet,
            caption: 0.0,
            is_cramped: false,
            margin: book.margin,
            gutter,
            is_bound: book.bound,
            count: book.per_page.clamp(1, MOST_MAZES_A_PAGE),
            columns: 1,
        };
        page.is_cramped = page.body(1).width - qr_side < ONE_LINE_CAPTION;
        page.caption = qr_side.max(match book.per_page {
            1 if book.theme.is_some() => 22.0,
            _ if book.theme.is_some() => 16.0,
            1 if page.is_cramped && book.name_lines => 21.0,
            1 => 16.0,
            _ => 11.0,
        });
        page.best(frames, page.usual_slot().max(qr_side + NARROW_SLOT))
    }

    /// A page of `count` answers that goes with these puzzle pages.
    pub fn for_answers(&self, book: &Book, count: usize, frames: &[Frame]) -> Self {
        let least = if book.answers_per_page.is_some() { SMALLEST_MAZE } else { self.usual_slot() };
        Self { caption: 7.0, count, ..*self }.best(frames, least)
    }

    pub fn check(&self) -> Result<(), BookError> {
        if self.room().width.min(self.room().height) < SMALLEST_MAZE {
            return Err(BookError::NoRoom(self.count));
        }
        Ok(())
    }

    fn usual_slot(&self) -> f64 {
        Self { columns: 2, ..*self }.slot(0, 1).width.clamp(NARROW_SLOT, WIDE_SLOT)
    }

    fn best(self, frames: &[Frame], least_width: f64) -> Self {
        // Five or seven answers cannot fill a grid.
        let is_tidy =
            |columns: &usize| self.count.is_multiple_of(*columns) || matches!(self.count, 5 | 7);
        let choices =
            (1..=self.count.min(3)).filter(is_tidy).map(|columns| Self { columns, ..self });
        let choices = choices.filter(|it| it.columns == 1 || it.slot(0, 1).width >= least_width);
        let best = choices.max_by(|a, b| a.narrowest(frames).total_cmp(&b.narrowest(frames)));
        best.expect("one column is always a choice")
    }

    fn narrowest(&self, frames: &[Frame]) -> f64 {
        let room = self.room();
        let scale = |frame: &Frame| (room.width / frame.width).min(room.height / frame.height);
        frames.iter().map(scale).fold(f64::MAX, f64::min)
    }

    /// Whether the page with this number has its spine on the right.
    pub fn is_left_hand(&self, page: usize) -> bool {
        self.is_bound && page.is_multiple_of(2)
    }

    /// What is inside the margins and the gutter.
    pub fn body(&self, page: usize) -> Area {
        let body = self.sheet.inset(self.margin);
        let shift = if self.is_left_hand(page) { 0.0 } else { self.gutter };
        Area { left: body.left + shift, width: body.width - self.gutter, ..body }
    }

    /// The slot of this place on a page, counted from 0.
    pub fn slot(&self, place: usize, page: usize) -> Area {
        let body = self.body(page).trimmed(0.0, FOOTER);
        let share = |length: f64, parts: usize| (length + GAP) / parts as f64;
        let across = share(body.width, self.columns);
        let down = share(body.height, self.count.div_ceil(self.columns));
        Area {
            left: body.left + across * (place % self.columns) as f64,
            top: body.top + down * (place / self.columns) as f64,
            width: across - GAP,
            height: down - GAP,
        }
    }

    /// The part of the first slot that is left for the maze.
    pub fn room(&self) -> Area {
        self.slot(0, 1).trimmed(self.caption, 0.0)
    }
}
