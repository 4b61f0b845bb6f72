//! What can stand on a cell.

use std::fmt;

use crate::{Cell, Shape};

/// One of `a` to `h`. It ties keys or levers to their gates.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Letter(u8);

impl Letter {
    /// The letter that these three bits number.
    pub(crate) fn from_bits(bits: u8) -> Self {
        Self(bits % 8)
    }

    /// 0 for `a` to 7 for `h`, to index a table of colours.
    pub fn index(self) -> usize {
        self.0.into()
    }

    /// Its place in a set of letters.
    pub(super) fn bit(self) -> u8 {
        1 << self.0
    }
}

impl TryFrom<char> for Letter {
    type Error = ThingError;

    fn try_from(letter: char) -> Result<Self, ThingError> {
        match letter {
            'a'..='h' => Ok(Self(letter as u8 - b'a')),
            _ => Err(ThingError::BadLetter(letter)),
        }
    }
}

impl From<Letter> for char {
    fn from(letter: Letter) -> Self {
        Self::from(b'a' + letter.0)
    }
}

impl fmt::Display for Letter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        char::from(*self).fmt(f)
    }
}

impl fmt::Debug for Letter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "'{self}'")
    }
}

/// What a thing is. They sort in the order in which to draw those that share a cell.
///
/// A later release may add kinds. A `match` with no `_` arm then stops compiling, which is how
/// whatever draws things learns of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Kind {
    /// Who enters it carries straight on, until a wall, a bush or a shut gate is ahead or the cell
    /// is not ice. That is one move. Squares and tiles only.
    Ice,
    /// It cannot be entered while it is shut.
    Gate {
        /// The keys or levers that work it.
        letter: Letter,
        /// Whether it is open: in [`Board::things`](super::Board::things), at the start.
        open: bool,
    },
    /// Entering takes it, and opens the gates of its letter for good.
    Key {
        /// The gates that it opens.
        letter: Letter,
    },
    /// Each entry swaps the open and the shut gates of its letter.
    Lever {
        /// The gates that it swaps.
        letter: Letter,
    },
    /// Entering takes it, in a slide too. The goal counts once all are taken. It may lie on ice.
    Berry,
    /// Entering takes it. [Planting](super::Move::Plant) spends it. It may lie on ice.
    Seed,
    /// Entering takes them. A move into a bush spends the pair and removes the bush, and the player
    /// stays put. A slide never cuts. They may lie on ice.
    Shears,
    /// When the player leaves it, in a slide too, it becomes a bush. It may stand on ice.
    Shoot,
    /// Nobody enters it. It stops a slide, and the Minotaur, as a wall does. It may stand on ice.
    Bush,
    /// After each move, or a wait, he takes up to two steps. Each is across if that is nearer to
    /// the player and open, or else up or down if that is, or else none. Shut gates and bushes stop
    /// him, and nothing else affects him. Sharing a cell with him loses. Squares and tiles only.
    Minotaur,
}

impl Kind {
    fn each(letter: Letter) -> [Self; 10] {
        use Kind::*;
        let (gate, key, lever) = (Gate { letter, open: false }, Key { letter }, Lever { letter });
        [gate, key, lever, Ice, Berry, Seed, Shears, Shoot, Bush, Minotaur]
    }

    /// The [name](Self::name) of each kind.
    pub fn names() -> [&'static str; 10] {
        Self::each(Letter(0)).map(Self::name)
    }

