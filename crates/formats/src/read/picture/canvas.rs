//! Any decoded picture, as a colour at each place.

use std::rc::Rc;

use super::cause::PictureCause;
use super::decode::{Decoded, decode};
use super::svg::Words;
use crate::ReadError;

/// It has at least one pixel.
pub(in crate::read) struct Canvas {
    pub width: u32,
    pub height: u32,
    rgba: Rc<dyn Fn(u32, u32) -> [u8; 4]>,
}

impl Canvas {
    pub fn decode(bytes: &[u8]) -> Result<Self, ReadError> {
        let canvas = match decode(bytes, Words::Dropped)? {
            Decoded::BlackAndWhite(dark) => Self {
                width: dark.width,
                height: dark.height,
                rgba: Rc::new(
                    move |x, y| if dark.is_wall(x, y) { [0, 0, 0, 255] } else { [255; 4] },
                ),
            },
            Decoded::Colour(image) | Decoded::Drawn { image, .. } => Self {
                width: image.width(),
                height: image.height(),
                rgba: Rc::new(move |x, y| image.get_pixel(x, y).0),
            },
        };
        let has_pixels = canvas.width > 0 && canvas.height > 0;
        has_pixels.then_some(canvas).ok_or_else(|| PictureCause::Undecodable.refusal())
    }

    pub fn at(&self, x: u32, y: u32) -> [u8; 4] {
        (self.rgba)(x, y)
    }

    pub fn window(&self, left: u32, top: u32, width: u32, height: u32) -> Self {
        let whole = Rc::clone(&self.rgba);
        Self { width, height, rgba: Rc::new(move |x, y| whole(left + x, top + y)) }
    }
}
