//! The room as the server keeps it. It is told the time, and lent secrets.

mod guests;
mod heat;
mod state;

pub use guests::{Caller, MOST_PLAYERS};
pub use state::{Audience, Charter, Party};
