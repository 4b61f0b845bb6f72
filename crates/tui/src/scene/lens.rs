//! How large a maze is drawn, and where on the screen each point of it falls.
//!
//! The screen is measured in dots: one column wide and half a row high, and so about square.

use hedgerow_game::Scene;
use hedgerow_maze::{Grid, Point, Shape};

use crate::Look;
use crate::sheet::Sheet;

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
    /// Slashes and bars.
    Strokes,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Lens {
    pub medium: Medium,
    shape: Shape,
    /// Dots to a cell, across and down.
    pub scale: Point,
    /// The whole maze, in columns and rows.
    pub size: (i32, i32),
    /// The column and row of its top left corner.
    pub corner: (i32, i32),
}

impl Lens {
    /// The largest at which the whole maze fits a sheet, or else one at which it scrolls.
    pub fn choose(scene: &Scene, sheet: &Sheet, is_played: bool) -> Self {
        let Pitches { larger, usual, snug, tiny } = Pitches::of(scene.grid.shape(), sheet.look);
        let lens = |&pitch: &(u8, u8)| Self::new(scene.grid, pitch, sheet.look);
        let tiny = if is_played { &[] } else { tiny };
        let all = larger.iter().chain([&usual]).chain(snug).chain(tiny);
        let fitting = all.map(lens).find(|lens| lens.fits(sheet.width(), sheet.height()));
        fitting.filter(|_| !scene.backdrop).unwrap_or_else(|| lens(tiny.last().unwrap_or(&usual)))
    }

    fn new(grid: &Grid, (across, down): (u8, u8), look: Look) -> Self {
        let (shape, across, down) = (grid.shape(), f64::from(across), f64::from(down));
        let medium = match shape {
            Shape::Tiles if across >= 2.0 => Medium::Tiles,
            Shape::Square if across >= 4.0 => Medium::Boxes,
            Shape::Hex | Shape::Triangle | Shape::Circle if look.ascii => Medium::Strokes,
            _ => Medium::Dots,
        };
        let scale = match shape {
            Shape::Hex => Point::new(across, down / SLANT),
            Shape::Triangle => Point::new(across / SLANT, down / TRIANGLE_HEIGHT),
            _ => Point::new(across, down),
        };
        let (extent, last_wall) = (grid.extent(), i32::from(shape != Shape::Tiles));
        let dots = |length: f64| length.round() as i32 + last_wall;
        let size = (dots(extent.x * scale.x), (dots(extent.y * scale.y) + 1) / 2);
        Self { medium, shape, scale, size, corner: (0, 0) }
    }

    pub fn fits(&self, width: i32, height: i32) -> bool {
        self.size.0 <= width && self.size.1 <= height
    }

    /// Where a point of the maze falls, in dots.
    pub fn project(&self, point: Point) -> Point {
        let origin = self.origin();
        Point::new(origin.x + point.x * self.scale.x, origin.y + point.y * self.scale.y)
    }

    /// Where a cell's corner falls. A hexagon's is moved to the middle of its dot, which makes the
    /// slopes above and below it alike, and errs towards gentle slopes, which are easier to follow.
    pub fn corner_dot(&self, point: Point) -> Point {
        let dot = self.project(point);
        if self.shape == Shape::Hex { Point::new(dot.x, (dot.y - 0.25).floor() + 0.5) } else { dot }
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
            // An underscore lies at the foot of its row.
            Medium::Strokes if self.shape == Shape::Triangle => (0.5, 2.0),
            Medium::Strokes => (0.5, 0.5),
            Medium::Dots if self.scale.x > 1.0 => (0.5, 0.5),
            _ => (0.0, 0.0),
        };
        Point::new(f64::from(self.corner.0) + x, f64::from(2 * self.corner.1) + y)
    }
}

/// Dots from one column of cells to the next, and from one row to the next, largest first. Whole
/// numbers make every cell look like the others.
struct Pitches {
    larger: &'static [(u8, u8)],
    usual: (u8, u8),
    /// Worth playing at only if it brings the whole maze into view.
    snug: &'static [(u8, u8)],
    /// For looking at, not for playing.
    tiny: &'static [(u8, u8)],
}

impl Pitches {
    fn of(shape: Shape, look: Look) -> Self {
        let new = |larger, usual, snug, tiny| Self { larger, usual, snug, tiny };
        match shape {
            Shape::Tiles => new(&[(6, 6), (4, 4)], (2, 2), &[], &[(1, 1)]),
            Shape::Hex if look.ascii => new(&[], (4, 4), &[], &[]),
            Shape::Hex => new(&[(12, 10), (10, 8), (8, 7)], (6, 5), &[], &[(4, 4)]),
            Shape::Triangle => new(&[(7, 14), (6, 12), (5, 10), (4, 8)], (3, 6), &[], &[]),
            Shape::Circle => new(&[(10, 10), (8, 8), (6, 6)], (5, 5), &[(4, 4)], &[(3, 3)]),
            _ => new(&[(16, 16), (12, 12), (8, 8)], (4, 4), &[], &[(3, 3), (2, 2)]),
        }
    }
}
