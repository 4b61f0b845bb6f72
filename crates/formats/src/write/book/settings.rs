//! The choices that make a book.

use super::qr;
use crate::write::error::Limit;
use crate::write::font::Font;
use crate::write::style::check_title;
use crate::write::{Paper, WriteError};

const PAGES: Limit = Limit {
    subject: "a book",
    most: 1000,
    unit: "pages",
    advice: "lower --count or raise --per-page",
};

/// A PDF with a cover, numbered mazes and their answers.
///
/// ```
/// use hedgerow_formats::{Book, Puzzle};
/// use hedgerow_maze::{Recipe, Shape};
///
/// let mut puzzles = Vec::new();
/// for rings in 4..8 {
///     puzzles.push(Puzzle::new(&Recipe::new(Shape::Circle, rings, rings).build()?)?);
/// }
/// let mut pdf = Vec::new();
/// let contents = Book::new("Round and round").write(&puzzles, &mut pdf)?;
/// assert!(pdf.starts_with(b"%PDF") && contents.warnings.is_empty());
/// assert_eq!(contents.answers, Some(6..=6));
/// # Ok::<(), hedgerow_formats::WriteError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Book {
    /// For the cover and the foot of each page.
    pub title: String,
    /// The size of the pages. They are turned sideways if that suits the mazes much better.
    pub paper: Paper,
    /// Mazes on a page: 1, 2, 4 or 6.
    pub per_page: usize,
    /// Where the browser game is hosted. Each maze then gets a QR code that opens it there.
    pub link: Option<String>,
    /// Whether it begins with a cover.
    pub cover: bool,
    /// Whether the answers are at the back. [`write_answers`](Self::write_answers) gives them apart.
    pub answers: bool,
}

impl Book {
    /// Cells narrower than this many millimetres are hard to follow with a pencil.
    pub const PENCIL: f64 = 2.5;

    /// A book on A4, with a cover, a maze on each page, and answers.
    pub fn new(title: impl Into<String>) -> Self {
        Self {
            title: title.into(),
            paper: Paper::default(),
            per_page: 1,
            link: None,
            cover: true,
            answers: true,
        }
    }

    /// Makes every check that needs no mazes, for a book that will have `count` of them.
    pub fn check(&self, count: usize) -> Result<(), WriteError> {
        if ![1, 2, 4, 6].contains(&self.per_page) {
            return Err(WriteError::bad_option("--per-page must be 1, 2, 4 or 6"));
        }
        if count == 0 {
            return Err(WriteError::bad_option("a book needs at least one maze"));
        }
        let answers = if self.answers { count.div_ceil(self.answers_a_page()) as u64 } else { 0 };
        PAGES.check(
            (count.div_ceil(self.per_page) as u64).saturating_add(u64::from(self.cover) + answers),
        )?;
        check_printable(&self.title)?;
        self.link.as_deref().map_or(Ok(()), qr::check_link)
    }

    /// The cover is page 1, so that the numbers are those that a print dialogue asks for.
    pub(super) fn first_page_of_mazes(&self) -> usize {
        1 + usize::from(self.cover)
    }

    pub(super) fn answers_a_page(&self) -> usize {
        if self.per_page == 1 { 4 } else { 6 }
    }
}

pub(super) fn check_printable(line: &str) -> Result<(), WriteError> {
    check_title(line)?;
    Font::bold().width(line)?;
    Font::regular().width(line).map(drop)
}
