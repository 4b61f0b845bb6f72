//! What can be wrong with a file.

use super::data::cause::DataCause;
use super::end_cause::EndCause;
use super::outline::OutlineCause;
use super::picture::PictureCause;
use super::stored_cause::StoredCause;
use super::text::cause::TextCause;
use super::tiled::TiledCause;

/// What a [`ReadError`](crate::ReadError) is about.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message explains its variant")]
pub enum Cause {
    #[error("it is empty")]
    Empty,

    #[error(
        "this is neither text (UTF-8, or UTF-16 with a byte-order mark) nor a known picture or maze \
         file; pictures can be PNG, JPEG, GIF, BMP, WebP or SVG"
    )]
    NotText,

    #[error("this is {0}, which is not read; save the maze in it as PNG, JPEG, SVG or plain text")]
    Unread(UnreadFormat),

    #[error("this drawing of a puzzle cannot be read back; use its code, or its JSON")]
    DrawnPuzzle,

    #[error("this is no picture, so its walls are not dark or light")]
    NoShades,

    #[error("a legend is for the symbols of a typed maze, and this has none")]
    NoSymbols,

    #[error("a maze of {width}x{height} has no cells")]
    NoCells { width: u64, height: u64 },

    #[error("{width}x{height} is past the limit of 2^30 (1073741824) cells")]
    TooManyCells { width: u64, height: u64 },

    #[error("this is all wall, with no floor to walk on")]
    AllWall,

    #[error(transparent)]
    Text(#[from] TextCause),

    #[error(transparent)]
    Data(#[from] DataCause),

    #[error(transparent)]
    Stored(#[from] StoredCause),

    #[error(transparent)]
    Maze(#[from] hedgerow_maze::Error),

    #[error(transparent)]
    End(#[from] EndCause),

    #[error(transparent)]
    Tiled(#[from] TiledCause),

    #[error(transparent)]
    Picture(#[from] PictureCause),

    #[error(transparent)]
    Outline(#[from] OutlineCause),
}

/// A format that people bring a maze in, and that is not read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message explains its variant")]
pub enum UnreadFormat {
    #[error("a PDF")]
    Pdf,
    #[error("a PostScript file")]
    PostScript,
    #[error("an AVIF picture")]
    Avif,
    #[error("a HEIC picture")]
    Heic,
    #[error("a video")]
    Video,
    #[error("a TIFF or raw picture")]
    Tiff,
    #[error("a JPEG XL picture")]
    JpegXl,
    #[error("a JPEG 2000 picture")]
    Jpeg2000,
    #[error("a Photoshop picture")]
    Photoshop,
    #[error("a GIMP picture")]
    Gimp,
    #[error("an RTF document")]
    Rtf,
    #[error("an Office document")]
    Office,
    #[error("a ZIP archive, an Office document or numpy's .npz")]
    Zip,
    #[error("a gzip archive")]
    Gzip,
    #[error("a numpy array (.npy)")]
    Numpy,
    #[error("a MATLAB file (.mat)")]
    Matlab,
    #[error("a Python pickle")]
    Pickle,
}
