//! How much like a wall each pixel is.

use super::palette::Palette;
use super::pixels::Pixels;
use crate::read::bitmap::Bitmap;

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

    /// Whether few pixels are halfway between floor and wall, as few are in a drawing.
    pub fn is_crisp(&self) -> bool {
        let count = |range: std::ops::RangeInclusive<u8>| {
            self.levels.iter().filter(|it| range.contains(it)).count()
        };
        count(80..=200) < count(0..=79).min(count(201..=255) * 4).min(self.levels.len() / 5)
    }

    pub fn strokes(&self) -> Bitmap {
        Bitmap::from_fn(self.width, self.height, |x, y| self.at(x, y) >= Self::STROKE)
    }
}
