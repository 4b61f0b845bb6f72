//! A book of mazes to print.

mod caption;
mod contents;
mod cover;
mod layout;
mod pages;
mod puzzle;
mod qr;
mod settings;

use std::io::Write;

pub use contents::{Contents, Warning};
use layout::Layout;
use pages::{Part, Typesetter};
pub use puzzle::Puzzle;
pub use settings::Book;

use super::WriteError;
use crate::draw::Frame;

impl Book {
    /// The width and height, in millimetres, that the page has for mazes whose width is about
    /// `aspect` times their height.
    pub fn room(&self, aspect: f64) -> (f64, f64) {
        let qr_side = if self.link.is_some() { qr::USUAL_SIDE } else { 0.0 };
        let frame = Frame::round_box(100.0 * aspect, 100.0);
        let room = Layout::for_puzzles(self, &[frame], qr_side).room();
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
