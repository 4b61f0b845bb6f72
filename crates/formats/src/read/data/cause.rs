//! What can be wrong with a maze that a program wrote down.

use hedgerow_words::Words;

/// Why data is not read as a maze. Places are a column and a row.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.worded(Words::ENGLISH))]
#[non_exhaustive]
#[allow(missing_docs, reason = "its message in the catalogue explains each")]
pub enum DataCause {
    Unclosed,
    NotOnlyRows,
    UnevenRow { row: usize, values: usize, width: usize },
    Changed,
    Placed(String),
    Bridges,
    Quarrel(u32, u32),
    EitherOrder,
    WallsOrPassages,
    NoRectangle,
    NoCell,
    NoFlags(usize, usize),
    NoMaze,
    SecondMaze,
    TiledJson,
}

impl DataCause {
    pub(in crate::read) fn worded(&self, words: Words) -> String {
        match *self {
            Self::Unclosed => words.data_unclosed().into(),
            Self::NotOnlyRows => words.data_not_only_rows().into(),
            Self::UnevenRow { row, values, width } => words.data_uneven_row(row, values, width),
            Self::Changed => words.data_changed().into(),
            Self::Placed(ref name) => words.data_placed(&format!("{name:.40}")),
            Self::Bridges => words.data_bridges().into(),
            Self::Quarrel(x, y) => words.data_quarrel(x, y),
            Self::EitherOrder => words.data_either_order().into(),
            Self::WallsOrPassages => words.data_walls_or_passages().into(),
            Self::NoRectangle => words.data_no_rectangle().into(),
            Self::NoCell => words.data_no_cell().into(),
            Self::NoFlags(x, y) => words.data_no_flags(x, y),
            Self::NoMaze => words.data_no_maze().into(),
            Self::SecondMaze => words.data_second_maze().into(),
            Self::TiledJson => words.data_tiled_json().into(),
        }
    }
}
