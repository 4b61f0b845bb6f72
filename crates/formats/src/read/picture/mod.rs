//! Pictures of mazes. A clean, upright rectangle is read by `sighting`, and any other by `photo`.
//! Both hand a square grid to `grid`, and the marks among their walls to `marks`.

pub(super) mod blot;
pub(super) mod bridges;
#[cfg(feature = "pictures")]
mod canvas;
pub(super) mod cause;
#[cfg(feature = "pictures")]
mod decode;
mod evidence;
pub(super) mod floor;
pub(super) mod grid;
mod ink;
mod lines;
pub(super) mod marks;
#[cfg(feature = "pictures")]
mod own;
mod palette;
mod pixels;
pub(super) mod proof;
mod refusal;
mod residue;
pub(super) mod rival;
pub(super) mod scene;
mod sighting;
mod survey;
#[cfg(feature = "svg")]
mod svg;
pub(super) mod tiles;
#[cfg(feature = "pictures")]
mod trace;

#[cfg(feature = "pictures")]
pub(super) use canvas::Canvas;
pub use cause::{Costly, PictureCause};
#[cfg(feature = "svg")]
pub use svg::check_svg;
#[cfg(feature = "pictures")]
pub use trace::PictureFormat;

use self::pixels::{Pixels, check_colour_size};
use self::scene::Scene;
use super::photo;
use super::projection::Projection;
use super::verdict::Verdict;
use crate::{InputFormat, ReadError, ReadOptions, Reading, Wall};

/// A larger picture from a camera is not worth trying as a clean one first.
const MOST_TRIED_PIXELS: usize = 1 << 22;

#[cfg(feature = "pictures")]
pub(super) fn read(bytes: &[u8], options: &ReadOptions) -> Verdict {
    use self::decode::Decoded;

    if let Some(refusal) = own::refusal(bytes).filter(|_| options.format.is_none()) {
        return Err(refusal);
    }
    let (image, zoom) = match decode::decode(bytes, svg::Words::Ringed)? {
        Decoded::Colour(image) => (image, 1.0),
        Decoded::Drawn { image, zoom } => (image, zoom),
        Decoded::BlackAndWhite(dark) => {
            let scene = Scene {
                size: (dark.width as usize, dark.height as usize),
                colour: &|x, y| [if dark.is_wall(x as u32, y as u32) { 0 } else { u8::MAX }; 3],
                view: Projection::SAME,
                light_walls: wanted_lightness(options)?,
                is_drawn: true,
                options,
            };
            let found = sighting::in_black_and_white(&dark, &scene).or_else(|| photo::read(&scene));
            return found.unwrap_or_else(|| Err(PictureCause::no_maze(is_field(&scene))));
        }
    };
    let view = Projection::scaling(1.0 / zoom, Default::default());
    read_in_view(image.dimensions(), &image, view, options)
}

/// Such a build decodes pictures by other means, and brings here only what those could not.
#[cfg(not(feature = "pictures"))]
pub(super) fn read(_: &[u8], _: &ReadOptions) -> Verdict {
    Err(PictureCause::Undecodable.refusal())
}

/// Finds the maze in a picture that is already decoded: four bytes a pixel, red, green, blue and
/// alpha, row by row from the top. The limit is 2^27 pixels.
///
/// ```
/// use hedgerow_formats::{ReadOptions, read_pixels};
///
/// let rgba: Vec<u8> = ["# ###", "#   #", "### #"]
///     .concat()
///     .chars()
///     .flat_map(|tile| if tile == '#' { [0, 0, 0, 255] } else { [255; 4] })
///     .collect();
/// let reading = read_pixels(5, 3, &rgba, &ReadOptions::default())?;
/// assert_eq!(reading.maze().shortest_moves(), Some(4));
/// # Ok::<(), hedgerow_formats::ReadError>(())
/// ```
pub fn read_pixels(
    width: u32,
    height: u32,
    rgba: &[u8],
    options: &ReadOptions,
) -> Result<Reading, ReadError> {
    read_in_view((width, height), rgba, Projection::SAME, options)
}

fn read_in_view(
    (width, height): (u32, u32),
    rgba: &[u8],
    view: Projection,
    options: &ReadOptions,
) -> Verdict {
    check_colour_size(width, height)?;
    if rgba.is_empty() || rgba.len() as u64 != u64::from(width) * u64::from(height) * 4 {
        return Err(PictureCause::NotRgba { length: rgba.len(), width, height }.refusal());
    }
    let pixels = Pixels::new(width, height, rgba.as_chunks().0);
    let scene = Scene {
        size: (width as usize, height as usize),
        colour: &|x, y| pixels.at(x as u32, y as u32),
        view,
        light_walls: wanted_lightness(options)?,
        is_drawn: pixels.is_drawn(),
        options,
    };
    let (as_clean, as_photo) = (|| sighting::in_colour(&pixels, &scene), || photo::read(&scene));
    let found = if options.format == Some(InputFormat::Pixels) {
        as_clean()
    } else if pixels.rgba.len() <= MOST_TRIED_PIXELS || scene.is_drawn {
        as_clean().or_else(as_photo)
    } else {
        as_photo().or_else(as_clean)
    };
    found
        .unwrap_or_else(|| Err(PictureCause::no_maze(pixels.has_few_colours() && is_field(&scene))))
}

/// Whether each pixel could be a tile. In a drawing of larger cells, that would count the wrong moves.
fn is_field(scene: &Scene) -> bool {
    scene.size.0.max(scene.size.1) <= 64
}

/// Whether the walls are to be light, if the options say.
fn wanted_lightness(options: &ReadOptions) -> Result<Option<bool>, ReadError> {
    match options.wall {
        None => Ok(None),
        Some(Wall::Dark) => Ok(Some(false)),
        Some(Wall::Light) => Ok(Some(true)),
        Some(_) => Err(PictureCause::WallsAreNoSymbols.refusal()),
    }
}
