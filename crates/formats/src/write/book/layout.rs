//! Where each maze goes on a page.

use super::Book;
use crate::draw::Frame;
use crate::write::pdf::{Area, MARGIN};

/// For the page number.
const FOOTER: f64 = 7.0;
const GUTTER: f64 = 9.0;
/// A caption with the largest QR code needs this much.
const NARROWEST_SLOT: f64 = 75.0;
/// Pages are turned sideways only if that makes cells this many times as wide.
const WORTH_TURNING: f64 = 1.25;

/// A page cut into equal slots, each a caption above a maze.
#[derive(Clone, Copy)]
pub(super) struct Layout {
    pub sheet: Area,
    /// The height of a caption.
    pub caption: f64,
    count: usize,
    columns: usize,
}

impl Layout {
    pub fn for_puzzles(book: &Book, frames: &[Frame], qr_side: f64) -> Self {
        let caption = qr_side.max(if book.per_page == 1 { 16.0 } else { 11.0 });
        let sheet = Area::of(book.paper);
        let [upright, turned] = [sheet, sheet.turned()]
            .map(|sheet| Self::best(sheet, book.per_page.clamp(1, 6), caption, frames));
        let is_worth_it = turned.narrowest(frames) > WORTH_TURNING * upright.narrowest(frames);
        if is_worth_it { turned } else { upright }
    }

    /// The answer pages that go with these puzzle pages, under a heading.
    pub fn for_answers(&self, book: &Book, frames: &[Frame]) -> Self {
        Self::best(self.sheet, book.answers_a_page(), 7.0, frames)
    }

    fn best(sheet: Area, count: usize, caption: f64, frames: &[Frame]) -> Self {
        let even_cuts = (1..=count.min(3)).filter(|&columns| count.is_multiple_of(columns));
        let choices = even_cuts.map(|columns| Self { sheet, caption, count, columns });
        let choices = choices.filter(|layout| layout.slot(0).width >= NARROWEST_SLOT);
        let best = choices.max_by(|a, b| a.narrowest(frames).total_cmp(&b.narrowest(frames)));
        best.expect("one column is always a choice")
    }

    fn narrowest(&self, frames: &[Frame]) -> f64 {
        let room = self.room();
        let scale = |frame: &Frame| (room.width / frame.width).min(room.height / frame.height);
        frames.iter().map(scale).fold(f64::MAX, f64::min)
    }

    /// The slot of the maze at this index in the book.
    pub fn slot(&self, index: usize) -> Area {
        let body = self.sheet.inset(MARGIN).trimmed(0.0, FOOTER);
        let share = |length: f64, parts: usize| (length + GUTTER) / parts as f64;
        let across = share(body.width, self.columns);
        let down = share(body.height, self.count / self.columns);
        Area {
            left: body.left + across * (index % self.columns) as f64,
            top: body.top + down * (index % self.count / self.columns) as f64,
            width: across - GUTTER,
            height: down - GUTTER,
        }
    }

    /// The part of the first slot that is left for the maze.
    pub fn room(&self) -> Area {
        self.slot(0).trimmed(self.caption, 0.0)
    }
}