    /// Its name in JSON and in messages.
    pub fn name(self) -> &'static str {
        match self {
            Self::Ice => "ice",
            Self::Gate { .. } => "gate",
            Self::Key { .. } => "key",
            Self::Lever { .. } => "lever",
            Self::Berry => "berry",
            Self::Seed => "seed",
            Self::Shears => "shears",
            Self::Shoot => "shoot",
            Self::Bush => "bush",
            Self::Minotaur => "minotaur",
        }
    }

    /// The kind with this [name](Self::name), in either case. A gate is shut.
    pub fn named(name: &str, letter: Option<Letter>) -> Result<Self, ThingError> {
        match Self::each(letter.unwrap_or(Letter(0)))
            .into_iter()
            .find(|kind| kind.name().eq_ignore_ascii_case(name))
        {
            Some(kind) if kind.letter().is_some() && letter.is_none() => {
                Err(ThingError::NoLetter(kind))
            }
            found => found.ok_or_else(|| ThingError::NoKind(name.chars().take(40).collect())),
        }
    }

    /// One or two ASCII characters that stand for it in text: `a` for a key, `/a` for a lever, `#A`
    /// and `:A` for a shut and an open gate, `~` for ice, `o` for a berry, `*` for a seed, `x` for
    /// shears, `v` for a shoot, `@` for a bush and `M` for the Minotaur.
    pub fn mark(self) -> String {
        match self {
            Self::Ice => "~".into(),
            Self::Gate { letter, open } => {
                format!("{}{letter}", if open { ':' } else { '#' }).to_uppercase()
            }
            Self::Key { letter } => letter.to_string(),
            Self::Lever { letter } => format!("/{letter}"),
            Self::Berry => "o".into(),
            Self::Seed => "*".into(),
            Self::Shears => "x".into(),
            Self::Shoot => "v".into(),
            Self::Bush => "@".into(),
            Self::Minotaur => "M".into(),
        }
    }

    /// The letter of a gate, a key or a lever.
    pub fn letter(self) -> Option<Letter> {
        match self {
            Self::Gate { letter, .. } | Self::Key { letter } | Self::Lever { letter } => {
                Some(letter)
            }
            _ => None,
        }
    }

    /// Whether it can stand on cells of this shape.
    pub fn suits(self, shape: Shape) -> bool {
        match self {
            Self::Ice => shape.has_rows() || shape == Shape::Cube,
            Self::Minotaur => shape.has_rows(),
            _ => true,
        }
    }

    /// Whether it may share its cell with ice.
    pub fn lies_on_ice(self) -> bool {
        self.letter().is_none() && self != Self::Ice
    }

    /// Whether entering takes it.
    pub fn is_gathered(self) -> bool {
        matches!(self, Self::Key { .. } | Self::Berry | Self::Seed | Self::Shears)
    }
}

/// Something on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct Thing {
    /// Where it stands.
    pub cell: Cell,
    /// What it is.
    pub kind: Kind,
}

impl Thing {
    /// A thing of this kind on this cell.
    pub fn new(cell: Cell, kind: Kind) -> Self {
        Self { cell, kind }
    }
}

/// Why things cannot stand where they were put.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message explains its variant")]
pub enum ThingError {
    #[error("{0:?} cannot be the letter of a gate, a key or a lever; use a to h")]
    BadLetter(char),

    #[error("a {} needs a letter", .0.name())]
    NoLetter(Kind),

    #[error("there is no kind called {0}; choose from {kinds}", kinds = Kind::names().join(", "))]
    NoKind(String),

    #[error("the {} is on cell {}, which is a wall or lies outside the maze", .0.kind.name(), .0.cell)]
    Stray(Thing),

    #[error("the {} is on cell {}, which is a goal, and a goal holds no thing", .0.kind.name(), .0.cell)]
    OnGoal(Thing),

    #[error(
        "cell {cell} holds two things ({} and {}); only the Minotaur, or a thing with no letter on ice, may share a cell",
        first.name(), second.name()
    )]
    #[non_exhaustive]
    Crowded { cell: Cell, first: Kind, second: Kind },

    #[error("the letter {0} has both a key and a lever; give one of them another letter")]
    SharedLetter(Letter),

    #[error("ice needs squares, tiles or a cube, and this is a {0} maze")]
    IceOn(Shape),

    #[error("the Minotaur needs squares or tiles, and this is a {0} maze")]
    MinotaurOn(Shape),

    #[error("a maze with bridges holds no thing but berries, and this has a {}", .0.name())]
    AmongBridges(Kind),

    #[error("the Minotaur cannot begin on the start")]
    MinotaurOnStart,

    #[error("a bush cannot stand on the start")]
    BushOnStart,

    #[error("a maze has room for only one Minotaur")]
    SecondMinotaur,
}
