//! The kinds of puzzle, alone and mixed.

use std::fmt;

use super::thing::Kind;
use crate::Shape;
use crate::names::named_enum;

named_enum! {
    /// A kind of puzzle, named for the thing that it turns on.
    Genre as "puzzle" {
        /// Keys and their gates, on any shape.
        #[default]
        Keys = "keys",
        /// Levers and their gates, on any shape.
        Levers = "levers",
        /// Ice, with berries when it is harder, on squares, tiles or a cube.
        Ice = "ice",
        /// The Minotaur, on squares.
        Minotaur = "minotaur",
        /// Seeds, shoots, bushes and shears, on any shape. Ordered alone, it picks a partner.
        Growth = "growth",
    }
}

impl Genre {
    /// Whether it is made on this shape.
    pub fn suits(self, shape: Shape) -> bool {
        match self {
            Self::Keys | Self::Levers | Self::Growth => true,
            Self::Ice => Kind::Ice.suits(shape),
            Self::Minotaur => shape == Shape::Square,
        }
    }

    /// The one that a thing belongs to. Gates and berries serve more than one.
    pub fn of(kind: Kind) -> Option<Self> {
        match kind {
            Kind::Key { .. } => Some(Self::Keys),
            Kind::Lever { .. } => Some(Self::Levers),
            Kind::Ice => Some(Self::Ice),
            Kind::Minotaur => Some(Self::Minotaur),
            Kind::Seed | Kind::Shears | Kind::Shoot | Kind::Bush => Some(Self::Growth),
            Kind::Gate { .. } | Kind::Berry => None,
        }
    }
}

/// One or more [`Genre`]s on one board. As text they are joined by `+`.
///
/// ```
/// use hedgerow_maze::puzzle::{Genre, Mix};
///
/// let mix: Mix = "growth+ice".parse()?;
/// assert_eq!(mix, Mix::of(Genre::Ice).with(Genre::Growth));
/// assert_eq!(mix.to_string(), "ice+growth");
/// # Ok::<(), hedgerow_maze::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Mix(u8);

impl Mix {
    /// For a menu: each genre alone, and then the pairs that play best.
    pub const OFFERED: &'static [Self] = &[
        Self::of(Genre::Keys),
        Self::of(Genre::Levers),
        Self::of(Genre::Ice),
        Self::of(Genre::Minotaur),
        Self::of(Genre::Growth),
        Self::of(Genre::Ice).with(Genre::Growth),
        Self::of(Genre::Minotaur).with(Genre::Growth),
        Self::of(Genre::Levers).with(Genre::Ice),
        Self::of(Genre::Keys).with(Genre::Minotaur),
    ];

    /// One genre alone.
    pub const fn of(genre: Genre) -> Self {
        Self(1 << genre as u8)
    }

    /// With another genre as well.
    #[must_use]
    pub const fn with(self, genre: Genre) -> Self {
        Self(self.0 | Self::of(genre).0)
    }

    /// Whether this genre is one of them.
    pub fn has(self, genre: Genre) -> bool {
        self.0 & Self::of(genre).0 != 0
    }

    /// In the order of [`Genre::ALL`].
    pub fn genres(self) -> impl Iterator<Item = Genre> {
        Genre::ALL.iter().copied().filter(move |&genre| self.has(genre))
    }

    /// The last of them, which sets a board's size and the scale that it is rated on.
    pub fn lead(self) -> Genre {
        Genre::ALL[self.0.ilog2() as usize]
    }

    /// Whether it is one genre alone.
    pub fn is_pure(self) -> bool {
        self.0.is_power_of_two()
    }

    /// Whether each of them is made on this shape.
    pub fn suits(self, shape: Shape) -> bool {
        self.genres().all(|genre| genre.suits(shape))
    }

    /// Whether something moves that a bush could stop. Such boards are open ground, not corridors.
    pub(super) fn has_momentum(self) -> bool {
        self.has(Genre::Ice) || self.has(Genre::Minotaur)
    }

    /// Whether it is plain keys, which are errands in long corridors. All else is kept tight.
    pub(super) fn is_errands(self) -> bool {
        self == Self::of(Genre::Keys)
    }

    /// How many moves stand for one. On tiles, corridors have a tile between any two rooms.
    pub(super) fn stride(self, shape: Shape) -> u32 {
        if self.is_errands() && shape == Shape::Tiles { 2 } else { 1 }
    }

    pub(super) fn gather(genres: impl Iterator<Item = Genre>) -> Option<Self> {
        Some(genres.fold(Self(0), Self::with)).filter(|mix| mix.0 != 0)
    }
}

impl From<Genre> for Mix {
    fn from(genre: Genre) -> Self {
        Self::of(genre)
    }
}

impl fmt::Display for Mix {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&Vec::from_iter(self.genres().map(Genre::name)).join("+"))
    }
}

impl fmt::Debug for Mix {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
