//! A picture as colours.

use super::cause::PictureCause;
use crate::ReadError;

const MOST_COLOUR_PIXELS: u64 = 1 << 27;

pub(in crate::read) type Colour = [u8; 3];

pub(super) fn lightness([red, green, blue]: Colour) -> u32 {
    (u32::from(red) * 77 + u32::from(green) * 150 + u32::from(blue) * 29) >> 8
}

/// RGBA pixels, seen against a ground on which they show.
pub(super) struct Pixels<'a> {
    pub width: u32,
    pub height: u32,
    pub rgba: &'a [[u8; 4]],
    ground: u8,
}

impl<'a> Pixels<'a> {
    pub fn new(width: u32, height: u32, rgba: &'a [[u8; 4]]) -> Self {
        let mut pixels = Self { width, height, rgba, ground: u8::MAX };
        let (mut opaque, mut dark) = (0, 0);
        for [red, green, blue, _] in pixels.raw_sample().filter(|pixel| pixel[3] > 127) {
            opaque += 1;
            dark += usize::from(lightness([red, green, blue]) < 190);
        }
        if dark * 10 < opaque && pixels.raw_sample().any(|pixel| pixel[3] < 128) {
            pixels.ground = 0;
        }
        pixels
    }

    /// Up to about a million pixels, at a stride that no maze's pitch is likely to share.
    fn raw_sample(&self) -> impl Iterator<Item = [u8; 4]> {
        let stride = [1, 7, 31, 127].into_iter().find(|stride| self.rgba.len() / stride < 1 << 20);
        self.rgba.iter().copied().step_by(stride.unwrap_or(127))
    }

    /// Whether one exact colour fills a good part of it, which a camera's noise never allows.
    pub fn is_drawn(&self) -> bool {
        let mut colours: Vec<_> = self.raw_sample().step_by(17).collect();
        colours.sort_unstable();
        colours.chunk_by(|a, b| a == b).any(|same| same.len() * 5 > colours.len())
    }

    /// Whether it has as few colours as a program gives to tiles, with no blur between them.
    pub fn has_few_colours(&self) -> bool {
        let mut colours = std::collections::BTreeSet::new();
        self.raw_sample().all(|pixel| !colours.insert(pixel) || colours.len() <= 8)
    }

    pub fn sample(&self) -> impl Iterator<Item = Colour> {
        self.raw_sample().map(|pixel| self.flattened(pixel))
    }

    /// The colour of a pixel, or of the nearest one for a place past the edge.
    pub fn at(&self, x: u32, y: u32) -> Colour {
        let (x, y) = (x.min(self.width - 1), y.min(self.height - 1));
        self.flattened(self.rgba[y as usize * self.width as usize + x as usize])
    }

    pub fn flattened(&self, [red, green, blue, alpha]: [u8; 4]) -> Colour {
        if alpha == u8::MAX {
            return [red, green, blue];
        }
        let (alpha, ground) = (u32::from(alpha), u32::from(self.ground));
        [red, green, blue]
            .map(|level| ((u32::from(level) * alpha + ground * (255 - alpha)) / 255) as u8)
    }
}

pub(super) fn check_colour_size(width: u32, height: u32) -> Result<(), ReadError> {
    if u64::from(width) * u64::from(height) > MOST_COLOUR_PIXELS {
        return Err(PictureCause::ManyPixels.refusal());
    }
    Ok(())
}
