//! Finding the way.

mod breadth;
mod cheapest;
pub(crate) mod cost;
mod dead_ends;
mod flood_fill;
mod search;
mod solver;
mod task;
mod walkers;
mod way;

pub use breadth::Distances;
pub(crate) use breadth::{farthest_from, flood};
pub(crate) use dead_ends::fill_tips;
pub use search::{Outcome, Search};
pub use solver::Solver;
pub(crate) use task::Task;
pub use way::{Length, Way};
