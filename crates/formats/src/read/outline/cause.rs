//! Why a file gives no outline.

/// What is wrong with the file of an outline.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message explains its variant")]
pub enum OutlineCause {
    #[error("the outline is blank; draw it with # in text, or 1 in a table")]
    Blank,
    #[error("the outline is next to nothing: a maze needs {least} cells, and it has {cells}")]
    FewCells { cells: u64, least: u64 },
    #[error("this outline is past the limit of 16 MiB of text")]
    LongText,
    #[error("this outline is past the limit of 2^22 cells")]
    ManyCells,
    #[error("this table has the field {0:.40}; put 1 for a cell, and 0 or nothing for the rest")]
    StrayField(String),
    #[error("a picture needs the `pictures` feature of hedgerow-formats")]
    PicturesUnread,
    #[error("no figure stands out here; use a picture with a plain background all round")]
    NoBackground,
    #[error("the picture is blank: nothing in it differs from its background")]
    BlankPicture,
    #[error("the figure is next to nothing, a mere speck; crop the picture to it")]
    Speck,
    #[error(
        "the figure is next to nothing: its lines enclose no room for a maze; close them, or fill it in"
    )]
    NoRoom,
}
