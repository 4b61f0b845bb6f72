//! Perspective from between the hedges: a ray for each strip of the picture, and where points appear.

use std::collections::BTreeSet;
use std::ops::Range;

use hedgerow_maze::{Cell, Grid, Point};

use super::caster::Caster;
use super::timber::{self, Ray, Timber};

/// Farther than this, all is haze. It is what keeps a frame's cost apart from the maze's size.
const REACH: f64 = 20.0;
/// Nothing nearer than this is drawn.
const NEAREST: f64 = 0.12;
/// Above the ground, in cells.
const EYE_HEIGHT: f64 = 0.55;

/// The picture to fill, in square dots of the front end's choosing.
#[derive(Clone, Copy, Debug)]
pub struct Frame {
    pub width: f64,
    pub height: f64,
    /// The width of a ray's strip.
    pub strip: f64,
    /// How far down the horizon lies.
    pub horizon: f64,
}

/// Where a point on the ground appears.
#[derive(Clone, Copy, Debug)]
pub struct Footing {
    pub x: f64,
    /// In cells, straight ahead rather than along the ray.
    pub depth: f64,
    /// Dots to a cell, for what stands there.
    pub scale: f64,
    horizon: f64,
    eye_height: f64,
}

/// The hedge that one ray meets.
#[derive(Clone, Copy, Debug)]
pub struct Hedge {
    /// At the left of its strip. With no hedge within reach, it is infinitely deep.
    pub foot: Footing,
    /// How far along the hedge, so that its leaves hold still as the eye moves.
    pub along: f64,
    /// How squarely it faces the sun, from 0 to 1, which is what shows a corner.
    pub sun: f64,
}

pub struct Panorama {
    /// Widened to a whole number of strips.
    pub frame: Frame,
    /// Dots to a cell, at a depth of 1.
    pub focus: f64,
    /// One for each strip, from the left.
    pub hedges: Vec<Hedge>,
    /// They go over the hedges.
    pub timbers: Vec<Timber>,
    /// Those that any ray entered.
    pub(crate) cells: BTreeSet<Cell>,
    eye: Point,
    eye_height: f64,
    forward: Point,
}

impl Footing {
    /// How far down the picture a point appears that is so many cells above it.
    pub fn y(self, height: f64) -> f64 {
        self.horizon + self.scale * (self.eye_height - height)
    }

    /// The height over the width of a circle that lies there.
    pub fn foreshortening(self) -> f64 {
        self.eye_height / self.depth
    }
}

impl Hedge {
    /// In cells.
    pub const HEIGHT: f64 = 0.95;

    /// Whether it is another face than the hedge in the next strip.
    pub fn is_apart_from(self, other: Self) -> bool {
        (other.sun - self.sun).abs() > 0.1
            || !(0.8..1.25).contains(&(other.foot.depth / self.foot.depth))
    }
}

impl Panorama {
    /// `facing` is in radians, clockwise from east.
    pub(crate) fn new(grid: &Grid, cell: Cell, eye: Point, facing: f64, frame: Frame) -> Self {
        // Half the picture's width, at a depth of 1.
        let spread = (0.62 * (frame.width / frame.height)).clamp(0.7, 1.25);
        let count = (frame.width / frame.strip).ceil();
        let frame = Frame { width: count * frame.strip, ..frame };
        let (forward, focus) = (Point::new(facing.cos(), facing.sin()), 0.5 / spread * frame.width);
        let from = (grid.locate_from(cell, eye).unwrap_or(cell), eye);
        let eye_height = EYE_HEIGHT + timber::lift(grid, from.0, eye);
        let (has_bridges, mut timbers, mut entries) = (grid.has_bridges(), Vec::new(), Vec::new());
        let (mut caster, mut cells) = (Caster::new(grid), BTreeSet::new());
        cells.insert(cell);
        let hedge = |index: usize| {
            let aside = spread * ((2 * index + 1) as f64 / count - 1.0);
            let slant = aside.hypot(1.0);
            let way = Point::new(
                (forward.x - forward.y * aside) / slant,
                (forward.y + forward.x * aside) / slant,
            );
            let (x, horizon) = (index as f64 * frame.strip, frame.horizon);
            let foot = |depth: f64| Footing { x, depth, scale: focus / depth, horizon, eye_height };
            entries.clear();
            entries.push((from.0, 0.0));
            let hit = caster.cast(from, way, REACH, |entry| {
                cells.insert(entry.cell);
                if has_bridges {
                    entries.push((entry.cell, entry.distance));
                }
            });
            if has_bridges {
                let y = |depth, height| foot(depth).y(height);
                let ray = Ray { grid, strip: index, eye, way, length: hit.distance, slant, y };
                ray.add_timbers(&entries, &mut timbers);
            }
            let Some(wall) = hit.wall else {
                return Hedge { foot: foot(f64::INFINITY), along: 0.0, sun: 0.0 };
            };
            let (x, y) = (eye.x + way.x * hit.distance, eye.y + way.y * hit.distance);
            Hedge {
                foot: foot((hit.distance / slant).max(NEAREST)),
                along: if wall.x.abs() > wall.y.abs() + 0.01 { x } else { y },
                sun: 0.5 + 0.45 * wall.x + 0.2 * wall.y,
            }
        };
        let hedges = (0..count as usize).map(hedge).collect();
        Self { frame, focus, hedges, timbers, cells, eye, eye_height, forward }
    }

    /// The depth of the ground that appears so far down the picture.
    pub fn depth_at(&self, y: f64) -> f64 {
        self.focus * self.eye_height / (y - self.frame.horizon).max(0.1)
    }

    /// Where a star or a cloud appears, given its bearing and its slope above the horizon.
    pub fn in_the_sky(&self, bearing: f64, slope: f64) -> Option<Point> {
        let below =
            self.project(Point::new(self.eye.x + bearing.cos(), self.eye.y + bearing.sin()))?;
        Some(Point::new(below.x, below.y(self.eye_height + slope)))
    }

    /// Those of these strips in which no hedge hides what stands there.
    pub fn clear_strips(
        &self,
        footing: Footing,
        strips: Range<i32>,
    ) -> impl DoubleEndedIterator<Item = i32> {
        let in_picture = strips.start.max(0)..strips.end.min(self.hedges.len() as i32);
        in_picture.filter(move |&strip| footing.depth < self.hedges[strip as usize].foot.depth)
    }

    /// `None` for what lies behind the eye, or at its feet.
    pub(crate) fn project(&self, point: Point) -> Option<Footing> {
        let (x, y, forward) = (point.x - self.eye.x, point.y - self.eye.y, self.forward);
        let (depth, aside) = (x * forward.x + y * forward.y, y * forward.x - x * forward.y);
        let (scale, Frame { width, horizon, .. }) = (self.focus / depth, self.frame);
        (depth > NEAREST).then_some(Footing {
            x: width / 2.0 + aside * scale,
            depth,
            scale,
            horizon,
            eye_height: self.eye_height,
        })
    }

    /// The same, only if it is in the picture with no hedge before it.
    pub(crate) fn show(&self, point: Point) -> Option<Footing> {
        let footing = self.project(point).filter(|footing| footing.x >= 0.0)?;
        let hedge = self.hedges.get((footing.x / self.frame.strip) as usize)?;
        (footing.depth < hedge.foot.depth).then_some(footing)
    }
}
