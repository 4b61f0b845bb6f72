//! Why a file gives no outline.

use hedgerow_words::Words;

/// What is wrong with the file of an outline.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.worded(Words::ENGLISH))]
#[non_exhaustive]
#[allow(missing_docs, reason = "its message in the catalogue explains each")]
pub enum OutlineCause {
    Blank,
    FewCells { cells: u64, least: u64 },
    LongText,
    ManyCells,
    StrayField(String),
    PicturesUnread,
    NoBackground,
    BlankPicture,
    Speck,
    NoRoom,
}

impl OutlineCause {
    pub(in crate::read) fn worded(&self, words: Words) -> String {
        match *self {
            Self::Blank => words.outline_blank().into(),
            Self::FewCells { cells, least } => words.outline_few_cells(least, cells),
            Self::LongText => words.outline_long_text().into(),
            Self::ManyCells => words.outline_many_cells().into(),
            Self::StrayField(ref field) => words.outline_stray_field(&format!("{field:.40}")),
            Self::PicturesUnread => words.outline_pictures_unread().into(),
            Self::NoBackground => words.outline_no_background().into(),
            Self::BlankPicture => words.outline_blank_picture().into(),
            Self::Speck => words.outline_speck().into(),
            Self::NoRoom => words.outline_no_room().into(),
        }
    }
}
