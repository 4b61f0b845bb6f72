//! Why a class list cannot be read.

/// Why a class list cannot be read. Lines count from 1.
#[derive(Debug, PartialEq, thiserror::Error)]
#[allow(missing_docs, reason = "each message explains its fields")]
pub enum ClassError {
    #[error("this is not Unicode text; save the list as CSV in UTF-8")]
    NotText,
    #[error("too large: the limit for a class list is {} MiB", .limit >> 20)]
    TooManyBytes { limit: usize },
    #[error("too large: the limit for a class list is {limit} names")]
    TooManyPupils { limit: usize },
    #[error("too large: the limit for a class list is {limit} columns")]
    TooManyColumns { limit: usize },
    #[error("there is no name in this list; put one on each line")]
    NoNames,
    #[error("line {0} opens a quote that is not closed in its cell, and so hides the rows below")]
    OpenQuote(u64),
    #[error("line {0} has more cells than there are headings; put a name with a comma in quotes")]
    TooManyCells(u64),
    #[error("line {0} begins a second table, with other headings; give one table at a time")]
    SecondTable(u64),
    #[error("line {0} has no name")]
    Nameless(u64),
    #[error("line {line} has {text:.40?}, which is not a name")]
    NotAName { line: u64, text: String },
    #[error("it is not clear which column has the children's names")]
    UnclearNames,
    #[error("it is not clear which column sets the difficulty")]
    UnclearGroups,
    #[error("the list has no column {0:.40}")]
    NoSuchColumn(String),
    #[error("{name:.40} has the difficulty {given:.40}, which is not a number from 1 to 10")]
    BadDifficulty { name: String, given: String },
    #[error("nothing tells how hard these groups' mazes should be: {:.200}", .0.join(", "))]
    UnrankedGroups(Vec<String>),
}
