//! What a picture looks like, for a book that shows it.

use super::ground::Ground;
use super::stencil::Stencil;
use super::{OutlineCause, Tracing, clip_art};
use crate::read::bitmap::Bitmap;
use crate::read::picture::Canvas;
use crate::read::signature;
use crate::{PictureCause, ReadError};

/// The longer side of a figure that is to be traced, in pixels.
const TRACED_SIDE: f64 = 480.0;
/// That of a picture that is printed as it is: 300 to the inch, at its largest on a cover.
const PRINTED_SIDE: f64 = 900.0;
/// In pixels: the longer side of a sticker's picture, its white border, and the blank round both.
pub(crate) const STICKER_SIDE: u32 = 160;
const STICKER_BORDER: u32 = 5;
pub(crate) const STICKER_MARGIN: u32 = STICKER_BORDER + 7;

/// Part of a picture, on white.
pub(crate) struct Likeness {
    pub width: u32,
    pub height: u32,
    pub pixels: Vec<[u8; 3]>,
}

/// The figure in a piece of clip art.
pub(crate) struct CutOut {
    pub likeness: Likeness,
    /// For each of its pixels, whether it is in the silhouette, and whether it differs from the background.
    pub is_within: Vec<bool>,
    pub is_drawn: Vec<bool>,
}

impl CutOut {
    /// There is none in text, or in a picture that was drawn a pixel to a cell.
    pub fn with_tracing(bytes: &[u8]) -> Result<(Tracing, Option<Self>), ReadError> {
        if !signature::is_picture(bytes) {
            return Ok((Tracing::of(bytes)?, None));
        }
        let canvas = Canvas::decode(bytes)?;
        let (found, taken) = clip_art::figure(&canvas)?;
        let cut_out = found.silhouette.map(|silhouette| {
            let zoom = TRACED_SIDE / found.extent[2].max(found.extent[3]);
            let likeness = Likeness::of(&canvas, found.extent, zoom, Some(found.ground));
            let Likeness { width, height, .. } = likeness;
            let is_within = |at: u32| {
                let (x, y) = (at % width, at / width);
                silhouette.is_wall(x * silhouette.width / width, y * silhouette.height / height)
            };
            let is_drawn = |at: u32| {
                let along = |from: f64, pixel: u32, limit: u32| {
                    ((from + (f64::from(pixel) + 0.5) / zoom) as u32).min(limit - 1)
                };
                let x = along(found.extent[0], at % width, canvas.width);
                !found.ground.is_at(&canvas, x, along(found.extent[1], at / width, canvas.height))
            };
            let all = || 0..width * height;
            Self {
                is_within: all().map(is_within).collect(),
                is_drawn: all().map(is_drawn).collect(),
                likeness,
            }
        });
        Ok((Tracing::of_figure(&found.figure, &taken)?, cut_out))
    }
}

impl Likeness {
    /// The whole of a picture, without any blank margin.
    pub fn read(bytes: &[u8]) -> Result<Self, ReadError> {
        if !signature::is_picture(bytes) {
            return Err(ReadError::unrecognised(PictureCause::UnknownKind));
        }
        let canvas = Canvas::decode(bytes)?;
        let paper = Ground::Plain([255.0; 3]);
        let ink = Bitmap::from_fn(canvas.width, canvas.height, |x, y| !paper.is_at(&canvas, x, y));
        let ((left, top), (right, bottom)) =
            ink.wall_bounds().ok_or_else(|| ReadError::unrecognised(OutlineCause::BlankPicture))?;
        let extent = [left, top, right + 1 - left, bottom + 1 - top].map(f64::from);
        Ok(Self::of(&canvas, extent, (PRINTED_SIDE / extent[2].max(extent[3])).min(1.0), None))
    }

    /// The width of a plane, and which of its pixels a sticker of this would cover.
    pub fn sticker(&self) -> (usize, Vec<bool>) {
        let longer = self.width.max(self.height);
        let [width, height] =
            [self.width, self.height].map(|it| (it * STICKER_SIDE).div_ceil(longer));
        let mut ink = Bitmap::new(width, height);
        let is_ink =
            |x: u32, y: u32| self.pixels[(y * self.width + x) as usize].iter().any(|&it| it < 240);
        // Both ways, since the picture may have more pixels than the plane or fewer.
        for (x, y) in (0..self.height).flat_map(|y| (0..self.width).map(move |x| (x, y))) {
            ink.add(x * STICKER_SIDE / longer, y * STICKER_SIDE / longer, is_ink(x, y));
        }
        for (x, y) in (0..height).flat_map(|y| (0..width).map(move |x| (x, y))) {
            ink.add(x, y, is_ink(x * longer / STICKER_SIDE, y * longer / STICKER_SIDE));
        }
        let whole = Stencil::new(&ink, STICKER_MARGIN)
            .grown(STICKER_BORDER)
            .outside()
            .inverse()
            .to_bitmap();
        let pixels = (0..whole.width * whole.height)
            .map(|at| whole.is_wall(at % whole.width, at / whole.width));
        (whole.width as usize, pixels.collect())
    }

    /// Whatever is like `ground` becomes white.
    fn of(canvas: &Canvas, extent: [f64; 4], zoom: f64, ground: Option<Ground>) -> Self {
        let [left, top, across, down] = extent;
        let [width, height] = [across, down].map(|it| ((it * zoom).round() as u32).max(1));
        let samples = (1.0 / zoom).round().clamp(1.0, 3.0) as u32;
        let on_white = |x: u32, y: u32| {
            let [red, green, blue, alpha] = canvas.at(x, y).map(u32::from);
            match ground.is_some_and(|ground| ground.is_at(canvas, x, y)) {
                true => [255; 3],
                false => [red, green, blue].map(|it| 255 - (255 - it) * alpha / 255),
            }
        };
        let place = |from: f64, pixel: u32, sample: u32, limit: u32| {
            let within = (f64::from(sample) + 0.5) / f64::from(samples);
            ((from + (f64::from(pixel) + within) / zoom) as u32).min(limit - 1)
        };
        let pixel = |at: u32| {
            let sum = (0..samples * samples).fold([0; 3], |sum: [u32; 3], sample| {
                let x = place(left, at % width, sample % samples, canvas.width);
                let colour = on_white(x, place(top, at / width, sample / samples, canvas.height));
                [0, 1, 2].map(|channel| sum[channel] + colour[channel])
            });
            sum.map(|it| (it / (samples * samples)) as u8)
        };
        Self { width, height, pixels: (0..width * height).map(pixel).collect() }
    }
}
