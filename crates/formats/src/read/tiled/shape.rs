//! An outline, and the tiles that it covers.

use std::f64::consts::FRAC_PI_2;
use std::ops::Range;

use hedgerow_maze::Point;

use crate::read::bitmap::Spot;

/// A curve then strays by less than a ten-thousandth of its radius.
const STEPS_A_CORNER: u32 = 64;

/// A polygon. Except while it is being placed, it is measured in tiles.
pub(super) struct Shape(pub Vec<Point>);

impl Shape {
    pub fn rectangle(corner: Point, size: Point) -> Self {
        Self::between([corner.x, corner.x + size.x], [corner.y, corner.y + size.y])
    }

    pub fn between([left, right]: [f64; 2], [top, bottom]: [f64; 2]) -> Self {
        let corners = [(left, top), (right, top), (right, bottom), (left, bottom)];
        Self(corners.map(|(x, y)| Point::new(x, y)).into())
    }

    /// A rectangle from 0,0 whose corners are quarters of an ellipse.
    pub fn rounded(size: Point, radii: Point) -> Self {
        let (right, bottom) = (size.x - radii.x, size.y - radii.y);
        let centres = [(right, bottom), (radii.x, bottom), (radii.x, radii.y), (right, radii.y)];
        let arc = |((x, y), quarter): ((f64, f64), u32)| {
            (0..=STEPS_A_CORNER).map(move |step| {
                let turned = f64::from(quarter) + f64::from(step) / f64::from(STEPS_A_CORNER);
                let (sin, cos) = (turned * FRAC_PI_2).sin_cos();
                Point::new(x + radii.x * cos, y + radii.y * sin)
            })
        };
        Self(centres.into_iter().zip(0..).flat_map(arc).collect())
    }

    pub fn moved(self, to: impl Fn(Point) -> Point) -> Self {
        Self(self.0.into_iter().map(to).collect())
    }

    pub fn transposed(&self) -> Self {
        Self(self.0.iter().map(|it| Point::new(it.y, it.x)).collect())
    }

    /// The least and greatest x, and then y.
    pub fn reach(&self) -> [[f64; 2]; 2] {
        let parts: [fn(&Point) -> f64; 2] = [|it| it.x, |it| it.y];
        let widen = |[low, high]: [f64; 2], it: f64| [low.min(it), high.max(it)];
        parts.map(|part| self.0.iter().map(part).fold([f64::MAX, f64::MIN], widen))
    }

    /// The tile under its middle, unless that is off the map.
    pub fn middle(&self, (width, height): Spot) -> Option<Spot> {
        let [x, y] = self.reach().map(|[low, high]| low.midpoint(high));
        let is_within = |place, count| (0.0..f64::from(count)).contains(&place);
        (is_within(x, width) && is_within(y, height)).then_some((x as u32, y as u32))
    }

    /// The steps that [`tiles`](Self::tiles) takes, and its transpose too.
    pub fn cost(&self, (width, height): Spot) -> u64 {
        let [across, down] = self.reach();
        let [across, down] = [middles(across, width), middles(down, height)].map(|it| it.len());
        across as u64 * down as u64 + (across + down + 1) as u64 * self.0.len() as u64
    }

    /// Each tile whose middle is within it.
    pub fn tiles(&self, (width, height): Spot) -> impl Iterator<Item = Spot> {
        self.spans(height).flat_map(move |(span, y)| middles(span, width).map(move |x| (x, y)))
    }

    /// Each tile that it parts from the one on its right, while covering neither's middle.
    pub fn slivers(&self, (width, height): Spot) -> impl Iterator<Item = Spot> {
        self.spans(height).filter_map(move |([from, to], y)| {
            let right = from.round();
            let is_sliver = right == to.round() && (1.0..f64::from(width)).contains(&right);
            is_sliver.then(|| (right as u32 - 1, y))
        })
    }

    /// The stretches that are within it of the line along the middle of each row.
    fn spans(&self, height: u32) -> impl Iterator<Item = ([f64; 2], u32)> {
        middles(self.reach()[1], height).flat_map(|row| {
            let y = f64::from(row) + 0.5;
            let sides = self.0.iter().zip(self.0.iter().cycle().skip(1));
            let crossed = sides.filter(|(a, b)| (a.y < y) != (b.y < y));
            let mut places: Vec<f64> =
                crossed.map(|(a, b)| a.x + (b.x - a.x) * (y - a.y) / (b.y - a.y)).collect();
            places.sort_by(f64::total_cmp);
            Vec::from_iter(places.as_chunks().0.iter().map(|&span| (span, row)))
        })
    }
}

/// Those of `count` tiles in a line whose middles are in a stretch.
fn middles([from, to]: [f64; 2], count: u32) -> Range<u32> {
    (from.round() as u32)..(to.round() as u32).min(count)
}
