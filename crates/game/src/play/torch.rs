//! What can be seen in the dark.

use std::collections::BTreeMap;

use hedgerow_maze::{Cell, Grid, Point, Shape, Stroke};

use super::steering::heading;
use crate::CellSet;

/// Sight is tried along three parallel lines, so that it reaches a little way round corners. They
/// are the same lines from either end, which makes it symmetric.
const LINE_OFFSETS: [f64; 3] = [0.0, 0.37, -0.37];

#[derive(Clone, Debug)]
pub struct Torch {
    /// How far the light reaches, in cells.
    pub radius: f64,
    lit: BTreeMap<Cell, f32>,
    seen: CellSet,
    pub(crate) remembers: bool,
}

impl Torch {
    /// A torch held in `cell`.
    pub fn new(grid: &Grid, cell: Cell) -> Self {
        let radius = if grid.shape() == Shape::Tiles { 6.5 } else { 4.2 };
        let mut torch =
            Self { radius, lit: BTreeMap::new(), seen: CellSet::default(), remembers: false };
        torch.move_to(grid, cell);
        torch
    }

    /// How brightly a cell is lit, from 0 to 1. A wall is as bright as the brightest cell it touches.
    pub fn light(&self, cell: Cell) -> f32 {
        self.lit.get(&cell).copied().unwrap_or(0.0)
    }

    /// Whether to draw a cell faintly, because it was once seen and the player asked for that.
    pub fn remembers(&self, cell: Cell) -> bool {
        self.remembers && self.seen.contains(cell)
    }

    pub(crate) fn move_to(&mut self, grid: &Grid, cell: Cell) {
        let (eye, reach) = (grid.centre(cell), self.radius + 1.0);
        let corner = |offset: f64| Point::new(eye.x + offset, eye.y + offset);
        let near: Vec<Cell> = grid.cells_within(corner(-reach), corner(reach)).collect();
        let walls: Vec<[Point; 2]> = near
            .iter()
            .flat_map(|&cell| grid.own_walls(cell))
            .flat_map(|side| chords(side.stroke))
            .collect();
        self.lit.clear();
        for other in near {
            let (target, along) = (grid.centre(other), heading(grid, cell, other));
            let is_clear = |offset: &f64| {
                let shifted =
                    |it: Point| Point::new(it.x - along.y * offset, it.y + along.x * offset);
                !walls.iter().any(|&wall| touches([shifted(eye), shifted(target)], wall))
            };
            let share = eye.distance(target) / self.radius;
            if share < 1.0
                && (other == cell
                    || grid.has_passage(cell, other)
                    || LINE_OFFSETS.iter().any(is_clear))
            {
                self.lit.insert(other, (1.0 - 0.85 * share.powf(1.3)) as f32);
                self.seen.insert(other);
            }
        }
    }
}

fn chords(stroke: Stroke) -> impl Iterator<Item = [Point; 2]> {
    let pieces = if matches!(stroke, Stroke::Arc { .. }) { 3 } else { 1 };
    (0..pieces).map(move |piece| {
        [piece, piece + 1].map(|end| stroke.at(f64::from(end) / f64::from(pieces)))
    })
}

/// Whether two segments cross or touch, so that no light slips through the joint of two walls.
fn touches([a, b]: [Point; 2], [c, d]: [Point; 2]) -> bool {
    const SLACK: f64 = 1e-7;
    let side = |from: Point, to: Point, it: Point| {
        (to.x - from.x) * (it.y - from.y) - (to.y - from.y) * (it.x - from.x)
    };
    let straddles = |one: f64, other: f64| {
        one.min(other) < SLACK && one.max(other) > -SLACK && (one - other).abs() > SLACK
    };
    straddles(side(a, b, c), side(a, b, d)) && straddles(side(c, d, a), side(c, d, b))
}
