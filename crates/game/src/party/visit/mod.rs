//! A room as one device knows it.

mod crowd;
mod round;
mod state;
mod stint;

pub(crate) use round::Round;
pub use state::Call;
pub(crate) use state::{Line, Parting, Visit};
