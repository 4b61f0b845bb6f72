//! Text made into shapes, in any script. Lengths are in ems, upwards from the baseline.

mod contours;
mod face;
mod letters;
mod line;
mod outline;

#[cfg(all(feature = "pdf", feature = "pictures"))]
pub(crate) use contours::contours;
#[cfg(feature = "pdf")]
pub(super) use face::Face;
pub use face::FontFile;
pub use letters::Letters;
#[cfg(feature = "pdf")]
pub(crate) use letters::{Cluster, Curve, Ink};
pub use line::Fonts;
