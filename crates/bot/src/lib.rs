//! Micromouse bots that speak the protocol of the mms simulator. Internal: this crate has no stable
//! API.
//!
//! A [`Simulator`] is pure: it takes a [`Command`] and gives a reply. A [`Runner`] starts a bot,
//! puts its lines to a simulator, and ends it within its [`Limits`]. A [`Tape`] holds what the bot
//! said, so that a viewer can put it to a second simulator at its own pace.

mod arena;
mod command;
mod conversation;
mod limits;
mod marks;
mod processes;
mod report;
mod runner;
mod simulator;
mod stats;
mod tape;
mod text;

pub use arena::{Arena, Heading, Spot, Unsuited};
pub use command::{Command, Mark};
pub use limits::Limits;
pub use marks::Marks;
pub use processes::SignalGuard;
pub use report::{Ending, Report};
pub use runner::{Error, Records, Runner, Running};
pub use simulator::{Reply, Simulator};
pub use stats::{Statistic, Stats, Tally};
pub use tape::{Entry, Tape};
