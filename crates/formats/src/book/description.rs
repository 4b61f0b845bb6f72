//! The description of a book.

use serde::Deserialize;

use super::error::BookError;
use super::kdp::{self, Stock};
use super::mazes::Mazes;
use super::page_size::PageSize;
use super::pictures::Theme;
use super::pupil::{NAME, Pupil};
use super::words::Words;
use crate::write::pdf::{Area, MARGIN};
use crate::write::{FontFile, Fonts, WriteError, check_title};

pub(super) const MOST_PAGES: usize = 1000;
pub(super) const MOST_MAZES_A_PAGE: usize = 6;
pub(super) const MOST_MAZES: usize = MOST_PAGES * MOST_MAZES_A_PAGE;
const MOST_ANSWERS_A_PAGE: usize = 9;
/// In millimetres.
const PAGE_SIDES: (u32, u32) = (100, 1200);
/// In millimetres.
const WALL_WIDTHS: (f64, f64) = (0.05, 10.0);
/// Of maze, as its activities, outlines and shapes come to.
const MOST_KINDS: usize = 10_000;
const MOST_EXCHANGES: usize = 10_000;
const MOST_COPYRIGHT_LINES: usize = 20;

/// A page that has no maze.
#[derive(Clone, Copy)]
pub(super) enum Leaf {
    Cover,
    Title,
    Copyright,
    Blank,
    /// For a child who has done every maze.
    Certificate,
}

/// A PDF with a cover, numbered mazes and their answers. An [`Edition`](super::Edition) makes the
/// mazes that it asks for, or you can bring your own:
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
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Book {
    /// The mazes to make for it.
    pub mazes: Mazes,
    /// Who heads each maze, if anyone does. Their names are private, and so no part of the JSON.
    #[serde(skip)]
    pub pupils: Vec<Pupil>,
    /// For the cover and the foot of each page. Without one, that of its words.
    pub title: Option<String>,
    /// Office paper is turned sideways if that suits the mazes much better.
    #[serde(skip)]
    pub page_size: PageSize,
    /// Mazes on a page: 1, 2, 4 or 6.
    pub per_page: usize,
    /// Where the browser game is hosted. Each maze then gets a QR code that opens it there.
    pub link: Option<String>,
    /// Whether it begins with a cover.
    pub cover: bool,
    /// Whether the answers are at the back.
    pub answers: bool,
    /// The blank edge of each page, in millimetres.
    pub margin: f64,
    /// Whether the pages will face each other. They then have a gutter that grows with their
    /// number, are numbered on the outer edge, are never turned, and have no line, type or tint
    /// too fine for Amazon's KDP.
    pub bound: bool,
    /// Whether to use only black and its greys.
    pub black_ink: bool,
    /// Every phrase that is printed.
    #[serde(skip)]
    pub words: Words,
    /// Whether each maze has its code.
    pub codes: bool,
    /// Whether each maze has its rating. One that is headed by a name never does.
    pub ratings: bool,
    /// Whether the cover, and a maze that has a page to itself, have a line to write a name on.
    pub name_lines: bool,
    /// Whether it has a title page.
    pub title_page: bool,
    /// For the cover and the title page.
    pub author: Option<String>,
    /// The lines of a copyright page. With none, there is no such page.
    pub copyright: Vec<String>,
    /// The number of the first maze.
    pub first_number: u32,
    /// From 1 to 9. By default 4, or 6 if the mazes share pages or have a theme. A bound book
    /// then has fewer wherever they would be too fine.
    pub answers_per_page: Option<usize>,
    /// The errands that make it a picture book.
    #[serde(skip)]
    pub theme: Option<Theme>,
    /// The width of a thin wall, in millimetres. By default it suits each maze.
    pub wall_width: Option<f64>,
    /// What it is to be printed on, if it is bound.
    pub stock: Stock,
    /// Where the letters come from that the built-in font lacks.
    #[serde(skip)]
    pub fonts: Fonts,
}

impl Default for Book {
    fn default() -> Self {
        Self {
            mazes: Mazes::default(),
            pupils: Vec::new(),
            title: None,
            page_size: PageSize::default(),
            per_page: 1,
            link: None,
            cover: true,
            answers: true,
            margin: MARGIN,
            bound: false,
            black_ink: false,
            words: Words::default(),
            codes: true,
            ratings: true,
            name_lines: true,
            title_page: false,
            author: None,
            copyright: Vec::new(),
            first_number: 1,
            answers_per_page: None,
            theme: None,
            wall_width: None,
            stock: Stock::default(),
            fonts: Fonts::default(),
        }
    }
}

impl Book {
    /// Cells narrower than this many millimetres are hard to follow with a pencil.
    pub const PENCIL: f64 = 2.5;

    /// A book on A4, with a cover, a maze on each page, and answers.
    pub fn new(title: impl Into<String>) -> Self {
        Self { title: Some(title.into()), ..Self::default() }
    }

    /// How many mazes it asks for.
    pub fn count(&self) -> usize {
        if self.pupils.is_empty() { self.mazes.count } else { self.pupils.len() }
    }

    /// Whether such a book is likely to be bound: it is cut to size, or long with a title page.
    pub fn is_usually_bound(&self) -> bool {
        !self.page_size.is_office()
            || self.title_page && self.page_count(self.count()) >= kdp::FEWEST_PAGES
    }

