//! How large a maze is drawn, and where on the screen each point of it falls.
//!
//! The screen is measured in dots: one column wide and half a row high, and so about square.

use hedgerow_maze::{Grid, Point, Shape};

use crate::Look;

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
    /// Dots finer than half blocks, where the terminal has them.
    Plan,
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
    /// The pitch is in dots from one column of cells to the next, and from one row to the next.
    pub fn new(grid: &Grid, (across, down): (u8, u8), look: Look) -> Self {
        let medium = match grid.shape() {
            Shape::Tiles if across >= 2 => Medium::Tiles,
            Shape::Square if across >= 4 => Medium::Boxes,
            Shape::Hex | Shape::Triangle | Shape::Circle if look.ascii => Medium::Strokes,
            // In half blocks this small, curves break into steps that look like turnings.
            Shape::Circle if across < 6 => Medium::Plan,
            _ => Medium::Dots,
        };
        Self::at_scale(grid, medium, scale(grid.shape(), across.into(), down.into()), look)
    }

    /// The same, in a plan's own dots.
    pub fn plan(grid: &Grid, (across, down): (u8, u8), look: Look) -> Self {
        let [across, down] =
            [across, down].map(|pitch| f64::from(pitch) / Self::plan_density(look));
        Self::at_scale(grid, Medium::Plan, scale(grid.shape(), across, down), look)
    }

    /// A plan that just fits.
    pub fn fitted(grid: &Grid, width: i32, height: i32, look: Look) -> Self {
        let (extent, dots) = (grid.extent(), |length: i32| f64::from(length - 1).max(0.5));
        let scale = (dots(width) / extent.x).min(dots(2 * height) / extent.y);
        Self::at_scale(grid, Medium::Plan, Point::new(scale, scale), look)
    }

    /// How many of a plan's dots go to a dot, each way.
    pub fn plan_density(look: Look) -> f64 {
        if look.ascii { 1.0 } else { 2.0 }
    }

    fn at_scale(grid: &Grid, medium: Medium, scale: Point, look: Look) -> Self {
        let (shape, extent) = (grid.shape(), grid.extent());
        let density = if medium == Medium::Plan { Self::plan_density(look) } else { 1.0 };
        let last_wall = f64::from(shape != Shape::Tiles);
        let dots = |length: f64| (((length * density).round() + last_wall) / density).ceil() as i32;
        let size = (dots(extent.x * scale.x), (dots(extent.y * scale.y) + 1) / 2);
        Self { medium, shape, scale, size, corner: (0, 0) }
    }

    /// Whether cells are too small to be marked one by one.
    pub fn is_fine(&self) -> bool {
        self.medium == Medium::Plan && self.scale.x < 4.0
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

    /// The point of the maze that falls at a dot.
    pub fn unproject(&self, dot: Point) -> Point {
        let origin = self.origin();
        Point::new((dot.x - origin.x) / self.scale.x, (dot.y - origin.y) / self.scale.y)
    }

    /// The corners of the part of the maze that a sheet shows.
    pub fn window(&self, width: i32, height: i32) -> (Point, Point) {
        let far = Point::new(width.into(), (2 * height).into());
        (self.unproject(Point::default()), self.unproject(far))
    }

    /// Thin walls run through the middle of their characters or dots.
    fn origin(&self) -> Point {
        let (x, y) = match self.medium {
            Medium::Boxes => (0.5, 1.0),
            // An underscore lies at the foot of its row.
            Medium::Strokes if self.shape == Shape::Triangle => (0.5, 2.0),
            Medium::Strokes => (0.5, 0.5),
            Medium::Dots if self.scale.x > 1.0 => (0.5, 0.5),
            // A plan looks at the corners of its dots, none of which may lie right on a wall.
            Medium::Plan if self.shape == Shape::Tiles => (-0.23, -0.23),
            Medium::Plan => (0.23, 0.23),
            _ => (0.0, 0.0),
        };
        Point::new(f64::from(self.corner.0) + x, f64::from(2 * self.corner.1) + y)
    }
}

/// Dots to a unit of length, across and down.
fn scale(shape: Shape, across: f64, down: f64) -> Point {
    match shape {
        Shape::Hex => Point::new(across, down / SLANT),
        Shape::Triangle => Point::new(across / SLANT, down / TRIANGLE_HEIGHT),
        _ => Point::new(across, down),
    }
}
