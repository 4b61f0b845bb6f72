//! One kind of ink in a drawing.

use super::colour::Colour;
use super::path::Path;

/// A path and how to paint it. Fills follow the even-odd rule.
pub(crate) struct Layer {
    pub name: &'static str,
    pub path: Path,
    pub colour: Colour,
    pub is_filled: bool,
    pub pen: Option<Pen>,
}

#[derive(Clone, Copy)]
pub(crate) struct Pen {
    pub width: f64,
    /// Whether its ends and corners are round rather than square.
    pub is_round: bool,
}

impl Layer {
    pub fn filled(name: &'static str, path: Path, colour: Colour) -> Self {
        Self { name, path, colour, is_filled: true, pen: None }
    }

    pub fn stroked(name: &'static str, path: Path, colour: Colour, pen: Pen) -> Self {
        Self { name, path, colour, is_filled: false, pen: Some(pen) }
    }
}
