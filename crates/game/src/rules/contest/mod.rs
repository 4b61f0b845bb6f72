//! A course, the clock, those who run it, and the log of what they did.

mod referee;
mod runner;
mod state;

pub(crate) use referee::Referee;
pub(crate) use runner::Runner;
pub use state::Ending;
pub(crate) use state::{Contest, News, Phase};
