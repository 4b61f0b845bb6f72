//! A log as it is stored and shared.

mod acts;
mod code;
mod moves;
mod record;

pub(crate) use acts::{act_of, byte_of, log_of};
pub(crate) use record::Ghost;
pub use record::Run;
