//! The kinds of cell, and how cells are numbered.

use crate::names::named_enum;

/// A cell of a [`Grid`](crate::Grid), numbered row by row (in a circle, ring by ring, and on a
/// cube, face by face). Tunnels come after all the rest.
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
        /// Squares on all six faces of a cube. The width is the cells along an edge, and the height
        /// is ignored. Rows, columns and all geometry are those of its flat net: see [`Cube`](crate::Cube).
        Cube = "cube" tagged 5,
    }
}

impl Shape {
    /// Whether its size is one number, which is both its width and its height.
    pub fn has_one_measure(self) -> bool {
        matches!(self, Self::Circle | Self::Cube)
    }

    /// About how many cells it has at a size.
    pub fn cells_at(self, width: u32, height: u32) -> u64 {
        let layers = match self {
            Self::Circle => 3,
            Self::Cube => 6,
            _ => 1,
        };
        (u64::from(width) * u64::from(height)).saturating_mul(layers)
    }

    /// Whether its cells are squares, in rows and columns.
    pub(crate) fn has_rows(self) -> bool {
        matches!(self, Self::Square | Self::Tiles)
    }
}
