//! What can be wrong with a start or a goal.

use std::fmt;

use crate::Advice;

/// One of a maze's two ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Which {
    /// Where the way begins.
    Start,
    /// Where it ends.
    Goal,
}

impl Which {
    pub(crate) const BOTH: [Self; 2] = [Self::Start, Self::Goal];

    pub(crate) fn advice(self) -> Advice {
        match self {
            Self::Start => Advice::Start,
            Self::Goal => Advice::Goal,
        }
    }
}

impl fmt::Display for Which {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(if *self == Self::Start { "start" } else { "goal" })
    }
}

/// Why a file gives no start or no goal. Places are a column and a row.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message explains its fields")]
pub enum EndCause {
    #[error(
        "this {}x{} maze marks no {} and has {}",
        size.0, size.1, end.map_or("start or goal".into(), |it| it.to_string()), count(openings)
    )]
    Unmarked { end: Option<Which>, size: (u32, u32), openings: Vec<(u32, u32)> },

    #[error("no end is marked, and the openings lead into little of the maze")]
    BlindOpenings,

    #[error("the {end} at {},{} is in a wall; give a column,row that is floor", at.0, at.1)]
    InWall { end: Which, at: (u32, u32) },

    #[error(
        "the {end} at {},{} is outside this {}x{} maze; columns and rows count from 0,0 at the top left",
        at.0, at.1, size.0, size.1
    )]
    Outside { end: Which, at: (u32, u32), size: (u32, u32) },

    #[error("the {0} is not in the maze")]
    OffPicture(Which),

    #[error("this is no picture, so it has no pixels to start or end at")]
    NoPixels,

    #[error(
        "there are two {end}s, {} at {},{} and {} at {},{}",
        symbols[0], at[0].0, at[0].1, symbols[1], at[1].0, at[1].1
    )]
    Two { end: Which, symbols: [String; 2], at: [(u32, u32); 2] },

    #[error("the {end} is said to be at {},{}, but its mark is elsewhere", at.0, at.1)]
    Contradicted { end: Which, at: (u32, u32) },

    #[error("its start and goal could be column,row or row,column")]
    EitherOrder,

    #[error("the {0} is not plainly named and given as two numbers")]
    NotNumbers(Which),

    #[error("the {0} is given a second value here")]
    Reassigned(Which),

    #[error("Pacman has {0} dots to eat and no one goal")]
    Dots(usize),
}

fn count(openings: &[(u32, u32)]) -> String {
    let places: Vec<_> = openings.iter().take(6).map(|(x, y)| format!("{x},{y}")).collect();
    match openings.len() {
        0 => "no opening in its border".to_owned(),
        1 => format!("only one opening, at {}", places[0]),
        count @ 2..=6 => format!("{count} openings, at {}", places.join(" and ")),
        count => format!("{count} openings"),
    }
}
