//! Make, solve and rate mazes.
//!
//! ```
//! use hedgerow_maze::{Maze, Recipe, Shape};
//!
//! let maze = Recipe::new(Shape::Hex, 20, 12).with_seed(7).build()?;
//! let way = maze.solve().expect("a maze made from a recipe has a way through");
//! println!("{} moves, rated {:.1}", way.moves(), maze.rating().unwrap().difficulty);
//!
//! // The code names this maze on every platform, in every release.
//! assert_eq!(Maze::from_code(&maze.code()?)?, maze);
//! # Ok::<(), hedgerow_maze::Error>(())
//! ```
//!
//! - A [`Recipe`] says how to make a [`Maze`]; a [`Wish`] finds a recipe for a difficulty.
//! - A maze is a [`Grid`] of cells and passages, with a start and one or more goals. It may have
//!   loops, open rooms, bridges and no way through.
//! - A [`Search`] runs any [`Solver`] on it, and an [`Index`] answers many questions of one grid.
//! - A [`puzzle::Board`] is a maze with things in it: keys, levers, ice, living hedges and the Minotaur.
//! - [`Grid::sides`] and its neighbours give the geometry, for drawing and collisions.
//!
//! The crate is pure: it touches no file, clock, thread or source of entropy. No argument makes
//! it panic. To read, write or draw mazes, add `hedgerow-formats`.
#![warn(missing_docs)]

mod bits;
mod carve;
mod choices;
mod code;
mod contest;
mod error;
mod geometry;
mod grid;
mod index;
mod maze;
mod names;
mod outline;
mod parse;
mod parts;
mod point;
mod preferences;
pub mod puzzle;
mod random;
mod rating;
mod recipe;
mod shape;
mod solve;
mod sorted;
mod survey;
mod wish;

pub use carve::Carving;
pub use choices::{Algorithm, Ends, Policy};
pub use contest::ContestRule;
pub use error::{CodeError, Error, Noun, Requirement, Subject, Unit};
pub use geometry::{Side, Stroke};
pub use grid::{Bridge, Cube, Face, Fold, Grid};
pub use index::Index;
pub use maze::Maze;
pub use outline::Outline;
pub use point::Point;
pub use preferences::{Preferences, Size};
pub use rating::Rating;
pub use recipe::Recipe;
pub use shape::{Cell, Shape};
pub use solve::{Distances, Length, Outcome, Search, Solver, Way};
pub use survey::Survey;
pub use wish::{Candidate, Wish};
