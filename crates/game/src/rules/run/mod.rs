//! A run is the record, the ghost, the rival, the review and the saved game.

mod code;
mod moves;
mod record;

pub use record::Run;
