//! Pictures of mazes. A clean, upright rectangle is read by `sighting`, and any other by `photo`.

#[cfg(feature = "pictures")]
mod canvas;
#[cfg(feature = "pictures")]
mod decode;
mod dots;
mod fault;
mod ink;
mod lines;
mod palette;
mod pixels;
mod proof;
mod sighting;
mod survey;
#[cfg(feature = "svg")]
mod svg;
pub(super) mod tiles;
#[cfg(feature = "pictures")]
mod trace;

#[cfg(feature = "pictures")]
pub(super) use canvas::Canvas;
#[cfg(feature = "svg")]
pub use svg::check_svg;
#[cfg(feature = "pictures")]
pub use trace::PictureFormat;

use self::pixels::{Pixels, check_colour_size};
use super::photo;
use crate::{Advice, InputFormat, ReadError, ReadErrorKind, ReadOptions, Reading, Wall};

/// A larger picture from a camera is not worth trying as a clean one first.
const MOST_TRIED_PIXELS: usize = 1 << 22;

type Attempt = Option<Result<Reading, ReadError>>;

#[cfg(feature = "pictures")]
pub(super) fn read(bytes: &[u8], options: &ReadOptions) -> Result<Reading, ReadError> {
    use self::decode::Decoded;
    use super::projection::Projection;

    match decode::decode(bytes, svg::Words::Ringed)? {
        Decoded::Colour(image) => read_pixels(image.width(), image.height(), &image, options),
        Decoded::Drawn { image, zoom } => {
            let zoomed = |(x, y): (u32, u32)| {
                let [x, y] = [x, y].map(|place| ((f64::from(place) + 0.5) * zoom) as u32);
                (x, y)
            };
            let (from, to) = (options.from.map(zoomed), options.to.map(zoomed));
            let options = ReadOptions { from, to, ..options.clone() };
            let mut reading = read_pixels(image.width(), image.height(), &image, &options)?;
            if let Some(overlay) = &mut reading.overlay {
                overlay.view =
                    overlay.view.then(&Projection::scaling(1.0 / zoom, Default::default()));
            }
            Ok(reading)
        }
        Decoded::BlackAndWhite(dark) => {
            let wanted = wanted_lightness(options)?;
            let clean = sighting::in_black_and_white(&dark, wanted, options);
            let colour = |x, y| [if dark.is_wall(x as u32, y as u32) { 0 } else { u8::MAX }; 3];
            let size = (dark.width as usize, dark.height as usize);
            either(clean.map(|it| it.settle(options)), || {
                photo::read(size, colour, wanted, options)
            })
        }
    }
}

#[cfg(not(feature = "pictures"))]
pub(super) fn read(_: &[u8], _: &ReadOptions) -> Result<Reading, ReadError> {
    Err(undecoded())
}

/// Such a build decodes pictures by other means, and brings here only what those could not.
#[cfg(not(feature = "pictures"))]
fn undecoded() -> ReadError {
    ReadError::unrecognised("this picture could not be decoded, and may be cut short or damaged")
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
    check_colour_size(width, height)?;
    if rgba.is_empty() || rgba.len() as u64 != u64::from(width) * u64::from(height) * 4 {
        let length = rgba.len();
        return Err(ReadError::damaged(format!(
            "{length} bytes are not {width}x{height} RGBA pixels"
        )));
    }
    let pixels = Pixels::new(width, height, rgba.as_chunks().0);
    let wanted = wanted_lightness(options)?;
    let as_clean = || sighting::in_colour(&pixels, wanted, options).map(|it| it.settle(options));
    let colour = |x, y| pixels.at(x as u32, y as u32);
    let as_photo = || photo::read((width as usize, height as usize), colour, wanted, options);
    if options.format == Some(InputFormat::Pixels) {
        either(as_clean(), || None)
    } else if pixels.rgba.len() <= MOST_TRIED_PIXELS || pixels.is_drawn() {
        either(as_clean(), as_photo)
    } else {
        either(as_photo().or_else(as_clean), || None)
    }
}

/// The first reading, unless there is none or it lacks ends that the second finds.
fn either(first: Attempt, second: impl FnOnce() -> Attempt) -> Result<Reading, ReadError> {
    match first {
        Some(Err(error)) if error.kind() == ReadErrorKind::Unclear => {
            second().and_then(Result::ok).ok_or(error)
        }
        first => first.or_else(second).unwrap_or_else(|| {
            let cause =
                "no maze found in this picture; it should be whole, sharp and most of the view";
            Err(ReadError::unrecognised(cause).advising(Advice::Format(InputFormat::Pixels)))
        }),
    }
}

/// Whether the walls are to be light, if the options say.
fn wanted_lightness(options: &ReadOptions) -> Result<Option<bool>, ReadError> {
    match options.wall {
        None => Ok(None),
        Some(Wall::Dark) => Ok(Some(false)),
        Some(Wall::Light) => Ok(Some(true)),
        Some(_) => {
            Err(ReadError::unclear("a picture's walls are not symbols").advising(Advice::WallShade))
        }
    }
}
