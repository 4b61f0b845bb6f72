//! A maze's drawing, packed for print.

use std::sync::Arc;

use pdf_writer::Content;

use super::ink::{self, deflate};
use crate::draw::{Colour, Frame, Layer, Pen};

/// A drawing, ready to be shown on any page, at any size and in any inks.
#[derive(Clone)]
pub(crate) struct Figure {
    pub plates: Vec<Plate>,
    pub frame: Frame,
}

/// One layer's shapes, which take their colour and their pen from the page.
#[derive(Clone)]
pub(crate) struct Plate {
    pub name: &'static str,
    /// PDF's operators, which take a tenth of the memory of the path.
    pub(super) deflated: Arc<[u8]>,
    pub colour: Colour,
    pub(super) is_filled: bool,
    pub pen: Option<Pen>,
}

impl Figure {
    pub fn new(layers: &[Layer], frame: Frame) -> Self {
        Self { plates: layers.iter().map(Plate::new).collect(), frame }
    }

    pub fn without(mut self, names: &[&str]) -> Self {
        self.plates.retain(|plate| !names.contains(&plate.name));
        self
    }
}

impl Plate {
    pub(super) fn new(layer: &Layer) -> Self {
        let Layer { name, colour, is_filled, pen, .. } = *layer;
        let mut content = Content::new();
        ink::paint(&mut content, layer);
        Self { name, deflated: deflate(&content.finish()).into(), colour, is_filled, pen }
    }

    /// The same shapes in another ink, if they are lines.
    pub fn redrawn(&self, colour: Colour, pen: Pen) -> Self {
        Self { colour, pen: self.pen.and(Some(pen)), ..self.clone() }
    }
}
