//! How large a maze fills the screen.

use hedgerow_maze::Shape;

/// The space for a maze, in tiles. A terminal's tile is two characters wide and one high.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Room {
    pub columns: u32,
    pub rows: u32,
}

impl Room {
    /// For a maze that is seen from inside, where even a small one is hard.
    pub const INSIDE: Self = Self { columns: 17, rows: 13 };

    /// The largest size of this shape that fits.
    pub fn fit(self, shape: Shape) -> (u32, u32) {
        let (columns, rows) = (self.columns.clamp(9, 250), self.rows.clamp(9, 250));
        // Walls that slant or curve are drawn in dots, four to a tile.
        let (across, down) = (2 * columns, 2 * rows);
        match shape {
            Shape::Tiles => (columns, rows),
            Shape::Hex => ((across - 4) / 6, (down - 3) / 5),
            Shape::Triangle => ((across - 1) / 4 - 1, (down - 1) / 8),
            Shape::Circle => {
                let rings = ((across.min(down) - 1) / 10).max(2);
                (rings, rings)
            }
            // The player's face leaves room for a little of each of its neighbours.
            Shape::Cube => {
                let edge = ((columns.min(rows) - 1) * 3 / 10).clamp(3, 6);
                (edge, edge)
            }
            _ => ((columns - 1) / 2, (rows - 1) / 2),
        }
    }
}
