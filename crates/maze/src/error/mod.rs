//! What can go wrong.

mod details;

pub use details::{Noun, Requirement, Subject, Unit};

use crate::names::list;
use crate::puzzle::{Genre, Mix, ThingError};
use crate::{Algorithm, Cell, Ends, Shape, Solver};

/// Why a maze could not be made, read from a code or searched. The message names the way out.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message explains its fields")]
pub enum Error {
    #[error("a size of {width}x{height} is too small: the least is {least_width}x{least_height}")]
    #[non_exhaustive]
    TooSmall { width: u32, height: u32, least_width: u32, least_height: u32 },

    #[error("too large: the limit for {subject} is {limit} {unit}, and this has {}", if *unit == Unit::States { "more".into() } else { amount.to_string() })]
    #[non_exhaustive]
    TooLarge { subject: Subject, amount: u64, limit: u64, unit: Unit },

    #[error("there is no {noun} called {name:?}; choose from {}", choices(*noun))]
    #[non_exhaustive]
    UnknownName { noun: Noun, name: String },

    #[error("{broken}")]
    #[non_exhaustive]
    BadOption { broken: Requirement },

    #[error(
        "{algorithm} needs whole rows of squares, so it cannot carve {}; these can: {}",
        if *outlined { "an outline".into() } else { format!("a {shape} maze") },
        list(Algorithm::ALL.iter().filter(|other| other.suits(*shape, *outlined)))
    )]
    #[non_exhaustive]
    Unsuited { algorithm: Algorithm, shape: Shape, outlined: bool },

    #[error(
        "there is no letter for {0:?}; outlines can spell Latin, Greek and Cyrillic letters, digits and - ' . ! ? + ♥"
    )]
    MissingGlyph(char),

    #[error("the outline leaves fewer than two cells; give it more ink or a larger size")]
    EmptyOutline,

    #[error("cell {0} is a wall or lies outside the maze")]
    NoSuchCell(Cell),

    #[error("cells {0} and {1} are not neighbours")]
    NotNeighbours(Cell, Cell),

    #[error("a bridge on cell {0} needs a way on all four sides, to cells that are no bridges")]
    NoRoomForBridge(Cell),

    #[error("a maze needs at least one goal")]
    NoGoal,

    #[error("the wall bits do not fit a maze of this shape and size")]
    BadBits,

    #[error(
        "difficulty {wanted} is out of reach with these options, which gave {lowest:.1} to {highest:.1}; {}",
        if *is_least_outline { "any smaller, and the outline could not be made out" } else { "a smaller size is easier and a larger one harder" }
    )]
    #[non_exhaustive]
    OutOfReach { wanted: f64, lowest: f64, highest: f64, is_least_outline: bool },

    #[error(
        "found no {mix} puzzle of difficulty {difficulty} on a board of {width}x{height}; a hard one needs more room, and an easy one less"
    )]
    #[non_exhaustive]
    NoPuzzle { mix: Mix, difficulty: u8, width: u32, height: u32 },

    #[error(transparent)]
    Code(#[from] CodeError),

    #[error(transparent)]
    Thing(#[from] ThingError),
}

/// Why a code names no maze.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message explains its variant")]
pub enum CodeError {
    #[error("{0:?} cannot be part of a maze code")]
    Character(char),

    #[error("the code is mistyped or cut short (its checksum is wrong)")]
    Checksum,

    #[error("the code does not describe a maze")]
    Malformed,

    #[error("the code comes from a newer Hedgerow; upgrade to open it")]
    Newer,

    #[error("the code would be longer than the limit of 64 KiB; use a file instead")]
    TooLong,

    #[error(
        "the code names a puzzle, with things such as keys or ice that a plain maze cannot hold"
    )]
    HasThings,
}

fn choices(noun: Noun) -> String {
    match noun {
        Noun::Algorithm => list(Algorithm::ALL),
        Noun::Ends => list(Ends::ALL),
        Noun::Genre => list(Genre::ALL),
        Noun::Outline => list(crate::outline::names::BUILT_IN),
        Noun::Shape => list(Shape::ALL),
        Noun::Solver => list(Solver::ALL),
    }
}

/// Refuses an `amount` past its `limit`.
pub(crate) fn within(subject: Subject, amount: u64, limit: u64, unit: Unit) -> Result<(), Error> {
    if amount > limit { Err(Error::TooLarge { subject, amount, limit, unit }) } else { Ok(()) }
}
