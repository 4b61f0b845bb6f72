//! From the bytes of a picture file to its pixels.

use std::io::Cursor;

use image::{DynamicImage, ImageDecoder, ImageError, ImageReader, Limits, RgbaImage};

use super::cause::PictureCause;
use super::pixels::check_colour_size;
use super::refusal::undecodable;
use super::svg::{Drawing, Words};
use crate::ReadError;
use crate::read::bitmap::{Bitmap, checked_size};
use crate::read::signature;

/// From here up, a PNG of black and white is kept at a bit a pixel.
const FEWEST_STREAMED: u64 = 1 << 20;

pub(super) enum Decoded {
    /// The dark pixels.
    BlackAndWhite(Bitmap),
    Colour(RgbaImage),
    /// An SVG, with `zoom` pixels to each of its own.
    Drawn {
        image: RgbaImage,
        zoom: f64,
    },
}

pub(super) fn decode(bytes: &[u8], words: Words) -> Result<Decoded, ReadError> {
    if signature::is_svg(bytes) {
        let drawing = Drawing::of(bytes, words)?;
        return Ok(Decoded::Drawn { image: drawing.paint(), zoom: drawing.zoom });
    }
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
    // Its Exif data may say to turn it.
    if reader.info().interlaced
        || reader.info().exif_metadata.is_some() && check_colour_size(width, height).is_ok()
    {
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
            .ok_or_else(|| PictureCause::Undecodable.refusal())?;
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
        ImageError::Limits(_) => PictureCause::ManyPixels.refusal(),
        ImageError::Unsupported(_) => PictureCause::UnknownKind.refusal().detailed(error),
        _ => undecodable(error),
    }
}
