//! Outlines to carve a maze in, from text or a picture.

use hedgerow_maze::Outline;

use super::bitmap::Bitmap;
use super::{picture, signature, source, text};
use crate::ReadError;
use crate::read::error::refusal;

/// A picture this small was drawn a pixel to a cell.
const MOST_KEPT_PIXELS: u32 = 120;
/// The longer side, in cells, of any larger picture.
const SCALED_SIDE: u32 = 60;

/// Reads an outline to carve a maze in.
///
/// In text, each character but a space or a dot is a cell. In a picture the cells are the dark
/// pixels, or the opaque ones if the ground is transparent. A picture over 120 pixels is scaled
/// down to 60 cells on its longer side. Blank margins are dropped.
///
/// ```
/// use hedgerow_maze::Shape;
///
/// let outline = hedgerow_formats::read_outline(b".##.\n####\n.##.\n")?;
/// assert_eq!(outline.natural_size(Shape::Square), (4, 3));
/// # Ok::<(), hedgerow_formats::ReadError>(())
/// ```
pub fn read_outline(bytes: &[u8]) -> Result<Outline, ReadError> {
    let is_picture = signature::is_picture(bytes);
    let ink = if is_picture {
        picture::silhouette(bytes)?
    } else {
        signature::check_is_read(bytes)?;
        text::silhouette(&source::decode(bytes)?)?
    };
    let (first, last) = ink.wall_bounds().ok_or_else(|| {
        ReadError::unrecognised(
            "the outline is blank; draw it with # in text, or dark in a picture",
        )
    })?;
    let mut ink = ink.cropped(first, last);
    if is_picture && ink.width.max(ink.height) > MOST_KEPT_PIXELS {
        ink = scaled_down(&ink);
    }
    Outline::mask(ink.width, ink.height, |x, y| ink.is_wall(x, y)).map_err(refusal)
}

fn scaled_down(ink: &Bitmap) -> Bitmap {
    let scale = f64::from(ink.width.max(ink.height)) / f64::from(SCALED_SIDE);
    let cells = |pixels: u32| ((f64::from(pixels) / scale).round() as u32).max(1);
    let (width, height) = (cells(ink.width), cells(ink.height));
    let span = |cell: u32, cells: u32, pixels: u32| {
        let edge = |cell: u32| (u64::from(cell) * u64::from(pixels) / u64::from(cells)) as u32;
        edge(cell)..edge(cell + 1)
    };
    Bitmap::from_fn(width, height, |column, row| {
        let (xs, ys) = (span(column, width, ink.width), span(row, height, ink.height));
        let inked: usize =
            ys.clone().map(|y| xs.clone().filter(|&x| ink.is_wall(x, y)).count()).sum();
        inked * 2 >= xs.len() * ys.len()
    })
}
