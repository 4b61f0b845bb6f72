//! The kinds of puzzle.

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
        /// Ice, with berries when it is harder, on squares or tiles.
        Ice = "ice",
        /// The Minotaur, on squares.
        Minotaur = "minotaur",
    }
}

impl Genre {
    /// Whether it is made on this shape.
    pub fn suits(self, shape: Shape) -> bool {
        match self {
            Self::Keys | Self::Levers => true,
            Self::Ice => Kind::Ice.suits(shape),
            Self::Minotaur => shape == Shape::Square,
        }
    }

    /// Whether it is played in corridors, among gates, rather than on open ground.
    pub(super) fn has_gates(self) -> bool {
        matches!(self, Self::Keys | Self::Levers)
    }

    /// How many moves stand for one. Corridors of tiles have a tile between any two rooms.
    pub(super) fn stride(self, shape: Shape) -> u32 {
        if self.has_gates() && shape == Shape::Tiles { 2 } else { 1 }
    }
}
