//! Pictures with many figures in them, as SVG for the page.

mod easel;
mod land;
mod map;
mod story;
mod yew_hill;

pub use map::{Map, Stop, Way};
pub use story::Tableau;
