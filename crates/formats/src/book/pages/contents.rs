//! What a written book turned out to hold.

use std::fmt;
use std::ops::RangeInclusive;

use crate::book::description::Book;

/// The pages of a book that was written, counted from 1 as a print dialogue counts them.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Contents {
    /// How many pages it has in all.
    pub pages: usize,
    /// The pages of mazes, if there are any.
    pub mazes: Option<RangeInclusive<usize>>,
    /// The pages of answers, if there are any.
    pub answers: Option<RangeInclusive<usize>>,
    /// For a cover, the width of its spine in millimetres.
    pub spine: Option<f64>,
    /// How the mazes may disappoint in print.
    pub warnings: Vec<Warning>,
}

/// A way in which `count` of a book's mazes may disappoint. It displays as a sentence, without its stop.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant explains its fields")]
pub enum Warning {
    /// Their cells are narrower than [`Book::PENCIL`], down to `narrowest` millimetres.
    NarrowCells { count: usize, narrowest: f64 },
    /// Their codes are too long to print.
    LongCodes { count: usize },
    /// Their links are too long for a QR code.
    LongLinks { count: usize },
    /// No font has the letters of these names, so their mazes have only a number.
    UnprintableNames { names: Vec<String> },
    /// Their cells are too small for a child to read the letters or sums in them.
    SmallLabels { count: usize },
    /// The book is bound, and its margin is less than print-on-demand services take.
    NarrowMargin { least: f64 },
    /// The book is bound, and Amazon's KDP does not print pages of its size.
    UnprintedSize,
    /// The book is bound, and KDP prints from `least` to `most` pages of its size and stock.
    UnprintedLength { pages: usize, least: usize, most: usize },
    /// The book is bound, and so many pages have type under the 7 points that KDP asks for.
    SmallType { pages: usize },
    /// The book is bound, and its walls are under the 0.75 points that KDP asks for.
    ThinWalls,
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::NarrowCells { count, narrowest } => write!(
                f,
                "in {count} of the mazes the passages are too narrow for a pencil (cells of \
                 {:.1} mm, where {} mm is needed)",
                (10.0 * narrowest).floor() / 10.0,
                Book::PENCIL
            ),
            Self::LongCodes { count } => write!(
                f,
                "the code of {count} of the mazes is too long to print, as it is for an outline from \
                 a file or for swapped ends"
            ),
            Self::LongLinks { count } => {
                write!(f, "the link to {count} of the mazes is too long for a QR code")
            }
            Self::UnprintableNames { ref names } => write!(
                f,
                "no font at hand has the letters of {} of the names, so those sheets have none: \
                 {}",
                names.len(),
                names.join(", ")
            ),
            Self::SmallLabels { count } => {
                write!(f, "in {count} of the mazes the labels are too small for a child to read")
            }
            Self::UnprintedSize => {
                write!(
                    f,
                    "KDP prints pages only from 4 to 8.5 inches wide and from 6 to 11.69 high"
                )
            }
            Self::UnprintedLength { pages, least, most } => {
                write!(
                    f,
                    "KDP prints such a book with {least} to {most} pages, and this has {pages}"
                )
            }
            Self::SmallType { pages } => {
                write!(
                    f,
                    "on {pages} of the pages some type is under the 7 points that KDP asks for"
                )
            }
            Self::ThinWalls => write!(f, "KDP asks for lines of 0.75 points, which is 0.27 mm"),
            Self::NarrowMargin { least } => {
                write!(f, "print-on-demand services refuse a margin under {least} mm")
            }
        }
    }
}
