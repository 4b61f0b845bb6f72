//! Making mazes.
//!
//! Which random numbers are drawn, and in what order, is part of what a code means. A change that
//! alters any maze needs a new algorithm tag or a new code version.

mod animation;
mod bridges;
mod build;
mod contest;
mod division;
mod ends;
mod growing;
mod kruskal;
mod loops;
mod observer;
mod picks;
mod plot;
mod random_walk;
mod rows;
mod tiles;

pub use animation::Carving;
