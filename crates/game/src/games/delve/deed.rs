//! What can be done on an expedition besides walking, and the letter that each has in the log.

use crate::rules::log::Act;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Deed {
    /// The hedge on this side of the cell.
    Cut(u8),
    Flare,
    Dowse,
    /// Where a thread leads depends on what was seen, so each of its steps is a deed too.
    TakeThread,
    FollowThread(u8),
    /// What is chosen between floors, each by its place among those on offer.
    Descend {
        gear: u8,
        floor: u8,
    },
}

impl Deed {
    pub fn of(letter: u8) -> Option<Self> {
        Some(match letter {
            b'a'..=b'f' => Self::Cut(letter - b'a'),
            b'F' => Self::Flare,
            b'R' => Self::Dowse,
            b'T' => Self::TakeThread,
            b'g'..=b'l' => Self::FollowThread(letter - b'g'),
            b'u'..=b'z' => Self::Descend { gear: (letter - b'u') / 2, floor: (letter - b'u') % 2 },
            _ => return None,
        })
    }

    pub fn act(self) -> Act {
        Act::Own(match self {
            Self::Cut(side) => b'a' + side,
            Self::Flare => b'F',
            Self::Dowse => b'R',
            Self::TakeThread => b'T',
            Self::FollowThread(side) => b'g' + side,
            Self::Descend { gear, floor } => b'u' + 2 * gear + floor,
        })
    }
}
