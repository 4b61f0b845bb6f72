//! Reading mazes. The format is told from the content, since extensions lie.

mod bitmap;
mod code;
mod draft;
mod error;
mod fences;
mod mouse;
mod movingai;
mod options;
mod outline;
mod picture;
mod reading;
mod text;
mod tiled;

pub use error::{ReadError, ReadErrorKind};
pub use movingai::{Scenario, read_scenarios};
pub use options::{InputFormat, ReadOptions, Wall};
pub use outline::read_outline;
#[cfg(feature = "pictures")]
pub use picture::PictureFormat;
pub use picture::read_pixels;
pub use reading::Reading;

use crate::{hrm, json};

/// Reads a maze from the bytes of a file in any [`InputFormat`].
///
/// ```
/// let reading = hedgerow_formats::read(b"#####\n#S E#\n#####\n")?;
/// assert_eq!(reading.maze().shortest_moves(), Some(2));
/// assert_eq!(reading.note().unwrap(), "5x3 block maze; # is wall; from S at 1,1 to E at 3,1");
/// # Ok::<(), hedgerow_formats::ReadError>(())
/// ```
pub fn read(bytes: &[u8]) -> Result<Reading, ReadError> {
    read_with(bytes, &ReadOptions::default())
}

/// Like [`read`], with options that settle what the file leaves unclear.
///
/// ```
/// use hedgerow_formats::{ReadErrorKind, ReadOptions, read, read_with};
///
/// let unmarked = b"#####\n#   #\n#####\n";
/// assert_eq!(read(unmarked).unwrap_err().kind(), ReadErrorKind::Unclear);
///
/// let mut options = ReadOptions::default();
/// (options.start, options.goal) = (Some((1, 1)), Some((3, 1)));
/// assert_eq!(read_with(unmarked, &options)?.maze().shortest_moves(), Some(2));
/// # Ok::<(), hedgerow_formats::ReadError>(())
/// ```
pub fn read_with(bytes: &[u8], options: &ReadOptions) -> Result<Reading, ReadError> {
    use InputFormat::{Code, Hrm, Json, Mouse, Picture, Pixels, Tiled};

    let format = options.format;
    let is = |candidate, looks_so: bool| format.map_or(looks_so, |format| format == candidate);
    if is(Hrm, hrm::is_hrm(bytes)) {
        return hrm::read(bytes)?.with_ends_at(options.start, options.goal);
    }
    if is(Picture, picture::is_picture(bytes)) || format == Some(Pixels) {
        return picture::read(bytes, options);
    }
    if let (Some(side), None | Some(Mouse)) = (mouse::binary_side(bytes), format) {
        return mouse::read_binary(bytes, side)?.settle(options);
    }
    let text = text::decode(bytes)?;
    if text.trim().is_empty() {
        return Err(ReadError::unrecognised("it is empty"));
    }
    if is(Json, json::is_json(&text)) {
        return json::read(&text)?.with_ends_at(options.start, options.goal);
    }
    if is(Tiled, tiled::is_tiled(&text)) {
        return tiled::read(&text, options)?.settle(options);
    }
    if is(Code, code::is_code(&text)) {
        return code::read(&text)?.with_ends_at(options.start, options.goal);
    }
    text::read(&text, options)
}
