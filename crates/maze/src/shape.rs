//! The kinds of cell, and how cells are numbered.

use crate::names::named_enum;

/// A cell of a [`Grid`](crate::Grid), numbered row by row (in a circle, ring by ring).
///
/// Wall tiles, and places outside an outline, have numbers too but are not cells. It is a plain
/// number so that it can index your own tables, of [`Grid::slots`](crate::Grid::slots) entries.
pub type Cell = u32;

named_enum! {
    /// The kind of cell that a maze is made of.
    Shape as "shape" {
        /// Squares with thin walls between them.
        #[default]
        Square = "square" tagged 0,
        /// Squares that are each wholly floor or wholly wall. The size includes the border.
        Tiles = "tiles" tagged 1,
        /// Hexagons with a point at the top. Odd rows are shifted right.
        Hex = "hex" tagged 2,
        /// Triangles. The first points up, and they alternate.
        Triangle = "triangle" tagged 3,
        /// Rings, of which the first is the one centre cell. The width is their number and the
        /// height is ignored. A cell's row is its ring, and its column counts clockwise from the top.
        Circle = "circle" tagged 4,
    }
}

impl Shape {
    /// Whether its cells are squares, in rows and columns.
    pub(crate) fn has_rows(self) -> bool {
        matches!(self, Self::Square | Self::Tiles)
    }
}
