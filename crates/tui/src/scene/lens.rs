//! How large a maze is drawn, and where on the screen each point of it falls.
//!
//! The screen is measured in dots: one column wide and half a row high, and so about square.

use hedgerow_game::Outlook;
use hedgerow_maze::{Cell, Cube, Face, Fold, Grid, Point, Shape};

use crate::Look;

/// The distance between rows of hexagons, and between columns of triangles.
const SLANT: f64 = 0.866_025_403_784_438_6;
const TRIANGLE_HEIGHT: f64 = 1.5;
/// Off any screen, and outside any maze.
const NOWHERE: Point = Point::new(-1e4, -1e4);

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
    /// For a cube that is laid out round one face: where each face goes, if anywhere.
    folds: Option<(Cube, [Option<Fold>; 6])>,
}

impl Lens {
    /// The pitch is in dots from one column of cells to the next, and from one row to the next.
    pub fn new(grid: &Grid, (across, down): (u8, u8), look: Look) -> Self {
        let medium = match grid.shape() {
            Shape::Tiles if across >= 2 => Medium::Tiles,
            Shape::Square | Shape::Cube if across >= 4 => Medium::Boxes,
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
        Self { medium, shape, scale, size, corner: (0, 0), folds: None }
    }

    /// With the five faces that this outlook shows in place of the net.
    pub fn unfolding(self, cube: Cube, outlook: Outlook) -> Self {
        // Walls keep to whole characters if the corner of a face does.
        let half = f64::from(cube.edge()) / 2.0;
        let shift = Fold::default().moving(Point::default(), Point::new(half, half));
        let folds = Face::ALL.map(|face| Some(outlook.lay(cube, face)?.then(shift)));
        Self { folds: Some((cube, folds)), ..self }
    }

    /// For points on the edge of a cell, which may be the edge of another face too.
    pub fn on(&self, cell: Cell) -> Self {
        let own = |(cube, folds): (Cube, [_; 6])| (cube, [folds[cube.face_of(cell) as usize]; 6]);
        Self { folds: self.folds.map(own), ..*self }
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
        let (origin, point) = (self.origin(), self.laid(point));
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
        let laid = Point::new((dot.x - origin.x) / self.scale.x, (dot.y - origin.y) / self.scale.y);
        let Some((cube, folds)) = self.folds else { return laid };
        let on = |face: Face| {
            let (point, middle) = (folds[face as usize]?.reversed().place(laid), cube.middle(face));
            let reach = (point.x - middle.x).abs().max((point.y - middle.y).abs());
            (2.0 * reach < cube.edge().into()).then_some(point)
        };
        Face::ALL.into_iter().find_map(on).unwrap_or(NOWHERE)
    }

    fn laid(&self, point: Point) -> Point {
        let Some((cube, folds)) = self.folds else { return point };
        folds[cube.face_at(point) as usize].map_or(NOWHERE, |fold| fold.place(point))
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
