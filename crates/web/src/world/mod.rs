//! What the page shows, as plain geometry and physics. Nothing here knows of a browser.

pub mod ball;
pub mod camera;
mod physics;
pub mod pointers;
pub mod solid;
pub mod steering;
pub mod stroke;
pub mod tilt;
pub mod tumble;
pub mod walls;

use hedgerow_maze::Point;
/// A place or a direction, in cells.
pub use rapier2d::math::Vector;

pub fn vector(point: Point) -> Vector {
    Vector::new(point.x as f32, point.y as f32)
}

pub fn point(vector: Vector) -> Point {
    Point::new(vector.x.into(), vector.y.into())
}

/// An upright box.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Area {
    pub low: Vector,
    pub high: Vector,
}

impl Area {
    pub fn around(centre: Vector, reach: f32) -> Self {
        Self { low: centre, high: centre }.grown(reach)
    }

    pub fn grown(self, margin: f32) -> Self {
        Self { low: self.low - margin, high: self.high + margin }
    }

    pub fn size(self) -> Vector {
        self.high - self.low
    }

    pub fn middle(self) -> Vector {
        self.low.midpoint(self.high)
    }

    /// How far apart two boxes are along the axis that parts them most. Negative if they overlap.
    pub fn gap(self, other: Self) -> f32 {
        (self.low - other.high).max(other.low - self.high).max_element()
    }

    pub fn contains(self, place: Vector) -> bool {
        place.cmpge(self.low).all() && place.cmple(self.high).all()
    }
}
