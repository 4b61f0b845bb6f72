//! Read and write mazes as text, JSON, game maps, pictures, SVG and PDF.
#![warn(missing_docs)]

mod hrm;
mod json;
mod read;

pub use read::*;
