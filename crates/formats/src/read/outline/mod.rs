//! Outlines to carve a maze in, from text, a table or a picture.

mod cause;
#[cfg(feature = "pictures")]
mod clip_art;
#[cfg(feature = "pictures")]
mod ground;
#[cfg(all(feature = "pictures", feature = "pdf"))]
pub(crate) mod likeness;
#[cfg(feature = "pictures")]
mod stencil;
mod typed;

use hedgerow_maze::Outline;

pub use self::cause::OutlineCause;
use super::bitmap::Bitmap;
use super::{signature, source};
use crate::ReadError;
use crate::read::error::refusal;

/// With fewer, there is no choice to make.
const FEWEST_CELLS: u64 = 4;

/// Reads an outline to carve a maze in.
///
/// In text, each character but a space or a dot is a cell, and in a table each field but a blank or
/// a 0. In a picture the cells are whatever differs from the background, and line art is filled in.
/// A figure of over 120 pixels is scaled down to 60 cells on its longer side. Blank margins are
/// dropped, and a figure that is next to nothing is refused.
///
/// ```
/// use hedgerow_maze::Shape;
///
/// let outline = hedgerow_formats::read_outline(b".##.\n####\n.##.\n")?;
/// assert_eq!(outline.natural_size(Shape::Square), (4, 3));
/// # Ok::<(), hedgerow_formats::ReadError>(())
/// ```
pub fn read_outline(bytes: &[u8]) -> Result<Outline, ReadError> {
    Tracing::of(bytes).map(|tracing| tracing.outline)
}

/// An outline, and what in its file was taken for it.
#[derive(Clone, Debug)]
pub struct Tracing {
    /// What to carve a maze in.
    pub outline: Outline,
    /// What was taken, for people.
    pub note: String,
}

impl Tracing {
    /// Reads it as [`read_outline`] does.
    pub fn of(bytes: &[u8]) -> Result<Self, ReadError> {
        let (figure, taken) = if signature::is_picture(bytes) {
            in_picture(bytes)?
        } else {
            signature::check_is_read(bytes)?;
            typed::figure(&source::decode(bytes)?)?
        };
        Self::of_figure(&figure, &taken)
    }

    fn of_figure(figure: &Bitmap, taken: &str) -> Result<Self, ReadError> {
        let (first, last) =
            figure.wall_bounds().ok_or_else(|| ReadError::unrecognised(OutlineCause::Blank))?;
        let figure = figure.cropped(first, last);
        let (width, height) = (figure.width, figure.height);
        let cells = u64::from(width) * u64::from(height) - figure.floor_count();
        if cells < FEWEST_CELLS {
            return Err(ReadError::unrecognised(OutlineCause::FewCells {
                cells,
                least: FEWEST_CELLS,
            }));
        }
        let outline = Outline::mask(width, height, |x, y| figure.is_wall(x, y)).map_err(refusal)?;
        let extent = match figure.floor_count() {
            0 => format!("a plain rectangle of {width}x{height}"),
            _ => format!("{cells} cells of {width}x{height}"),
        };
        Ok(Self { outline, note: format!("took {taken}: {extent}") })
    }
}

#[cfg(feature = "pictures")]
fn in_picture(bytes: &[u8]) -> Result<(Bitmap, String), ReadError> {
    let (found, taken) = clip_art::figure(&super::picture::Canvas::decode(bytes)?)?;
    Ok((found.figure, taken))
}

#[cfg(not(feature = "pictures"))]
fn in_picture(_: &[u8]) -> Result<(Bitmap, String), ReadError> {
    Err(ReadError::unrecognised(OutlineCause::PicturesUnread))
}
