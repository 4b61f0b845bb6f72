//! The convex outline of some pixels.

use std::f64::consts::TAU;
use std::sync::LazyLock;

use hedgerow_maze::Point;

use crate::read::plane::{Pixel, middle};

const SIDES: usize = 48;

static NORMALS: LazyLock<[(f64, f64); SIDES]> =
    LazyLock::new(|| std::array::from_fn(|side| (TAU * side as f64 / SIDES as f64).sin_cos()));

/// How far the pixels reach in each direction, clockwise from the right.
#[derive(Clone, Copy)]
pub(super) struct Hull([f64; SIDES]);

fn reaches(point: Point) -> impl Iterator<Item = f64> {
    NORMALS.iter().map(move |(sin, cos)| point.x * cos + point.y * sin)
}

/// Enough of `pixels` to tell their shape.
pub(super) fn sample(pixels: &[Pixel]) -> impl ExactSizeIterator<Item = Point> + Clone {
    pixels.iter().step_by(1 + pixels.len() / 20_000).copied().map(middle)
}

impl Hull {
    pub fn of(pixels: &[Pixel]) -> Self {
        let mut hull = Self([f64::MIN; SIDES]);
        hull.add(pixels);
        hull
    }

    pub fn add(&mut self, pixels: &[Pixel]) {
        for point in sample(pixels) {
            self.0.iter_mut().zip(reaches(point)).for_each(|(most, reach)| *most = most.max(reach));
        }
    }

    /// How far a point is outside. Within, it is negative.
    pub fn beyond(&self, point: Point) -> f64 {
        reaches(point).zip(self.0).map(|(reach, most)| reach - most).fold(f64::MIN, f64::max)
    }

    fn widths(&self) -> impl Iterator<Item = f64> {
        (0..SIDES / 2).map(|side| self.0[side] + self.0[side + SIDES / 2] + 1.0)
    }

    pub fn length(&self) -> f64 {
        self.widths().fold(0.0, f64::max)
    }

    pub fn breadth(&self) -> f64 {
        self.widths().fold(f64::MAX, f64::min)
    }

    pub fn top_left(&self) -> Point {
        Point::new(-self.0[SIDES / 2], -self.0[SIDES * 3 / 4])
    }

    pub fn bottom_right(&self) -> Point {
        Point::new(self.0[0], self.0[SIDES / 4])
    }

    /// The way round its bounding box.
    pub fn way_round(&self) -> f64 {
        let (low, high) = (self.top_left(), self.bottom_right());
        2.0 * (high.x - low.x + high.y - low.y + 2.0)
    }

    pub fn centre(&self) -> Point {
        self.top_left().towards(self.bottom_right(), 0.5)
    }

    /// Whether it is a circle, perhaps seen at a slant: it has no flat side.
    pub fn is_round(&self) -> bool {
        let step = 2.0 * TAU / SIDES as f64;
        let side = |i: usize| {
            let neighbours = self.0[(i + 2) % SIDES] + self.0[(i + SIDES - 2) % SIDES];
            (neighbours - 2.0 * self.0[i] * step.cos()) / step.sin()
        };
        (0..SIDES).all(|i| side(i) < self.length() * 0.33)
    }
}
