//! Reading mazes. The format is told from the content, since extensions lie.

mod advice;
mod aside;
mod bitmap;
mod cause;
mod code;
mod data;
mod draft;
mod end_cause;
mod ends;
pub(crate) mod error;
mod fences;
mod format;
mod legend;
mod mouse;
mod movingai;
mod openings;
mod options;
pub(crate) mod outline;
mod photo;
mod picture;
mod placement;
mod plane;
mod projection;
mod reading;
mod signature;
mod source;
mod stored_cause;
mod symbol;
mod text;
mod tiled;
mod verdict;
mod walls;
mod wrapped;

pub use advice::Advice;
pub use cause::{Cause, UnreadFormat};
pub use data::cause::DataCause;
pub use end_cause::{EndCause, Which};
pub use error::{ReadError, ReadErrorKind};
pub use format::InputFormat;
pub use legend::{Legend, LegendError};
pub use movingai::{Scenario, read_scenarios};
pub use options::{ReadOptions, Wall};
pub use outline::{OutlineCause, Tracing, read_outline};
#[cfg(feature = "pictures")]
pub use picture::PictureFormat;
#[cfg(feature = "svg")]
pub use picture::check_svg;
pub use picture::{Costly, PictureCause, read_pixels};
pub use reading::Reading;
pub use signature::check_beginning;
pub use stored_cause::StoredCause;
pub use text::cause::TextCause;
pub use tiled::TiledCause;

use self::aside::Stated;
use self::verdict::Verdict;
use self::wrapped::Wrapped;
use crate::legend::{is_legend, is_sketch_legend};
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
    use InputFormat::{Hrm, Json, Mouse, Picture, Pixels};

    let format = options.format;
    let is = |candidate, looks_so: bool| format.map_or(looks_so, |format| format == candidate);
    signature::check_is_read(bytes)?;
    if is(Picture, signature::is_picture(bytes)) || format == Some(Pixels) {
        check_no_legend(options)?;
        return picture::read(bytes, options);
    }
    if options.from.is_some() || options.to.is_some() {
        return Err(ReadError::misplaced_end(EndCause::NoPixels).advising(Advice::StartAndGoal));
    }
    if is(Hrm, hrm::is_hrm(bytes)) {
        check_no_legend(options)?;
        return hrm::read(bytes)?.with_ends_at(options.start, options.goal);
    }
    if let (Some(side), None | Some(Mouse)) = (mouse::binary_side(bytes), format) {
        return mouse::read_binary(bytes, side, options);
    }
    let text = source::decode(bytes)?;
    if text.trim().is_empty() {
        return Err(ReadError::unrecognised(Cause::Empty));
    }
    let wrapped = is(Json, true).then(|| Wrapped::find(&text)).flatten();
    let Some(wrapped) = wrapped else { return read_text(&text, options) };
    wrapped.read(options, |json, stated| read_json(json, stated, options)).or_else(|error| {
        // What only begins like JSON may be a program, and JSON with no maze may be a caption.
        let may_be_other = matches!(
            error.reason(),
            Cause::Stored(StoredCause::BrokenJson) | Cause::Data(DataCause::NoMaze)
        );
        may_be_other.then(|| read_text(&text, options).ok()).flatten().ok_or(error)
    })
}

/// Only typed symbols can be named, and a legend that did nothing would be the wrong rules.
fn check_no_legend(options: &ReadOptions) -> Result<(), ReadError> {
    options.legend.is_empty().then_some(()).ok_or(ReadError::unclear(Cause::NoSymbols))
}

/// Hedgerow's own JSON, or else another program's, whose ends may be `stated` beside it.
fn read_json(text: &str, stated: Stated, options: &ReadOptions) -> Verdict {
    match json::read(text) {
        Ok(it) => check_no_legend(options).and(it.with_ends_at(options.start, options.goal)),
        Err(error) => data::read_json(text, stated, options).unwrap_or(Err(error)),
    }
}

fn read_text(text: &str, options: &ReadOptions) -> Verdict {
    use InputFormat::{Blocks, Code, Json, Map, Tiled};

    let format = options.format;
    let is = |candidate, looks_so: bool| format.map_or(looks_so, |format| format == candidate);
    if is(Json, json::is_json(text)) {
        return read_json(text, Stated::default(), options);
    }
    if is(Tiled, tiled::is_tiled(text)) {
        check_no_legend(options)?;
        return tiled::read(text, options);
    }
    if is(Code, code::is_code(text)) {
        check_no_legend(options)?;
        return code::read(text)?.with_ends_at(options.start, options.goal);
    }
    let lines = source::lines(text);
    if let Some(line) = lines.iter().find(|line| is_legend(line.text)) {
        return Err(ReadError::unrecognised(Cause::DrawnPuzzle).at_line(line.number));
    }
    if let Some(line) = lines.iter().find(|line| is_sketch_legend(line.text)) {
        return Err(ReadError::unrecognised(TextCause::Sketch).at_line(line.number));
    }
    if is(Map, movingai::is_map(&lines)) {
        check_no_legend(options)?;
        return movingai::read_map(&lines)?.settle(options);
    }
    let as_matrix = matches!(format, None | Some(Blocks))
        .then(|| data::read_arrays(&lines, options).or_else(|| data::read_frame(&lines, options)));
    let is_untold = format.is_none() && options.wall.is_none() && options.legend.is_empty();
    let as_cells =
        || data::read_cell_list(&lines, options).or_else(|| data::read_hex(&lines, options));
    // A drawing is the loosest of the kinds: it would find some maze in what the others refuse.
    as_matrix
        .flatten()
        .or_else(|| is_untold.then(as_cells)?)
        .unwrap_or_else(|| text::read(&lines, options))
}

/// The text of each maze in a file that has several as JSON, one after another. `None` for any
/// other file. [`read`] takes each of them.
///
/// ```
/// let lines = b"{\"grid\": [\"S.E\"]}\n{\"grid\": [\"S#E\"]}\n";
/// assert_eq!(hedgerow_formats::json_lines(lines).unwrap().len(), 2);
/// ```
pub fn json_lines(bytes: &[u8]) -> Option<Vec<String>> {
    let text = source::decode(bytes).ok().filter(|it| it.trim_start().starts_with(['{', '[']))?;
    Some(json::documents(&text)?.into_iter().map(String::from).collect())
}
