//! How one flat thing looks from elsewhere.

use hedgerow_maze::Point;

/// A line, or a point that may be infinitely far, in homogeneous coordinates.
pub(super) type Triple = [f64; 3];

/// The line through two points, or the point where two lines meet.
pub(super) fn cross(a: Triple, b: Triple) -> Triple {
    [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]]
}

/// A map that keeps straight lines straight.
#[derive(Clone, Copy, Debug)]
pub(super) struct Projection {
    pub rows: [Triple; 3],
}

impl Projection {
    pub const SAME: Self = Self::scaling(1.0, Point::new(0.0, 0.0));

    /// Enlarges by `factor`, and then moves the origin to `origin`.
    pub const fn scaling(factor: f64, origin: Point) -> Self {
        Self { rows: [[factor, 0.0, origin.x], [0.0, factor, origin.y], [0.0, 0.0, 1.0]] }
    }

    pub fn turning(angle: f64) -> Self {
        let (sin, cos) = angle.sin_cos();
        Self { rows: [[cos, -sin, 0.0], [sin, cos, 0.0], [0.0, 0.0, 1.0]] }
    }

    pub fn apply(&self, point: Point) -> Point {
        let [x, y, depth] = self.rows.map(|row| row[0] * point.x + row[1] * point.y + row[2]);
        Point::new(x / depth, y / depth)
    }

    pub fn then(&self, next: &Self) -> Self {
        let entry = |row: Triple, column| (0..3).map(|i| row[i] * self.rows[i][column]).sum();
        Self { rows: next.rows.map(|row| [0, 1, 2].map(|column| entry(row, column))) }
    }

    pub fn inverse(&self) -> Self {
        let [a, b, c] = self.rows;
        let columns = [cross(b, c), cross(c, a), cross(a, b)];
        Self { rows: [0, 1, 2].map(|row| columns.map(|column| column[row])) }
    }
}
