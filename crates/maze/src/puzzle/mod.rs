//! Mazes with things in them: keys, levers, ice, berries, living hedges and the Minotaur.
//!
//! ```
//! use hedgerow_maze::puzzle::{Board, Kind, Letter, Move, Thing};
//! use hedgerow_maze::{Grid, Maze, Shape};
//!
//! // One corridor: a key, the start, a gate and the goal.
//! let grid = Grid::from_fn(Shape::Tiles, 4, 1, |_, _| true)?;
//! let letter = Letter::try_from('a')?;
//! let key = Thing::new(0, Kind::Key { letter });
//! let gate = Thing::new(2, Kind::Gate { letter, open: false });
//! let board = Board::new(Maze::new(grid, 1, [3])?, [key, gate])?;
//!
//! assert_eq!(board.step(board.start(), Move::To(2)), None);
//! assert_eq!(board.solve()?.unwrap().path, [1, 0, 1, 2, 3]);
//! # Ok::<(), hedgerow_maze::Error>(())
//! ```
//!
//! A [`Board`] never changes. All that does is in a [`State`], and [`Board::step`] is the one rule
//! that makes a new state from an old one, so undo is a list of states. An [`Order`] makes a board
//! of some [`Mix`] of genres and some difficulty.

mod board;
mod cells;
mod genre;
mod ledger;
mod levels;
mod make;
mod packing;
mod plain;
mod rate;
mod rules;
mod search;
mod state;
mod thing;
mod words;

pub use board::Board;
pub use genre::{Genre, Mix};
pub use make::{Order, Workshop};
pub use rate::Misdirection;
pub use search::Solution;
pub use state::{Effect, Move, State, Step};
pub use thing::{Kind, Letter, Thing, ThingError};
