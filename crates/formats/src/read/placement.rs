//! Where a maze lies in the picture that it was read from.

use std::sync::Arc;

use hedgerow_maze::Point;

use super::bitmap::Spot;
use super::plane::Plane;
use super::projection::Projection;

/// Where the cells lie along one direction of an upright picture, in pixels.
#[derive(Clone, Copy, Debug)]
pub(super) struct Axis {
    pub origin: f64,
    pub pitch: f64,
    pub cells: u32,
}

impl Axis {
    /// The place of a boundary between cells, or of any fraction of the way to the next.
    pub fn at(self, cells: f64) -> f64 {
        self.origin + self.pitch * cells
    }

    /// The pixels within `reach` of a place. There is always at least one.
    pub fn around(self, cells: f64, reach: f64) -> std::ops::Range<u32> {
        let middle = self.at(cells);
        let first = (middle - reach).round().min(middle.floor()) as u32;
        first..((middle + reach).round() as u32).max(middle as u32 + 1)
    }

    /// The cell at a place, or the outermost for a place just beyond it, where an arrow would be.
    fn cell(self, place: f64) -> Option<u32> {
        let (cell, cells) = ((place - self.origin) / self.pitch, f64::from(self.cells));
        let margin = (cells / 8.0).max(2.0);
        (-margin..cells + margin).contains(&cell).then(|| (cell as u32).min(self.cells - 1))
    }
}

/// A grid in an upright picture.
#[derive(Clone, Copy, Debug)]
pub(super) struct Placement {
    pub across: Axis,
    pub down: Axis,
    /// The width of a corridor, in cells.
    pub clear: f64,
}

impl Placement {
    /// Whether its cells are nearly twice as long one way as the other, or more.
    pub fn is_oblong(self) -> bool {
        !(0.6..1.7).contains(&(self.across.pitch / self.down.pitch))
    }

    /// A place in the upright picture, measured in cells.
    pub fn in_cells(self, Point { x, y }: Point) -> Point {
        let Self { across, down, .. } = self;
        Point::new((x - across.origin) / across.pitch, (y - down.origin) / down.pitch)
    }

    /// Walls as thick as the corridors are wide are blocks, and so each is a tile.
    pub fn as_tiles(self) -> Option<Self> {
        let halved = |axis: Axis| Axis {
            origin: axis.at(-0.25),
            pitch: axis.pitch / 2.0,
            cells: 2 * axis.cells + 1,
        };
        ((self.clear - 0.5).abs() <= 0.055).then(|| Self {
            across: halved(self.across),
            down: halved(self.down),
            clear: 1.0,
        })
    }
}

/// A grid in a picture as it was taken.
#[derive(Clone, Debug)]
pub(super) struct Overlay {
    pub placement: Placement,
    /// From the upright picture to the real one.
    pub view: Projection,
    /// Where tiles only stand in for corridors: how far each upright pixel is from ink.
    pub clearance: Option<Arc<Plane<f32>>>,
}

impl Overlay {
    pub fn new(placement: Placement, view: Projection) -> Self {
        Self { placement, view, clearance: None }
    }

    fn upright(&self, point: Point) -> Point {
        Point::new(self.placement.across.at(point.x), self.placement.down.at(point.y))
    }

    /// Where a point, measured in cells, is in the picture.
    pub fn pixel_at(&self, point: Point) -> Point {
        self.view.apply(self.upright(point))
    }

    pub fn spot_at(&self, pixel: Point) -> Option<Spot> {
        let Point { x, y } = self.view.inverse().apply(pixel);
        Some((self.placement.across.cell(x)?, self.placement.down.cell(y)?))
    }

    /// Whether a pixel is within the grid's rectangle.
    pub fn covers(&self, pixel: Point) -> bool {
        let Point { x, y } = self.view.inverse().apply(pixel);
        let holds = |axis: Axis, place| (axis.origin..axis.at(axis.cells.into())).contains(&place);
        holds(self.placement.across, x) && holds(self.placement.down, y)
    }

    /// The corners of a way through `spots`, in the picture.
    pub fn line(&self, spots: impl Iterator<Item = Spot>) -> Vec<Point> {
        let centre = |(x, y): Spot| Point::new(f64::from(x) + 0.5, f64::from(y) + 0.5);
        let mut points: Vec<Point> = spots.map(|spot| self.upright(centre(spot))).collect();
        let width = self.placement.clear * self.placement.across.pitch;
        if let Some(clearance) = &self.clearance {
            keep_to_middle(&mut points, clearance, width);
        }
        let slack = if self.clearance.is_some() { width / 24.0 } else { 1e-6 };
        corners(&points, slack).into_iter().map(|point| self.view.apply(point)).collect()
    }
}

/// Pulls a line taut, and lets the walls push it back.
fn keep_to_middle(points: &mut [Point], clearance: &Plane<f32>, width: f64) {
    const ROUNDS: usize = 24;
    // In a room, there is no call to go further from the walls than in a corridor.
    let room = |point: Point| f64::from(clearance.at(point)).min(width * 0.55);
    for _ in 0..ROUNDS {
        for index in 1..points.len().saturating_sub(1) {
            let (before, after) = (points[index - 1], points[index + 1]);
            let taut = points[index].towards(before.towards(after, 0.5), 0.5);
            let reach = width / 8.0 / before.distance(after).max(1e-6);
            let (x, y) = ((after.y - before.y) * reach, (before.x - after.x) * reach);
            let [left, right] = [1.0, -1.0].map(|to| Point::new(taut.x + to * x, taut.y + to * y));
            let moved = taut.towards(left, (room(left) - room(right)) / (width / 2.0));
            if room(moved) >= room(points[index]).min(width / 4.0) {
                points[index] = moved;
            }
        }
    }
}

/// Leaves out each point that is within `slack` of the line between those that are kept.
fn corners(points: &[Point], slack: f64) -> Vec<Point> {
    /// So that a long straight corridor does not take quadratic time.
    const MOST_CHECKED: usize = 32;
    let (mut kept, mut last) = (Vec::from_iter(points.first().copied()), 0);
    for next in 2..points.len() {
        let (a, b) = (points[last], points[next]);
        let strays = |p: &Point| {
            ((b.x - a.x) * (p.y - a.y) - (b.y - a.y) * (p.x - a.x)).abs() > slack * a.distance(b)
        };
        let mut between =
            points[last + 1..next].iter().rev().step_by(1 + (next - last) / MOST_CHECKED);
        if between.any(strays) {
            last = next - 1;
            kept.push(points[last]);
        }
    }
    kept.extend(points.iter().skip(1).next_back());
    kept
}
