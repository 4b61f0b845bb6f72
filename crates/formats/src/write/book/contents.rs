//! What a written book turned out to hold.

use std::fmt;
use std::ops::RangeInclusive;

use super::Book;

/// The pages of a book that was written, counted from 1 as a print dialogue counts them.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Contents {
    /// The pages of mazes, if there are any.
    pub mazes: Option<RangeInclusive<usize>>,
    /// The pages of answers, if there are any.
    pub answers: Option<RangeInclusive<usize>>,
    /// How the mazes may disappoint in print.
    pub warnings: Vec<Warning>,
}

/// A way in which `count` of a book's mazes may disappoint. It displays as advice for people.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant explains its fields")]
pub enum Warning {
    /// Their cells are narrower than [`Book::PENCIL`], down to `narrowest` millimetres.
    #[non_exhaustive]
    NarrowCells { count: usize, narrowest: f64 },
    /// Their codes are too long to print.
    #[non_exhaustive]
    LongCodes { count: usize },
    /// Their links are too long for a QR code.
    #[non_exhaustive]
    LongLinks { count: usize },
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::NarrowCells { count, narrowest } => write!(
                f,
                "in {count} of the mazes the passages are too narrow for a pencil (cells of \
                 {narrowest:.1} mm, where {} mm is needed); lower --per-page, --difficulty or \
                 --size, or shorten any --text",
                Book::PENCIL
            ),
            Self::LongCodes { count } => write!(
                f,
                "the code of {count} of the mazes is too long to print, as it is for an outline from \
                 a file or for swapped ends; hide the codes, or use a built-in outline"
            ),
            Self::LongLinks { count } => write!(
                f,
                "the link to {count} of the mazes is too long for a QR code; use a shorter --link \
                 or a smaller --mask"
            ),
        }
    }
}
