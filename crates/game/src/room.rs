//! How large a maze fills the screen.

use hedgerow_maze::Shape;

/// The space for a maze, in tiles. A terminal's tile is two characters wide and one high.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Room {
    pub columns: u32,
    pub rows: u32,
}

impl Room {
    /// The tiles that one cell takes, where walls slant or curve and so need finer drawing.
    pub const TILES_A_SLANTED_CELL: f64 = 2.5;

    /// The largest size of this shape that fits.
    pub fn fit(self, shape: Shape) -> (u32, u32) {
        let (columns, rows) = (self.columns.clamp(9, 250), self.rows.clamp(9, 250));
        let cells = |tiles: u32| (f64::from(tiles) - 0.5) / Self::TILES_A_SLANTED_CELL;
        let (across, down) = (cells(columns), cells(rows));
        match shape {
            Shape::Tiles => (columns, rows),
            Shape::Hex => ((across - 0.5) as u32, ((down - 0.3) / 0.867) as u32),
            Shape::Triangle => ((across / 0.867 - 1.0) as u32, (down / 1.5) as u32),
            Shape::Circle => {
                let rings = (across.min(down) / 2.0).max(2.0) as u32;
                (rings, rings)
            }
            _ => ((columns - 1) / 2, (rows - 1) / 2),
        }
    }
}
