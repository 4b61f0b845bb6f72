//! A patch of ink or colour that is no wall.

use std::f64::consts::FRAC_PI_8;

use hedgerow_maze::Point;

use super::palette::{Vector, dot, length};
use super::pixels::Colour;
use crate::read::plane::{Pixel, Plane, middle};

/// A longer blot is a line or a field, and no mark.
pub(in crate::read) const LONGEST_MARK: f64 = 1.5;

/// It is measured in cells, or in corridors where there are none.
#[derive(Clone)]
pub(in crate::read) struct Blot {
    /// A sample of it.
    pub points: Vec<Point>,
    pub centre: Point,
    pub length: f64,
    pub breadth: f64,
    pub area: f64,
    /// How its colour differs from grey. One in the walls' own ink has none.
    pub tint: Option<Vector>,
    /// Whether it is a dot, a square or a star, and not a letter or a drawing.
    pub is_plain: bool,
}

impl Blot {
    /// `place` measures a point among the `pixels`, and `colour` is for a blot that has its own.
    pub fn of(
        pixels: &[Pixel],
        place: impl Fn(Point) -> Point,
        colour: Option<&dyn Fn(Pixel) -> Colour>,
    ) -> Self {
        let sample = || pixels.iter().copied().step_by(1 + pixels.len() / 4000);
        let points = Vec::from_iter(sample().map(|pixel| place(middle(pixel))));
        let [corner, right, below] = [(0, 0), (1, 0), (0, 1)]
            .map(|(x, y)| place(middle((pixels[0].0 + x, pixels[0].1 + y))));
        let pixel_area = corner.distance(right) * corner.distance(below);
        let width = |turn: u8| {
            let (sin, cos) = (f64::from(turn) * FRAC_PI_8).sin_cos();
            let along = || points.iter().map(|it| it.x * cos + it.y * sin);
            along().fold(f64::MIN, f64::max) - along().fold(f64::MAX, f64::min) + pixel_area.sqrt()
        };
        let (length, breadth) = (0..8)
            .map(width)
            .fold((0.0, f64::MAX), |(most, least), it| (it.max(most), it.min(least)));
        let tint = colour.map(|colour| {
            let sum = [0, 1, 2].map(|i| sample().map(|it| f32::from(colour(it)[i])).sum::<f32>());
            sum.map(|level| level - sum.iter().sum::<f32>() / 3.0)
        });
        let is_compact = length <= 2.0 * LONGEST_MARK && breadth > 0.6 * length;
        Self {
            centre: mean(points.iter().copied()),
            points,
            length,
            breadth,
            area: pixels.len() as f64 * pixel_area,
            tint,
            is_plain: is_compact && is_solid(pixels),
        }
    }

    /// A star's points reach further than a corridor is wide, in a hub or a hexagon.
    pub fn is_mark(&self) -> bool {
        self.length <= LONGEST_MARK * if self.is_plain { 1.5 } else { 1.0 }
    }

    pub fn has_hue_of(&self, other: &Self) -> bool {
        match (self.tint, other.tint) {
            (Some(a), Some(b)) => is_same_hue(a, b),
            (a, b) => a.is_none() && b.is_none(),
        }
    }

    pub fn greenness(&self) -> f32 {
        self.tint.map_or(0.0, |tint| (tint[1] - tint[0]) / length(tint).max(1.0))
    }

    pub fn distance(&self, point: Point) -> f64 {
        self.points.iter().map(|it| it.distance(point)).fold(f64::MAX, f64::min)
    }
}

pub(in crate::read) fn is_same_hue(a: Vector, b: Vector) -> bool {
    dot(a, b) >= 0.85 * length(a) * length(b)
}

fn mean(points: impl ExactSizeIterator<Item = Point>) -> Point {
    let count = points.len() as f64;
    points.fold(Point::default(), |sum, it| Point::new(sum.x + it.x / count, sum.y + it.y / count))
}

/// Whether nearly all of a patch can be seen from its middle without leaving it.
fn is_solid(pixels: &[Pixel]) -> bool {
    let bounds = |part: fn(&Pixel) -> usize| {
        let all = || pixels.iter().map(part);
        (all().min().unwrap_or(0), all().max().unwrap_or(0))
    };
    let ((left, right), (top, bottom)) = (bounds(|it| it.0), bounds(|it| it.1));
    let own = Vec::from_iter(pixels.iter().map(|&(x, y)| (x - left, y - top)));
    let mut is_set = Plane::new(right - left + 1, bottom - top + 1);
    is_set.set(&own, true);
    let centre = mean(own.iter().copied().map(middle));
    let is_seen = |&&pixel: &&Pixel| {
        (1..=8).all(|step| is_set.at(middle(pixel).towards(centre, f64::from(step) / 8.0)))
    };
    own.iter().filter(is_seen).count() * 100 >= own.len() * 94
}
