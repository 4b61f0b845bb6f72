//! Chooses the mazes of a book, and reads class lists. Internal: this crate has no stable API.
//!
//! It touches no file and starts no thread, so a page can make the same book as the command line.
//!
//! ```
//! use hedgerow_formats::Book;
//! use hedgerow_maze::{Recipe, Shape, Wish};
//! use hedgerow_press::{Job, Order, Syllabus};
//!
//! let (book, wish) = (Book::new("Hexes"), Wish::new(Recipe::new(Shape::Hex, 4, 5), 1.0));
//! let order = Order { wishes: vec![wish], count: 3, ..Order::default() };
//! let puzzles = Syllabus::new(&book, order)?.puzzles(|jobs| jobs.iter_mut().for_each(Job::run))?;
//! assert_eq!(book.write(&puzzles, Vec::new())?.mazes, Some(2..=4));
//! # Ok::<(), hedgerow_press::Error>(())
//! ```

mod class;
mod course;
mod error;
mod levels;
mod order;
mod syllabus;

pub use class::Class;
pub use error::Error;
pub use levels::Group;
pub use order::{Order, Pupil, proportions, usual_shapes};
pub use syllabus::{Job, Syllabus};
