//! What can be wrong with a typed maze.

use hedgerow_words::Words;

use crate::names::listed;

/// Why text is not read as a maze. A symbol is given as it was written.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.worded(Words::ENGLISH))]
#[non_exhaustive]
#[allow(missing_docs, reason = "its message in the catalogue explains each")]
pub enum TextCause {
    NoMaze,
    SecondMaze,
    WordsBetween,
    RowOrCaption,
    NumbersBetween,
    StrayNumbers,
    WrongSize { claimed: (u64, u64), width: usize, height: usize },
    LongLine,
    ShortRow { tiles: usize, width: usize },
    NoTile { place: usize, field: String },
    NoWall,
    NoSuchWall(String),
    EitherWall(String, String),
    CorridorOrMargin,
    Unknown(Vec<String>),
    Bridge(String),
    Sketch,
    BetweenCells(String),
    NoBorder,
    OutOfLine,
    HalfWall,
}

impl TextCause {
    pub(in crate::read) fn worded(&self, words: Words) -> String {
        match *self {
            Self::NoMaze => words.text_no_maze().into(),
            Self::SecondMaze => words.text_second_maze().into(),
            Self::WordsBetween => words.text_words_between().into(),
            Self::RowOrCaption => words.text_row_or_caption().into(),
            Self::NumbersBetween => words.text_numbers_between().into(),
            Self::StrayNumbers => words.text_stray_numbers().into(),
            Self::WrongSize { claimed, width, height } => {
                words.text_wrong_size(claimed.0, claimed.1, width, height)
            }
            Self::LongLine => words.text_long_line().into(),
            Self::ShortRow { tiles, width } => words.text_short_row(tiles, width),
            Self::NoTile { place, ref field } => words.text_no_tile(place, &format!("{field:.20}")),
            Self::NoWall => words.text_no_wall().into(),
            Self::NoSuchWall(ref symbol) => words.text_no_such_wall(&format!("{symbol:?}")),
            Self::EitherWall(ref first, ref second) => words.text_either_wall(first, second),
            Self::CorridorOrMargin => words.text_corridor_or_margin().into(),
            Self::Unknown(ref symbols) => {
                let quoted = symbols.iter().map(|it| format!("'{it}'"));
                words.text_unknown(&listed(quoted, words), symbols.len())
            }
            Self::Sketch => words.text_sketch().into(),
            Self::Bridge(ref symbol) => words.text_bridge(&format!("{symbol:?}")),
            Self::BetweenCells(ref symbol) => words.text_between_cells(symbol),
            Self::NoBorder => words.text_no_border().into(),
            Self::OutOfLine => words.text_out_of_line().into(),
            Self::HalfWall => words.text_half_wall().into(),
        }
    }
}
