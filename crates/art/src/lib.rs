//! The creatures, things and landmarks of Hedgerow, each drawn once, as vectors.
//!
//! `cargo run --package hedgerow-art --example sheet > sheet.svg` shows them all.

mod cast;
mod clues;
mod drawing;
mod face;
mod figure;
mod follies;
mod keepsakes;
mod kit;
mod landmarks;
mod pad;
mod pose;
mod scenes;
mod small_life;
mod things;
mod variety;

pub use drawing::{Colour, Drawing, Line, Piece, SIDE};
pub use figure::Figure;
pub use keepsakes::Keepsake;
pub use pad::INK;
pub use pose::{Mood, Pose};
pub use scenes::{Map, Stop, Tableau, Way};
pub use things::{LETTER_COLOURS, TURNS};
pub use variety::{Coat, Fox, Light};
