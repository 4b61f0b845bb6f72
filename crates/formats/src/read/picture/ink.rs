//! A picture as colours, and as how much like a wall each pixel is.

use super::palette::Palette;
use crate::read::bitmap::Bitmap;

pub(super) type Colour = [u8; 3];

pub(super) fn lightness([red, green, blue]: Colour) -> u32 {
    (u32::from(red) * 77 + u32::from(green) * 150 + u32::from(blue) * 29) >> 8
}

/// RGBA pixels, seen against a ground on which they show.
pub(super) struct Pixels<'a> {
    pub width: u32,
    pub height: u32,
    rgba: &'a [[u8; 4]],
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

    pub fn sample(&self) -> impl Iterator<Item = Colour> {
        self.raw_sample().map(|pixel| self.flattened(pixel))
    }

    /// The colour of a pixel, or of the nearest one for a place past the edge.
    pub fn at(&self, x: u32, y: u32) -> Colour {
        let (x, y) = (x.min(self.width - 1), y.min(self.height - 1));
        self.flattened(self.rgba[y as usize * self.width as usize + x as usize])
    }

    fn flattened(&self, [red, green, blue, alpha]: [u8; 4]) -> Colour {
        if alpha == u8::MAX {
            return [red, green, blue];
        }
        let (alpha, ground) = (u32::from(alpha), u32::from(self.ground));
        [red, green, blue]
            .map(|level| ((u32::from(level) * alpha + ground * (255 - alpha)) / 255) as u8)
    }
}

/// From 0 for floor to 255 for wall.
pub(super) struct Ink {
    width: u32,
    height: u32,
    levels: Vec<u8>,
}

impl Ink {
    /// The level from which a pixel is part of a stroke. It is below half, because a thin line
    /// that falls between two pixels leaves half in each.
    pub const STROKE: u8 = 110;

    pub fn of(pixels: &Pixels, palette: Palette) -> Self {
        // Most pictures have few colours, so the last two answers are usually the next.
        let mut recent = [([0; 4], palette.ink(pixels.flattened([0; 4]))); 2];
        let level = |&pixel: &[u8; 4]| {
            let slot = &mut recent[usize::from(pixel[1] >> 7)];
            if slot.0 != pixel {
                *slot = (pixel, palette.ink(pixels.flattened(pixel)));
            }
            slot.1
        };
        Self {
            width: pixels.width,
            height: pixels.height,
            levels: pixels.rgba.iter().map(level).collect(),
        }
    }

    #[cfg(feature = "pictures")]
    pub fn from_strokes(strokes: &Bitmap) -> Self {
        let Bitmap { width, height, .. } = *strokes;
        let row = |y| (0..width).map(move |x| u8::from(strokes.is_wall(x, y)) * u8::MAX);
        Self { width, height, levels: (0..height).flat_map(row).collect() }
    }

    /// Past the edge there is no ink.
    pub fn at(&self, x: u32, y: u32) -> u8 {
        let inside = x < self.width && y < self.height;
        if inside { self.levels[y as usize * self.width as usize + x as usize] } else { 0 }
    }

    pub fn strokes(&self) -> Bitmap {
        Bitmap::from_fn(self.width, self.height, |x, y| self.at(x, y) >= Self::STROKE)
    }
}
