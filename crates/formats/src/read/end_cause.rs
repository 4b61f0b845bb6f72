//! What can be wrong with a start or a goal.

use std::fmt;

use hedgerow_words::Words;

use crate::Advice;
use crate::names::listed;

/// One of a maze's two ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Which {
    /// Where the way begins.
    Start,
    /// Where it ends.
    Goal,
}

impl Which {
    pub(super) const BOTH: [Self; 2] = [Self::Start, Self::Goal];

    fn name(self, words: Words) -> &'static str {
        match self {
            Self::Start => words.ends_start(),
            Self::Goal => words.ends_goal(),
        }
    }

    pub(super) fn advice(self) -> Advice {
        match self {
            Self::Start => Advice::Start,
            Self::Goal => Advice::Goal,
        }
    }
}

impl fmt::Display for Which {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.name(Words::ENGLISH))
    }
}

/// Why a file gives no start or no goal. Places are a column and a row.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.worded(Words::ENGLISH))]
#[non_exhaustive]
#[allow(missing_docs, reason = "its message in the catalogue explains each")]
pub enum EndCause {
    Unmarked { end: Option<Which>, size: (u32, u32), openings: Vec<(u32, u32)> },
    BlindOpenings,
    InWall { end: Which, at: (u32, u32) },
    Outside { end: Which, at: (u32, u32), size: (u32, u32) },
    OffPicture(Which),
    NoPixels,
    Two { end: Which, symbols: [String; 2], at: [(u32, u32); 2] },
    Contradicted { end: Which, at: (u32, u32) },
    EitherOrder,
    NotNumbers(Which),
    Reassigned(Which),
    Dots(usize),
}

impl EndCause {
    pub(super) fn worded(&self, words: Words) -> String {
        match *self {
            Self::Unmarked { end, size, ref openings } => {
                let places = openings.iter().take(6).map(|(x, y)| format!("{x},{y}"));
                let gaps = match openings.len() {
                    count @ ..=6 => words.ends_openings_at(count, &listed(places, words)),
                    count => words.ends_openings(count),
                };
                words.ends_unmarked(
                    size.0,
                    size.1,
                    end.map_or(words.ends_either(), |it| it.name(words)),
                    &gaps,
                )
            }
            Self::BlindOpenings => words.ends_blind_openings().into(),
            Self::InWall { end, at } => words.ends_in_wall(end.name(words), at.0, at.1),
            Self::Outside { end, at, size } => {
                words.ends_outside(end.name(words), at.0, at.1, size.0, size.1)
            }
            Self::OffPicture(end) => words.ends_off_picture(end.name(words)),
            Self::NoPixels => words.ends_no_pixels().into(),
            Self::Two { end, symbols: [ref first, ref second], at: [a, b] } => {
                words.ends_two(end.name(words), first, a.0, a.1, second, b.0, b.1)
            }
            Self::Contradicted { end, at } => words.ends_contradicted(end.name(words), at.0, at.1),
            Self::EitherOrder => words.ends_either_order().into(),
            Self::NotNumbers(end) => words.ends_not_numbers(end.name(words)),
            Self::Reassigned(end) => words.ends_reassigned(end.name(words)),
            Self::Dots(count) => words.ends_dots(count),
        }
    }
}
