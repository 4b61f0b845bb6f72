//! A torch in the dark.

use std::collections::{BTreeMap, BTreeSet};
use std::f64::consts::TAU;

use hedgerow_maze::{Cell, Grid, Point, Shape};

use super::caster::{Caster, Entry};

const RAYS: u32 = 360;

#[derive(Clone, Debug)]
pub struct Torch {
    /// How far the light reaches, in cells.
    pub radius: f64,
    /// An expedition's, which maps all that it lights.
    pub is_a_lantern: bool,
    cell: Cell,
    lit: BTreeMap<Cell, f32>,
    seen: BTreeSet<Cell>,
    pub(crate) remembers: bool,
}

impl Torch {
    /// A torch held in `cell`.
    pub fn new(grid: &Grid, cell: Cell) -> Self {
        let radius = if grid.shape() == Shape::Tiles { 6.5 } else { 4.2 };
        Self { is_a_lantern: false, remembers: false, ..Self::lantern(grid, cell, radius) }
    }

    /// It shows little more than its own cell.
    pub(crate) fn glimmer(grid: &Grid, cell: Cell) -> Self {
        Self { is_a_lantern: false, remembers: false, ..Self::lantern(grid, cell, 1.2) }
    }

    pub(crate) fn lantern(grid: &Grid, cell: Cell, radius: f64) -> Self {
        let (lit, seen) = Default::default();
        let mut torch = Self { radius, is_a_lantern: true, cell, lit, seen, remembers: true };
        torch.move_to(grid, cell);
        torch
    }

    /// Counts cells as seen, wherever they are.
    pub(crate) fn map(&mut self, cells: impl IntoIterator<Item = Cell>) {
        self.seen.extend(cells);
    }

    /// How brightly a cell is lit, from 0 to 1. A wall is as bright as the brightest cell it touches.
    pub fn light(&self, cell: Cell) -> f32 {
        self.lit.get(&cell).copied().unwrap_or(0.0)
    }

    /// Whether to draw a cell faintly, because it was once seen and the player asked for that.
    pub fn remembers(&self, cell: Cell) -> bool {
        self.remembers && self.seen.contains(&cell)
    }

    /// Where each ray ends when the torch is at `eye`, for drawing light finer than by the cell.
    pub fn outline(&self, grid: &Grid, eye: Point) -> Vec<Point> {
        self.shine(grid, (grid.locate_from(self.cell, eye).unwrap_or(self.cell), eye), |_| {})
    }

    /// Lights the cells that a ray from the middle of this one enters.
    pub(crate) fn move_to(&mut self, grid: &Grid, cell: Cell) {
        let mut lit = BTreeMap::new();
        lit.insert(cell, 1.0);
        self.shine(grid, (cell, grid.centre(cell)), |Entry { cell, eye, .. }| {
            let share = eye.distance(grid.centre(cell)) / self.radius;
            if share < 1.0 {
                // Near a cube's corner, a cell can be seen both ways round.
                let light = lit.entry(cell).or_insert(0.0_f32);
                *light = light.max((1.0 - 0.85 * share.powf(1.3)) as f32);
            }
        });
        self.lit = lit;
        self.seen.extend(self.lit.keys());
        self.cell = cell;
    }

    fn shine(&self, grid: &Grid, from: (Cell, Point), mut visit: impl FnMut(Entry)) -> Vec<Point> {
        let (mut caster, (_, eye)) = (Caster::new(grid), from);
        let end = |ray: u32| {
            // Half a step round, so that no ray runs exactly along a wall or through a joint.
            let (y, x) = ((f64::from(ray) + 0.5) * TAU / f64::from(RAYS)).sin_cos();
            let length = caster.cast(from, Point::new(x, y), self.radius, &mut visit).distance;
            Point::new(eye.x + x * length, eye.y + y * length)
        };
        (0..RAYS).map(end).collect()
    }
}
