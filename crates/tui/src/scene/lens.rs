//! How large a maze is drawn, and where on the screen each point of it falls.
//!
//! The screen is measured in dots: one column wide and half a row high, and so about square.

use hedgerow_game::Scene;
use hedgerow_maze::{Grid, Point, Shape};

/// The distance between rows of hexagons, and between columns of triangles.
const SLANT: f64 = 0.866_025_403_784_438_6;
const TRIANGLE_HEIGHT: f64 = 1.5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Medium {
    Tiles,
    /// Box-drawing characters.
    Boxes,
    /// Half blocks.
    Dots,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Lens {
    pub medium: Medium,
    /// Dots to a cell, across and down.
    pub scale: Point,
    /// The whole maze, in columns and rows.
    pub size: (i32, i32),
    /// The column and row of its top left corner.
    pub corner: (i32, i32),
}

impl Lens {
    /// The largest at which the whole maze fits, or else the smallest. A maze that is only looked
    /// at may be smaller than one that is played.
    pub fn choose(scene: &Scene, width: i32, height: i32, may_be_tiny: bool) -> Self {
        let (playable, tiny) = pitches(scene.grid.shape());
        let playable = if scene.backdrop { &playable[playable.len() - 1..] } else { playable };
        let pitches = playable.iter().chain(if may_be_tiny { tiny } else { &[] });
        let mut lenses: Vec<Self> = pitches.map(|&pitch| Self::new(scene.grid, pitch)).collect();
        let fitting = lenses.iter().position(|lens| lens.fits(width, height));
        lenses.swap_remove(fitting.unwrap_or(lenses.len() - 1))
    }

    fn new(grid: &Grid, (across, down): (u8, u8)) -> Self {
        let (across, down) = (f64::from(across), f64::from(down));
        let (medium, scale) = match grid.shape() {
            Shape::Tiles if across >= 2.0 => (Medium::Tiles, Point::new(across, down)),
            Shape::Square if across >= 4.0 => (Medium::Boxes, Point::new(across, down)),
            Shape::Hex => (Medium::Dots, Point::new(across, down / SLANT)),
            Shape::Triangle => (Medium::Dots, Point::new(across / SLANT, down / TRIANGLE_HEIGHT)),
            _ => (Medium::Dots, Point::new(across, down)),
        };
        let (extent, last_wall) = (grid.extent(), i32::from(grid.shape() != Shape::Tiles));
        let dots = |length: f64| length.round() as i32 + last_wall;
        let size = (dots(extent.x * scale.x), (dots(extent.y * scale.y) + 1) / 2);
        Self { medium, scale, size, corner: (0, 0) }
    }

    pub fn fits(&self, width: i32, height: i32) -> bool {
        self.size.0 <= width && self.size.1 <= height
    }

    /// Where a point of the maze falls, in dots.
    pub fn project(&self, point: Point) -> Point {
        let origin = self.origin();
        Point::new(origin.x + point.x * self.scale.x, origin.y + point.y * self.scale.y)
    }

    /// The column and row in which a point of the maze falls.
    pub fn place(&self, point: Point) -> (i32, i32) {
        // The nudge keeps rounding from scattering points that lie on a boundary to both sides.
        let dot = self.project(point);
        ((dot.x - 0.01).floor() as i32, (dot.y / 2.0 - 0.01).floor() as i32)
    }

    /// The corners of the part of the maze that a sheet shows.
    pub fn window(&self, width: i32, height: i32) -> (Point, Point) {
        let origin = self.origin();
        let point = |x: i32, y: i32| {
            let (x, y) = (f64::from(x) - origin.x, f64::from(2 * y) - origin.y);
            Point::new(x / self.scale.x, y / self.scale.y)
        };
        (point(0, 0), point(width, height))
    }

    /// Thin walls run through the middle of their characters or dots.
    fn origin(&self) -> Point {
        let (x, y) = match self.medium {
            Medium::Boxes => (0.5, 1.0),
            Medium::Dots if self.scale.x > 1.0 => (0.5, 0.5),
            _ => (0.0, 0.0),
        };
        Point::new(f64::from(self.corner.0) + x, f64::from(2 * self.corner.1) + y)
    }
}

type Pitches = &'static [(u8, u8)];

/// Dots from one column of cells to the next and from one row to the next, largest first: those
/// for playing, and then smaller ones. Whole numbers make every cell look like the others.
fn pitches(shape: Shape) -> (Pitches, Pitches) {
    match shape {
        Shape::Tiles => (&[(6, 6), (4, 4), (2, 2)], &[(1, 1)]),
        Shape::Hex => (&[(12, 10), (10, 8), (8, 7), (6, 5)], &[(4, 4)]),
        Shape::Triangle => (&[(8, 14), (6, 12), (5, 10), (4, 8)], &[(3, 6)]),
        Shape::Circle => (&[(10, 10), (8, 8), (7, 7), (6, 6), (5, 5)], &[(4, 4), (3, 3)]),
        _ => (&[(8, 8), (4, 4)], &[(3, 3), (2, 2)]),
    }
}
