//! The view from between the hedges: a ray for each column of the picture.

use std::collections::BTreeSet;

use hedgerow_maze::{Cell, Grid, Point};

use super::caster::Caster;

/// Farther than this, all is haze. It is what keeps a frame's cost apart from the maze's size.
const REACH: f64 = 20.0;
/// Nothing nearer than this is drawn.
const NEAREST: f64 = 0.12;

/// The hedge that one ray meets.
#[derive(Clone, Copy, Debug)]
pub struct Column {
    /// Straight ahead, rather than along the ray. Infinite if there is no hedge within reach.
    pub depth: f64,
    /// How far along the hedge, so that its leaves hold still as the eye moves.
    pub along: f64,
    /// How squarely it faces the sun, from 0 to 1, which is what shows a corner.
    pub sun: f64,
}

/// Where a point on the ground appears.
#[derive(Clone, Copy, Debug)]
pub struct Appearance {
    /// From 0 at the left of the picture to 1 at the right.
    pub across: f64,
    pub depth: f64,
}

pub struct Panorama {
    pub columns: Vec<Column>,
    /// Those that any ray entered.
    pub cells: BTreeSet<Cell>,
    eye: Point,
    forward: Point,
    /// Half the picture's width, at a depth of 1.
    spread: f64,
}

impl Panorama {
    /// Above the ground, in cells.
    pub const EYE_HEIGHT: f64 = 0.55;
    pub const HEDGE_HEIGHT: f64 = 0.95;

    /// `facing` is in radians, clockwise from east, and `aspect` is the picture's width over its height.
    pub fn new(
        grid: &Grid,
        cell: Cell,
        eye: Point,
        facing: f64,
        aspect: f64,
        count: usize,
    ) -> Self {
        let (forward, spread) =
            (Point::new(facing.cos(), facing.sin()), (0.62 * aspect).clamp(0.7, 1.25));
        let from = (grid.locate(eye).unwrap_or(cell), eye);
        let (mut caster, mut cells) = (Caster::new(grid), BTreeSet::from([cell]));
        let column = |index: usize| {
            let aside = spread * ((2 * index + 1) as f64 / count as f64 - 1.0);
            let slant = aside.hypot(1.0);
            let way = Point::new(
                (forward.x - forward.y * aside) / slant,
                (forward.y + forward.x * aside) / slant,
            );
            let hit = caster.cast(from, way, REACH, |cell| _ = cells.insert(cell));
            let Some(wall) = hit.wall else {
                return Column { depth: f64::INFINITY, along: 0.0, sun: 0.0 };
            };
            let (x, y) = (eye.x + way.x * hit.distance, eye.y + way.y * hit.distance);
            Column {
                depth: (hit.distance / slant).max(NEAREST),
                along: if wall.x.abs() > wall.y.abs() + 0.01 { x } else { y },
                sun: 0.5 + 0.45 * wall.x + 0.2 * wall.y,
            }
        };
        Self { columns: (0..count).map(column).collect(), cells, eye, forward, spread }
    }

    /// The share of the picture's width that something one cell wide fills, at a depth of 1.
    pub fn focus(&self) -> f64 {
        0.5 / self.spread
    }

    /// `None` for what lies behind the eye, or at its feet.
    pub fn project(&self, point: Point) -> Option<Appearance> {
        let (x, y, forward) = (point.x - self.eye.x, point.y - self.eye.y, self.forward);
        let (depth, aside) = (x * forward.x + y * forward.y, y * forward.x - x * forward.y);
        (depth > NEAREST).then(|| Appearance { across: 0.5 + aside / depth * self.focus(), depth })
    }

    /// Whether it is in the picture, with no hedge before it.
    pub fn shows(&self, Appearance { across, depth }: Appearance) -> bool {
        let column = self.columns.get((across * self.columns.len() as f64) as usize);
        across >= 0.0 && column.is_some_and(|column| depth < column.depth)
    }
}
