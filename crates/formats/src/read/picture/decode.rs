//! From the bytes of a picture file to its pixels.

use std::io::Cursor;

use image::{DynamicImage, ImageDecoder, ImageError, ImageReader, Limits, RgbaImage};

use super::ink::{Ink, lightness};
use super::{
    Sighting, check_colour_size, grid_in, likelier, no_grid, read_pixels, tiles, wanted_lightness,
};
use crate::read::bitmap::{Bitmap, checked_size};
use crate::read::{ReadError, ReadOptions, Reading};

/// From here up, a PNG of black and white is kept at a bit a pixel.
const FEWEST_STREAMED: u64 = 1 << 20;

pub(super) enum Decoded {
    /// The dark pixels.
    BlackAndWhite(Bitmap),
    Colour(RgbaImage),
}

pub(in crate::read) fn read(bytes: &[u8], options: &ReadOptions) -> Result<Reading, ReadError> {
    match decode(bytes)? {
        Decoded::Colour(image) => read_pixels(image.width(), image.height(), &image, options),
        Decoded::BlackAndWhite(dark) => read_black_and_white(dark, options),
    }
}

fn read_black_and_white(mut strokes: Bitmap, options: &ReadOptions) -> Result<Reading, ReadError> {
    let wanted = wanted_lightness(options)?;
    let mut sightings = Vec::new();
    for light_walls in [false, true] {
        if light_walls {
            strokes.invert();
        }
        if wanted.is_some_and(|light| light != light_walls) {
            continue;
        }
        let as_pixels = tiles::from_pixels(&strokes, options);
        let is_pixels = as_pixels.is_some();
        let found = as_pixels.or_else(|| grid_in(&Ink::from_strokes(&strokes), &strokes));
        sightings.extend(found.map(|found| Sighting::new(found, &strokes, light_walls)));
        // The negative of a very large maze is not worth the time, once the maze has its two ends.
        if is_pixels && sightings[0].openings.len() == 2 {
            break;
        }
    }
    sightings.into_iter().reduce(likelier).ok_or_else(no_grid)?.settle(options)
}

/// The dark pixels, or the opaque ones if a good part of the picture is transparent.
pub(in crate::read) fn silhouette(bytes: &[u8]) -> Result<Bitmap, ReadError> {
    let image = match decode(bytes)? {
        Decoded::BlackAndWhite(dark) => return Ok(dark),
        Decoded::Colour(image) => image,
    };
    let is_cut_out =
        image.pixels().filter(|pixel| pixel[3] < 128).count() * 20 > image.pixels().len();
    Ok(Bitmap::from_fn(image.width(), image.height(), |x, y| {
        let [red, green, blue, alpha] = image.get_pixel(x, y).0;
        alpha >= 128 && (is_cut_out || lightness([red, green, blue]) < 170)
    }))
}

pub(super) fn decode(bytes: &[u8]) -> Result<Decoded, ReadError> {
    if bytes.starts_with(b"\x89PNG")
        && let Some(dark) = black_and_white_png(bytes)?
    {
        return Ok(Decoded::BlackAndWhite(dark));
    }
    let mut reader =
        ImageReader::new(Cursor::new(bytes)).with_guessed_format().map_err(undecodable)?;
    let mut limits = Limits::default();
    limits.max_alloc = Some(1 << 30);
    reader.limits(limits);
    let mut decoder = reader.into_decoder().map_err(refusal)?;
    let (width, height) = decoder.dimensions();
    check_colour_size(width, height)?;
    let orientation = decoder.orientation().map_err(refusal)?;
    let mut image = DynamicImage::from_decoder(decoder).map_err(refusal)?;
    image.apply_orientation(orientation);
    Ok(Decoded::Colour(image.into_rgba8()))
}

/// Reads a large PNG a row at a time. It gives up at the first pixel that is neither black nor white.
fn black_and_white_png(bytes: &[u8]) -> Result<Option<Bitmap>, ReadError> {
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    let (width, height) = decoder.read_header_info().map_err(undecodable)?.size();
    if u64::from(width) * u64::from(height) < FEWEST_STREAMED {
        return Ok(None);
    }
    if checked_size(width.into(), height.into()).is_err() {
        check_colour_size(width, height)?;
    }
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let mut reader = decoder.read_info().map_err(undecodable)?;
    if reader.info().interlaced {
        return Ok(None);
    }
    let channels = reader.output_color_type().0.samples();
    let colours = if channels < 3 { 1 } else { 3 };
    let has_alpha = channels > colours;
    let mut dark = Bitmap::new(width, height);
    for y in 0..height {
        let row = reader
            .next_row()
            .map_err(undecodable)?
            .ok_or_else(|| undecodable("a row is missing"))?;
        let mut is_plain = true;
        for (pixel, x) in row.data().chunks_exact(channels).zip(0..width) {
            let level = pixel[0];
            is_plain &= (level.wrapping_add(1) <= 1)
                & (level == pixel[colours / 2])
                & (level == pixel[colours - 1]);
            is_plain &= !has_alpha || pixel[channels - 1] == u8::MAX;
            dark.add(x, y, level == 0);
        }
        if !is_plain {
            return Ok(None);
        }
    }
    Ok(Some(dark))
}

fn refusal(error: ImageError) -> ReadError {
    match error {
        ImageError::Limits(_) => {
            ReadError::too_large("this picture is past the limit of 2^27 pixels")
        }
        ImageError::Unsupported(_) => ReadError::unrecognised(format!(
            "this is not a PNG, JPEG, GIF, BMP or WebP picture of a usual kind ({error})"
        )),
        _ => undecodable(error),
    }
}

fn undecodable(cause: impl std::fmt::Display) -> ReadError {
    let cause = cause.to_string();
    ReadError::damaged(format!(
        "this picture is cut short or damaged ({}); save it again",
        cause.trim()
    ))
}
