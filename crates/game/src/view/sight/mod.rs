//! What can be seen from where. The torch and the view from inside share one ray caster.

mod caster;
mod panorama;
mod timber;
mod torch;

pub use panorama::{Footing, Frame, Hedge, Panorama};
pub use timber::{Timber, TimberKind};
pub use torch::Torch;