    /// Fits it for a [cover](super::Part::Cover) of its own: it is bound, and has a title page in
    /// place of any cover among its pages.
    pub fn make_paperback(&mut self) {
        self.title_page |= std::mem::take(&mut self.cover);
        self.bound = true;
    }

    /// With the round font of picture books before the built-in one.
    pub(super) fn storybook_fonts(&self) -> Fonts {
        self.fonts.clone().preferring([FontFile::storybook()])
    }

    pub(super) fn title(&self) -> &str {
        self.title.as_deref().unwrap_or(self.words.title())
    }

    /// The checks of each choice by itself.
    pub(super) fn check_choices(&self, count: usize) -> Result<(), WriteError> {
        let (Area { width, height, .. }, (least, most)) = (self.page_size.area(), PAGE_SIDES);
        let is_side = |side| (f64::from(least)..=f64::from(most)).contains(&side);
        let is_link = |link: &str| {
            let host = link.strip_prefix("https://").or_else(|| link.strip_prefix("http://"));
            let is_stray = |c: char| c.is_whitespace() || c.is_control();
            host.is_some_and(|host| !host.is_empty() && !host.contains(is_stray))
        };
        let pages = self.page_count(count);
        let (finest, boldest) = WALL_WIDTHS;
        let captions = || self.theme.iter().flat_map(Theme::own_lines);
        let Mazes { activities, outlines, shapes, .. } = &self.mazes;
        let kinds = [activities.len(), outlines.len(), shapes.len()].map(|it| it.max(1));
        let kinds = kinds.into_iter().fold(1, usize::saturating_mul);
        let rules = [
            ([1, 2, 4, MOST_MAZES_A_PAGE].contains(&self.per_page), BookError::MazesPerPage),
            (count > 0 && !self.mazes.activities.is_empty(), BookError::NoMazes),
            (
                (1..=MOST_ANSWERS_A_PAGE).contains(&self.answers_a_page()),
                BookError::AnswersPerPage { most: MOST_ANSWERS_A_PAGE },
            ),
            (is_side(width) && is_side(height), BookError::PageSide { least, most }),
            ((0.0..=width.min(height) / 5.0).contains(&self.margin), BookError::Margin),
            (
                self.copyright.len() <= MOST_COPYRIGHT_LINES,
                BookError::CopyrightLines { most: MOST_COPYRIGHT_LINES },
            ),
            (pages <= MOST_PAGES, BookError::TooManyPages { pages, limit: MOST_PAGES }),
            (self.link.as_deref().is_none_or(is_link), BookError::BadLink),
            (
                self.wall_width.is_none_or(|it| (finest..=boldest).contains(&it)),
                BookError::WallWidth { least: finest, most: boldest },
            ),
            (
                !self.pupils.is_empty() || !captions().any(|it| it.contains(NAME)),
                BookError::NoClass,
            ),
            (
                self.mazes.exchanges.len() + self.mazes.shuffles.len() <= MOST_EXCHANGES,
                BookError::TooManyShuffles { limit: MOST_EXCHANGES },
            ),
            (kinds <= MOST_KINDS, BookError::TooManyKinds { limit: MOST_KINDS }),
            (self.mazes.exchanges.iter().all(|&it| it < MOST_MAZES), BookError::NoSuchMaze),
        ];
        if let Some((_, fault)) = rules.into_iter().find(|(holds, _)| !holds) {
            return Err(fault.into());
        }
        let lines = self.author.iter().chain(&self.copyright).map(String::as_str);
        for line in lines.chain([self.title()]).chain(self.words.own_phrases()).chain(captions()) {
            check_title(line)?;
            self.fonts.set(line, false)?;
        }
        Ok(())
    }

    /// How much wider the inner margin is than the outer, in a book of so many pages.
    pub(super) fn gutter(&self, pages: usize) -> f64 {
        if self.bound { kdp::gutter(pages, self.margin) } else { 0.0 }
    }

    /// In a bound book the title is on a right-hand page, with the copyright behind it.
    pub(super) fn front(&self) -> Vec<Leaf> {
        let mut leaves = Vec::from_iter(self.cover.then_some(Leaf::Cover));
        let turn_the_page = |leaves: &mut Vec<Leaf>| {
            leaves.extend((self.bound && leaves.len() % 2 == 1).then_some(Leaf::Blank));
        };
        if self.title_page {
            turn_the_page(&mut leaves);
            leaves.push(Leaf::Title);
        }
        leaves.extend((!self.copyright.is_empty()).then_some(Leaf::Copyright));
        if self.title_page {
            turn_the_page(&mut leaves);
        }
        leaves
    }

    pub(super) fn has_certificate(&self) -> bool {
        self.theme.is_some() && self.pupils.is_empty() && (self.cover || self.title_page)
    }

    /// The cover is page 1, so that the numbers are those that a print dialogue asks for.
    pub(super) fn page_of_maze(&self, index: usize) -> usize {
        1 + self.front().len() + index / self.per_page
    }

    pub(super) fn answers_a_page(&self) -> usize {
        self.answers_per_page.unwrap_or(if self.per_page == 1 && self.theme.is_none() {
            4
        } else {
            6
        })
    }

    /// A bound book may need more, to keep its answers clear.
    pub(super) fn page_count(&self, count: usize) -> usize {
        let answers = if self.answers { count.div_ceil(self.answers_a_page().max(1)) } else { 0 };
        count
            .div_ceil(self.per_page.max(1))
            .saturating_add(answers)
            .saturating_add(self.front().len() + usize::from(self.has_certificate()))
    }
}
