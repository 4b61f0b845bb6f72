//! A photograph with its tilt and perspective undone, so that a maze can be played over it.

use hedgerow_formats::Reading;
use hedgerow_maze::Point;

const LONGEST_SIDE: f64 = 2048.0;
/// In cells, as in the page's `draw/backdrop.rs`. It lets the outer walls show whole.
const MARGIN: f64 = 0.5;

pub struct Backdrop {
    pub width: u32,
    pub rgba: Vec<u8>,
}

impl Backdrop {
    pub fn of(reading: &Reading, width: u32, height: u32, rgba: &[u8]) -> Self {
        let extent = reading.maze().grid().extent();
        let (across, down) = (extent.x + 2.0 * MARGIN, extent.y + 2.0 * MARGIN);
        let scale = LONGEST_SIDE.min(2.0 * f64::from(width.max(height))) / across.max(down);
        let [columns, rows] = [across, down].map(|cells| (cells * scale).ceil() as u32);
        let cells = |pixel: u32, pixels: u32, cells: f64| {
            (f64::from(pixel) + 0.5) / f64::from(pixels) * cells - MARGIN
        };
        let pixels: &[[u8; 4]] = rgba.as_chunks().0;
        let colour = |(x, y): (u32, u32)| {
            let point = Point::new(cells(x, columns, across), cells(y, rows, down));
            let Point { x, y } = reading.point_in_picture(point).unwrap_or_default();
            pixels[((y as u32).min(height - 1) * width + (x as u32).min(width - 1)) as usize]
        };
        let places = (0..rows).flat_map(|y| (0..columns).map(move |x| (x, y)));
        Self { width: columns, rgba: places.flat_map(colour).collect() }
    }
}
