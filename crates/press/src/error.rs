//! Why a book cannot be made.

use hedgerow_formats::WriteError;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("these options gave only {0} different mazes")]
    TooFewMazes(usize),
    #[error("too large: the limit for a book is {limit} cells in all, and this has {cells}")]
    TooManyCells { cells: u64, limit: u64 },
    #[error("a book needs at least one kind of maze")]
    NoWish,
    #[error("this is not Unicode text; save the list as UTF-8")]
    NotText,
    #[error("there is no name in this file; put one on each line")]
    NoNames,
    #[error("line {0} has a group or a difficulty, but no name")]
    Nameless(u64),
    #[error("{name:.40} has the difficulty {given:.40}, which is not a number from 1 to 10")]
    BadDifficulty { name: String, given: String },
    #[error("nothing tells how hard these groups' mazes should be: {:.200}", .0.join(", "))]
    UnrankedGroups(Vec<String>),
    #[error("the list has no group called {0:.40}")]
    NoSuchGroup(String),
    #[error(
        "{letter:?} in the name {name:.40} cannot be printed; write it in Latin, Greek or Cyrillic \
         letters"
    )]
    UnprintableName { name: String, letter: char },
    #[error("the name {name:.40} cannot head a page: {cause}")]
    BadName { name: String, cause: WriteError },
    #[error(transparent)]
    Maze(#[from] hedgerow_maze::Error),
    #[error(transparent)]
    Write(#[from] WriteError),
}
