//! What can be seen from where. Every front end's darkness comes from one ray caster.

mod caster;
mod torch;

pub use torch::Torch;
