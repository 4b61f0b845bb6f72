//! What can be wrong with a file.

use hedgerow_words::Words;

use super::data::cause::DataCause;
use super::end_cause::EndCause;
use super::outline::OutlineCause;
use super::picture::PictureCause;
use super::stored_cause::StoredCause;
use super::text::cause::TextCause;
use super::tiled::TiledCause;

/// What a [`ReadError`](crate::ReadError) is about.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{}", self.worded(Words::ENGLISH))]
#[non_exhaustive]
#[allow(missing_docs, reason = "its message in the catalogue explains each")]
pub enum Cause {
    Empty,
    NotText,
    Unread(UnreadFormat),
    DrawnPuzzle,
    NoShades,
    NoSymbols,
    NoCells { width: u64, height: u64 },
    TooManyCells { width: u64, height: u64 },
    AllWall,
    Text(#[from] TextCause),
    Data(#[from] DataCause),
    Stored(#[from] StoredCause),
    Maze(#[from] hedgerow_maze::Error),
    End(#[from] EndCause),
    Tiled(#[from] TiledCause),
    Picture(#[from] PictureCause),
    Outline(#[from] OutlineCause),
}

impl Cause {
    pub(super) fn worded(&self, words: Words) -> String {
        match *self {
            Self::Empty => words.read_empty().into(),
            Self::NotText => words.read_not_text().into(),
            Self::Unread(format) => words.read_unread(format.worded(words)),
            Self::DrawnPuzzle => words.read_drawn_puzzle().into(),
            Self::NoShades => words.read_no_shades().into(),
            Self::NoSymbols => words.read_no_symbols().into(),
            Self::NoCells { width, height } => words.read_no_cells(width, height),
            Self::TooManyCells { width, height } => words.read_too_many_cells(width, height),
            Self::AllWall => words.read_all_wall().into(),
            Self::Text(ref cause) => cause.worded(words),
            Self::Data(ref cause) => cause.worded(words),
            Self::Stored(ref cause) => cause.worded(words),
            Self::Maze(ref cause) => words.exactly_or(cause, words.library_no_maze()),
            Self::End(ref cause) => cause.worded(words),
            Self::Tiled(ref cause) => cause.worded(words),
            Self::Picture(ref cause) => cause.worded(words),
            Self::Outline(ref cause) => cause.worded(words),
        }
    }
}

/// A format that people bring a maze in, and that is not read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "its message in the catalogue explains each")]
pub enum UnreadFormat {
    Pdf,
    PostScript,
    Avif,
    Heic,
    Video,
    Tiff,
    JpegXl,
    Jpeg2000,
    Photoshop,
    Gimp,
    Rtf,
    Office,
    Zip,
    Gzip,
    Numpy,
    Matlab,
    Pickle,
}

impl UnreadFormat {
    fn worded(self, words: Words) -> &'static str {
        match self {
            Self::Pdf => words.unread_pdf(),
            Self::PostScript => words.unread_post_script(),
            Self::Avif => words.unread_avif(),
            Self::Heic => words.unread_heic(),
            Self::Video => words.unread_video(),
            Self::Tiff => words.unread_tiff(),
            Self::JpegXl => words.unread_jpeg_xl(),
            Self::Jpeg2000 => words.unread_jpeg2000(),
            Self::Photoshop => words.unread_photoshop(),
            Self::Gimp => words.unread_gimp(),
            Self::Rtf => words.unread_rtf(),
            Self::Office => words.unread_office(),
            Self::Zip => words.unread_zip(),
            Self::Gzip => words.unread_gzip(),
            Self::Numpy => words.unread_numpy(),
            Self::Matlab => words.unread_matlab(),
            Self::Pickle => words.unread_pickle(),
        }
    }
}
