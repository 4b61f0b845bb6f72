//! Books of mazes, and sheets for a class.
//!
//! A [`Book`] is the whole description of one: its pages, its [`Mazes`] and its pupils. An
//! [`Edition`] makes the mazes that it asks for, and [`Pages`] sets them out as PDF or SVG. Nothing
//! here touches a file or starts a thread, so a browser makes the same book as a terminal.
//!
//! ```
//! use hedgerow_formats::book::{Book, Edition};
//! use hedgerow_maze::Shape;
//!
//! let mut book = Book::new("Hexes");
//! book.mazes.count = 3;
//! book.mazes.shapes = vec![Shape::Hex];
//! let puzzles = Edition::new(book.clone())?.finish()?;
//! assert_eq!(book.write(&puzzles, Vec::new())?.mazes, Some(2..=4));
//! # Ok::<(), hedgerow_formats::WriteError>(())
//! ```

mod arrangement;
mod blackboard;
mod class;
mod course;
mod description;
mod edition;
mod json;
mod kdp;
mod lessons;
mod mazes;
mod page_size;
mod pages;
mod pictures;
mod pupil;
mod puzzle;
mod rules;
mod saved;
mod stage;
mod supplies;
mod syllabus;
mod words;

pub(crate) mod error;

pub use class::{Class, ClassError, ClassList, Group};
pub use description::Book;
pub use edition::{Edition, Job};
pub use error::{BookError, WordsError};
pub use kdp::Stock;
pub use lessons::{Drill, Operation, Topic};
pub use mazes::{Activity, Mazes, Silhouette};
pub use page_size::PageSize;
pub use pages::{Contents, Pages, Part, Warning};
pub use pictures::{Artwork, Errand, Picture, Theme};
pub use pupil::Pupil;
pub use puzzle::Puzzle;
pub use saved::SavedBook;
pub use supplies::Supplies;
pub use words::Words;
