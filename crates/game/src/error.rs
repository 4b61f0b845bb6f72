//! Why a game could not be started.

use hedgerow_maze::{CodeError, Error as MazeError};
use hedgerow_words::Words;

use crate::words::sentence;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{}", self.worded(Words::ENGLISH))]
pub enum Error {
    Maze(MazeError),
    TooLarge { width: u32, height: u32, limit: u32 },
    LargeCube { edge: u32, limit: u32 },
    NoWay,
    Unsuited(Unsuited),
    Garden(BadGarden),
    NoCode,
    LongLink,
    DamagedRun,
    NewerRun,
    RunOfAnotherMaze,
    RunThroughWall(usize),
    UnfinishedRun,
    UnknownTerms(String),
    BadDate(String),
}

/// Why a maze cannot have foxes, or a second player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unsuited {
    TooLarge,
    TurnBased,
    PuzzleForTwo,
    SlantsForTwo,
    Cube,
}

/// Why a garden cannot be opened, or changed so. Boards and lines count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadGarden {
    Damaged,
    Newer,
    Line(usize),
    Empty,
    Name,
    TooLong,
    TooManyBoards,
    BadBoard(usize),
    LargeBoard(usize),
    /// It has the board already, as this one.
    Twice(usize),
}

impl BadGarden {
    pub(crate) const MOST_BOARDS: usize = 12;
    pub(crate) const LONGEST_NAME: usize = 30;
    pub(crate) const MOST_CELLS: usize = 2500;

    fn worded(self, words: Words) -> String {
        match self {
            Self::Damaged => words.own_error_damaged().into(),
            Self::Newer => words.own_error_newer().into(),
            Self::Line(line) => words.own_error_line(line),
            Self::Empty => words.own_error_empty().into(),
            Self::Name => words.own_error_name(Self::LONGEST_NAME),
            Self::TooLong => words.own_error_too_long().into(),
            Self::TooManyBoards => words.own_error_too_many(Self::MOST_BOARDS),
            Self::BadBoard(board) => words.own_error_bad_board(board),
            Self::LargeBoard(board) => words.own_error_large_board(board, Self::MOST_CELLS),
            Self::Twice(board) => words.own_error_twice(board),
        }
    }
}

impl From<BadGarden> for Error {
    fn from(cause: BadGarden) -> Self {
        Self::Garden(cause)
    }
}

impl Error {
    /// What went wrong and what to do about it, for a player who knows nothing of formats.
    pub fn explained(&self, words: Words) -> String {
        match *self {
            Self::Maze(MazeError::Code(CodeError::Newer)) | Self::NewerRun => {
                words.explain_newer_link().into()
            }
            Self::Maze(MazeError::Code(_)) | Self::NoCode | Self::LongLink => {
                words.explain_mistyped_link().into()
            }
            Self::DamagedRun
            | Self::RunOfAnotherMaze
            | Self::RunThroughWall(_)
            | Self::UnfinishedRun
            | Self::UnknownTerms(_) => words.explain_damaged_end().into(),
            Self::Maze(MazeError::MissingGlyph(letter)) => {
                words.explain_missing_letter(&letter.to_string())
            }
            Self::NoWay => words.explain_no_way().into(),
            Self::TooLarge { width, height, limit } => {
                words.explain_too_large(width, height, limit)
            }
            Self::Maze(_)
            | Self::Garden(_)
            | Self::LargeCube { .. }
            | Self::Unsuited(_)
            | Self::BadDate(_) => sentence(&self.worded(words)),
        }
    }

    /// The exact cause, with no capital and no full stop.
    fn worded(&self, words: Words) -> String {
        match *self {
            Self::Maze(MazeError::TooSmall {
                width, height, least_width, least_height, ..
            }) => words.error_too_small(width, height, least_width, least_height),
            Self::Maze(MazeError::EmptyOutline) => words.error_empty_outline().into(),
            Self::Maze(MazeError::NoPuzzle { mix, difficulty, width, height, .. }) => {
                words.error_no_puzzle(&mix.to_string(), difficulty, width, height)
            }
            // The rest are the library's to word.
            Self::Maze(ref error @ MazeError::TooLarge { .. }) => {
                words.exactly_or(error, words.library_too_large())
            }
            Self::Maze(ref error) => words.exactly_or(error, words.library_choices()),
            Self::TooLarge { width, height, limit } => words.error_too_large(width, height, limit),
            Self::NoWay => words.error_no_way().into(),
            Self::Unsuited(Unsuited::TooLarge) => words.error_too_large_for_company().into(),
            Self::Unsuited(Unsuited::TurnBased) => words.error_turn_based().into(),
            Self::Unsuited(Unsuited::PuzzleForTwo) => words.error_puzzle_for_two().into(),
            Self::Unsuited(Unsuited::SlantsForTwo) => words.error_slants_for_two().into(),
            Self::Unsuited(Unsuited::Cube) => words.error_cube_for_one().into(),
            Self::LargeCube { edge, limit } => words.error_large_cube(edge, limit),
            Self::Garden(cause) => cause.worded(words),
            Self::NoCode => words.error_no_code().into(),
            Self::LongLink => words.error_long_link().into(),
            Self::DamagedRun => words.error_damaged_run().into(),
            Self::NewerRun => words.error_newer_run().into(),
            Self::RunOfAnotherMaze => words.error_run_of_another_maze().into(),
            Self::RunThroughWall(number) => words.error_run_through_wall(number),
            Self::UnfinishedRun => words.error_unfinished_run().into(),
            Self::UnknownTerms(ref text) => words.error_unknown_terms(&format!("{text:?}")),
            Self::BadDate(ref text) => words.error_bad_date(&format!("{text:?}")),
        }
    }
}

impl From<MazeError> for Error {
    fn from(error: MazeError) -> Self {
        Self::Maze(error)
    }
}
