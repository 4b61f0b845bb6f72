//! What a book is illustrated with.

mod artwork;
mod errands;
mod inlay;
mod picture;
mod theme;
#[cfg(feature = "pictures")]
mod trace;

pub use artwork::Artwork;
pub use picture::Picture;
pub(super) use picture::{Finish, Motif};
pub(super) use theme::Setting;
pub use theme::{Errand, Theme};
