//! A log as it is stored and shared.

mod acts;
mod code;
mod moves;
mod record;

pub(crate) use record::Ghost;
pub use record::Run;
