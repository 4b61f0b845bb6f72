//! Any game, as it is played at this device: its presses, its picture and its save.

mod chronicle;
mod controls;
mod ledger;
mod rolling;
mod scene;
mod setup;
mod state;

pub(crate) use state::Play;
pub use state::Summary;
