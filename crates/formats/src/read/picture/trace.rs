//! Draws a way on the picture that its maze was read from.

use std::io::{self, Cursor, Write};

use hedgerow_maze::{Cell, Point, Way};
use image::{DynamicImage, ImageFormat, Rgba, RgbaImage};

use super::decode::{Decoded, decode};
use super::pixels::check_colour_size;
use super::svg::Words;
use crate::read::bitmap::Bitmap;
use crate::read::placement::{Axis, Overlay, Placement};
use crate::{Reading, WriteError};

const RED: [u8; 4] = [226, 32, 48, 255];

/// A format in which a picture can be written back. See [`Reading::draw_on_picture`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the names are the formats'")]
pub enum PictureFormat {
    Png,
    Jpeg,
    Gif,
    Bmp,
    WebP,
}

impl PictureFormat {
    /// The format that a file name's extension, given without its dot, stands for.
    pub fn from_extension(extension: &str) -> Option<Self> {
        let format = ImageFormat::from_extension(extension)?;
        let all = [Self::Png, Self::Jpeg, Self::Gif, Self::Bmp, Self::WebP];
        all.into_iter().find(|known| known.for_encoder() == format)
    }

    fn for_encoder(self) -> ImageFormat {
        match self {
            Self::Png => ImageFormat::Png,
            Self::Jpeg => ImageFormat::Jpeg,
            Self::Gif => ImageFormat::Gif,
            Self::Bmp => ImageFormat::Bmp,
            Self::WebP => ImageFormat::WebP,
        }
    }
}

impl Reading {
    /// Writes `picture`, the file that this was read from, with a line along `way`.
    ///
    /// It fails if the maze [was not a picture](Self::is_picture).
    pub fn draw_on_picture(
        &self,
        picture: &[u8],
        way: &Way,
        format: PictureFormat,
        mut out: impl Write,
    ) -> Result<(), WriteError> {
        self.trace(picture, way.cells(), format.for_encoder(), &mut out)
    }

    fn trace(
        &self,
        picture: &[u8],
        way: &[Cell],
        format: ImageFormat,
        out: &mut dyn Write,
    ) -> Result<(), WriteError> {
        let overlay = self.overlay.as_ref().ok_or(WriteError::NoPicture)?;
        let decoded = decode(picture, Words::Dropped)
            .map_err(|error| WriteError::BadPicture(error.into()))?;
        let zoom = if let Decoded::Drawn { zoom, .. } = decoded { zoom } else { 1.0 };
        let line = |width, height| self.line(overlay, way, zoom, Bitmap::new(width, height));

        let mut image = match decoded {
            Decoded::BlackAndWhite(dark) if format == ImageFormat::Png => {
                return Ok(write_three_colours(&dark, &line(dark.width, dark.height), out)?);
            }
            Decoded::BlackAndWhite(dark) => {
                check_colour_size(dark.width, dark.height)
                    .map_err(|error| WriteError::BadPicture(error.into()))?;
                let pixel = |x, y| Rgba(if dark.is_wall(x, y) { [0, 0, 0, 255] } else { [255; 4] });
                RgbaImage::from_fn(dark.width, dark.height, pixel)
            }
            Decoded::Colour(image) | Decoded::Drawn { image, .. } => image,
        };
        let line = line(image.width(), image.height());
        for (x, y, pixel) in image.enumerate_pixels_mut() {
            if line.is_wall(x, y) {
                pixel.0 = RED;
            } else if format == ImageFormat::Jpeg {
                // JPEG has no transparency, and dropping it would turn a clear ground black.
                let alpha = u32::from(pixel[3]);
                pixel.0 = pixel.0.map(|level| (u32::from(level) * alpha / 255 + 255 - alpha) as u8);
            }
        }
        let image = DynamicImage::from(image);
        let image = if format == ImageFormat::Jpeg { image.into_rgb8().into() } else { image };
        let mut encoded = Cursor::new(Vec::new());
        image
            .write_to(&mut encoded, format)
            .map_err(|error| WriteError::BadPicture(error.into()))?;
        Ok(out.write_all(encoded.get_ref())?)
    }

    /// Sets the pixels that the way covers, in a picture that has been enlarged by `zoom`.
    fn line(&self, overlay: &Overlay, way: &[Cell], zoom: f64, mut line: Bitmap) -> Bitmap {
        let Placement { across, down, clear } = overlay.placement;
        let centre = Point::new(f64::from(across.cells) / 2.0, f64::from(down.cells) / 2.0);
        let corridor = |x, y| overlay.pixel_at(centre).distance(overlay.pixel_at(Point::new(x, y)));
        let corridor =
            corridor(centre.x + clear, centre.y).min(corridor(centre.x, centre.y + clear));
        let reach = corridor * zoom * if overlay.clearance.is_some() { 0.11 } else { 0.17 };
        let span = |middle: f64, size: u32| {
            let span = Axis { origin: 0.0, pitch: zoom, cells: size }.around(middle, reach);
            span.start..span.end.min(size)
        };
        let corners = overlay.line(way.iter().map(|&cell| self.maze.grid().position(cell)));
        for (&from, &to) in corners.iter().zip(corners.iter().skip(1).chain(corners.last())) {
            let steps = (from.distance(to) * zoom).round().max(1.0) as u32;
            for point in (0..steps).map(|step| from.towards(to, f64::from(step) / f64::from(steps)))
            {
                for y in span(point.y, line.height) {
                    span(point.x, line.width).for_each(|x| line.add(x, y, true));
                }
            }
        }
        line
    }
}

/// A PNG of two bits a pixel, written a row at a time, so that a huge one needs no huge buffer.
fn write_three_colours(dark: &Bitmap, line: &Bitmap, out: &mut dyn Write) -> io::Result<()> {
    let mut encoder = png::Encoder::new(out, dark.width, dark.height);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_depth(png::BitDepth::Two);
    encoder.set_palette([&[255; 3], &[0; 3], &RED[..3], &RED[..3]].concat());
    encoder.set_filter(png::Filter::NoFilter);
    encoder.set_deflate_compression(png::DeflateCompression::Level(2));
    let mut writer = encoder.write_header()?;
    let mut stream = writer.stream_writer()?;
    let mut row = vec![0; dark.width.div_ceil(4) as usize];
    for y in 0..dark.height {
        row.fill(0);
        for x in 0..dark.width {
            let colour = u8::from(dark.is_wall(x, y)) | u8::from(line.is_wall(x, y)) << 1;
            row[x as usize / 4] |= colour << (6 - x % 4 * 2);
        }
        stream.write_all(&row)?;
    }
    stream.finish()?;
    Ok(writer.finish()?)
}
