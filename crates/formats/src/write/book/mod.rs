//! A book of mazes to print.

mod caption;
mod contents;
mod front;
mod layout;
mod page_size;
mod pages;
mod puzzle;
mod qr;
mod rules;
mod settings;
mod words;

use std::io::Write;

pub use contents::{Contents, Warning};
use layout::Layout;
pub use page_size::PageSize;
use pages::{Part, Typesetter};
pub use puzzle::Puzzle;
pub use settings::Book;
pub use words::Words;

use super::WriteError;
use crate::draw::Frame;

impl Book {
    /// Makes every check that needs no mazes, for a book that will have `count` of them.
    pub fn check(&self, count: usize) -> Result<(), WriteError> {
        self.check_choices(count)?;
        let layout = self.likely_layout(count, 1.0);
        layout.check()?;
        layout.for_answers(self, &[Frame::round_box(100.0, 100.0)]).check()
    }

    /// The width and height, in millimetres, that the page has for mazes whose width is about
    /// `aspect` times their height.
    pub fn room(&self, aspect: f64) -> (f64, f64) {
        let room = self.likely_layout(1, aspect).room();
        (room.width, room.height)
    }

    /// Writes the puzzles in the order given.
    pub fn write(&self, puzzles: &[Puzzle], mut out: impl Write) -> Result<Contents, WriteError> {
        self.write_part(puzzles, Part::Book, &mut out)
    }

    /// Writes the answers alone. Each gives the page of its maze in what [`write`](Self::write) makes.
    pub fn write_answers(
        &self,
        puzzles: &[Puzzle],
        mut out: impl Write,
    ) -> Result<Contents, WriteError> {
        self.write_part(puzzles, Part::Answers, &mut out)
    }

    fn likely_layout(&self, count: usize, aspect: f64) -> Layout {
        let qr_side = if self.link.is_some() { qr::USUAL_SIDE } else { 0.0 };
        Layout::for_puzzles(self, count, &[Frame::round_box(100.0 * aspect, 100.0)], qr_side)
    }

    fn write_part(
        &self,
        puzzles: &[Puzzle],
        part: Part,
        out: &mut dyn Write,
    ) -> Result<Contents, WriteError> {
        self.check(puzzles.len())?;
        let (pdf, contents) = Typesetter::new(self, puzzles).set(part)?;
        out.write_all(&pdf)?;
        out.flush()?;
        Ok(contents)
    }
}
