//! What can be seen from where. The torch and the view from inside share one ray caster.

mod caster;
mod panorama;
mod torch;

pub use panorama::{Footing, Frame, Hedge, Panorama};
pub use torch::Torch;
