//! A folder for each game. Code outside them knows a game only by the traits in `common`.

mod chase;
pub(crate) mod common;
mod delve;
mod duel;
pub(crate) mod play;
mod puzzle;
pub(crate) mod roster;
pub(crate) mod table;
mod walk;

pub use delve::Gear;
