//! The walker turns presses into moves.

mod glider;
mod push;
mod sprinter;
mod steering;

pub(crate) use glider::{Stride, Walker};
pub(crate) use push::Push;
pub(crate) use sprinter::Sprinter;
pub(crate) use steering::slanting_keys;
