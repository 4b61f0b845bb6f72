//! Why a book cannot be made.

use hedgerow_maze::Shape;
use hedgerow_maze::puzzle::Mix;

use crate::ReadError;

/// Why a book cannot be made.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message explains its fields")]
pub enum BookError {
    #[error("this does not describe a book: {0}")]
    BadDescription(serde_json::Error),
    #[error("there is no paper called {0:.40}")]
    BadPaper(String),
    #[error("a page is from {least} to {most} mm a side")]
    PageSide { least: u32, most: u32 },
    #[error("the margin is from 0 mm to a fifth of the page's shorter side")]
    Margin,
    #[error("a page holds 1, 2, 4 or 6 mazes")]
    MazesPerPage,
    #[error("a page holds from 1 to {most} answers")]
    AnswersPerPage { most: usize },
    #[error("a copyright page has at most {most} lines")]
    CopyrightLines { most: usize },
    #[error("the link must be the game's address, starting with https:// or http://")]
    BadLink,
    #[error("line {line}: {fault}")]
    BadWords { line: usize, fault: WordsError },
    #[error("a book needs at least one maze")]
    NoMazes,
    #[error("too large: the limit for a book is {limit} pages, and this has {pages}")]
    TooManyPages { pages: usize, limit: usize },
    #[error("too large: the limit for a book is {limit} cells in all, and this has {cells}")]
    TooManyCells { cells: u64, limit: u64 },
    #[error("this page has no room for {0} mazes")]
    NoRoom(usize),
    #[error("a puzzle's words leave it no room on the page")]
    NoRoomForRule,
    #[error("the book has no page of that number")]
    NoSuchPage,
    #[error("the book has no maze of that number")]
    NoSuchMaze,
    #[error("a maze in a book needs a way through")]
    NoWay,
    #[error("these options gave only {0} different mazes")]
    TooFewMazes(usize),
    #[error("there is no {mix} puzzle of the shape {shape}")]
    UnsuitedShape { mix: Mix, shape: Shape },
    #[error("{{name}} stands for each pupil's name, and there is no class list")]
    NoClass,
    #[error("the name {0:.40} cannot head a page")]
    BadName(String),
    #[error("a maze can spell from 1 to {most} letters, so not {text:.40?}")]
    BadSpelling { text: String, most: usize },
    #[error("a maze counts in steps of 1 to {most}")]
    BadStep { most: u32 },
    #[error("no kind of sum is chosen")]
    NoSums,
    #[error(
        "tables go from 1 to {last}, and are given as 7, or 2-9, or 2,5,10, so not {text:.40?}"
    )]
    BadTables { text: String, last: u32 },
    #[error("the top of a range is from {least} to {most}, as in 20 or 10-20, so not {text:.40?}")]
    BadRange { text: String, least: u32, most: u32 },
    #[error("a maze that teaches cannot have loops, or a wrong way might reach the goal too")]
    LessonWithLoops,
    #[error("a maze that teaches cannot have bridges, which leave no room for its labels")]
    LessonWithBridges,
    #[error("no maze of this kind has a way with room for the lesson")]
    NoRoomForLesson,
    #[error("a wall is from {least} to {most} mm wide")]
    WallWidth { least: f64, most: f64 },
    #[error("walls {wall} mm wide leave no room in cells {cell:.1} mm wide")]
    WallsTooWide { wall: f64, cell: f64 },
    #[error("the limit for a book is {limit} shuffles")]
    TooManyShuffles { limit: usize },
    #[error(
        "the limit for a book is {limit} kinds of maze: its activities, times its outlines and shapes"
    )]
    TooManyKinds { limit: usize },
    #[error("a theme has from 1 to {most} errands")]
    Errands { most: usize },
    #[error("there is no theme called {0:.40?}")]
    NoSuchTheme(String),
    #[error("there is no picture or font called {0:.40?}")]
    NoSuchFile(String),
    #[error("{name:.40?}: {fault}")]
    BadPicture { name: String, fault: ReadError },
    #[error("{0:.40?} is not a TrueType or OpenType font with outlines")]
    BadFont(String),
    #[error("this is not a book that the print shop saved")]
    NotSaved,
    #[error("this saved book is cut short or damaged")]
    DamagedSave,
    #[error("this book was saved by a newer Hedgerow, in version {0} of its format")]
    NewerSave(u64),
    #[error("the limit for a saved book is {limit} MiB")]
    LargeSave { limit: usize },
}

/// What is wrong with a line that changes a phrase.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs, reason = "each message explains its fields")]
pub enum WordsError {
    #[error("expected a line like `maze = Maze {{n}}`")]
    NoKey,
    #[error("there is no phrase called {key:.40}; choose from {}", .keys.join(", "))]
    NoSuchPhrase { key: String, keys: Vec<&'static str> },
    #[error("{key} has no {{{blank:.40}}}; in English it is `{english}`")]
    NoSuchBlank { key: &'static str, blank: String, english: String },
    #[error("a phrase is one short line of text")]
    Unfit,
}
