//! The memory that a picture takes to make. Every other format streams.

use hedgerow_formats::{Format, Limit, Style};
use hedgerow_maze::Shape;

const BYTES_A_PIXEL: f64 = 4.0;
/// These follow the library's choices for a PNG.
const LEAST_PIXELS_A_CELL: f64 = 16.0;
const USUAL_MOST_PIXELS: f64 = (1 << 25) as f64;

pub fn bytes(format: Format, shape: Shape, (width, height): (u32, u32), style: &Style) -> u64 {
    let cells = shape.cells_at(width, height) as f64;
    let is_a_pixel_a_tile =
        format == Format::Png && style.is_a_pixel_a_tile(shape, (width, height));
    if !matches!(format, Format::Svg | Format::Png | Format::Pdf) || is_a_pixel_a_tile {
        return 0;
    }
    // Measured at the peak, with the room that growing lists reserve.
    let strokes = match shape {
        Shape::Hex => 400.0,
        Shape::Circle => 215.0,
        _ => 160.0,
    };
    let heat = if style.heat { 60.0 } else { 0.0 };
    let pixels = match style.cell_size {
        _ if format != Format::Png => 0.0,
        Some(size) => (cells * size * size).min(Limit::PngPixels.most() as f64),
        None => (cells * 4.0 * LEAST_PIXELS_A_CELL)
            .min(USUAL_MOST_PIXELS)
            .max(cells * LEAST_PIXELS_A_CELL),
    };
    (cells * (strokes + heat) + pixels * BYTES_A_PIXEL) as u64
}
