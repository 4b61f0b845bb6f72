//! Bridges as they are seen from between the hedges: a hump to walk over, or a roof to walk under.

use std::f64::consts::PI;

use hedgerow_maze::{Cell, Grid, Point};

/// All in cells. The roof is above an eye that is on top of another bridge.
const HUMP: f64 = 0.22;
const STOOP: f64 = 0.08;
const ROOF: f64 = 0.8;
const TOP_OF_THE_RAIL: f64 = 1.14;
const PLANKS: i32 = 8;

/// A piece of a bridge, in one strip of the picture. No two overlap.
#[derive(Clone, Copy, Debug)]
pub struct Timber {
    pub strip: usize,
    pub top: f64,
    pub bottom: f64,
    pub depth: f64,
    pub kind: TimberKind,
}

/// `true` is for every other plank.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TimberKind {
    Deck(bool),
    Underside(bool),
    /// Over a tunnel's mouth.
    Beam,
    Rail,
}

/// How far a bridge raises or lowers an eye.
pub(super) fn lift(grid: &Grid, cell: Cell, eye: Point) -> f64 {
    let Some(along) = axis(grid, cell) else { return 0.0 };
    let height = if grid.is_tunnel(cell) { -STOOP } else { HUMP };
    height * swell(along(eye) - along(grid.centre(cell)))
}

/// From 0 at either end of a bridge to 1 in its middle.
fn swell(from_the_middle: f64) -> f64 {
    (PI * from_the_middle).cos().max(0.0)
}

/// The coordinate that changes along a deck or a tunnel.
fn axis(grid: &Grid, cell: Cell) -> Option<fn(Point) -> f64> {
    let bridge = grid.bridge_at(cell)?;
    Some(if bridge.runs_down == (cell == bridge.deck) { |it| it.y } else { |it| it.x })
}

pub(super) struct Ray<'a, Y> {
    pub grid: &'a Grid,
    pub strip: usize,
    pub eye: Point,
    pub way: Point,
    pub length: f64,
    /// Its length over its depth.
    pub slant: f64,
    /// How far down the picture a point appears, from its depth and its height.
    pub y: Y,
}

impl<Y: Fn(f64, f64) -> f64> Ray<'_, Y> {
    /// Adds what is to be seen of any bridges among the cells that it enters. Each comes with its
    /// distance, nearest first.
    pub fn add_timbers(&self, entries: &[(Cell, f64)], timbers: &mut Vec<Timber>) {
        // What is between these rows has yet to be covered.
        let (mut highest, mut lowest) = (f64::NEG_INFINITY, f64::INFINITY);
        let mut add = |kind, distance: f64, top: f64, bottom: f64| {
            let (top, bottom) = (top.max(highest), bottom.min(lowest));
            if top < bottom {
                let depth = distance / self.slant;
                timbers.push(Timber { strip: self.strip, top, bottom, depth, kind });
                match kind {
                    TimberKind::Deck(_) => lowest = top,
                    _ => highest = bottom,
                }
            }
        };
        let y = |distance: f64, height| (self.y)((distance / self.slant).max(0.01), height);
        let exits = entries.iter().skip(1).map(|&(_, distance)| distance).chain([self.length]);
        for (&(cell, from), to) in entries.iter().zip(exits) {
            let Some(along) = axis(self.grid, cell) else { continue };
            let (start, pace) = (along(self.eye) - along(self.grid.centre(cell)), along(self.way));
            let place = |distance: f64| start + pace * distance;
            let is_under = self.grid.is_tunnel(cell);
            if is_under && from > 0.0 {
                let beam = ROOF + 0.14;
                add(
                    TimberKind::Rail,
                    from,
                    y(from, TOP_OF_THE_RAIL),
                    y(from, TOP_OF_THE_RAIL - 0.06),
                );
                add(TimberKind::Beam, from, y(from, beam), y(from, ROOF));
            }
            let joints =
                (1..PLANKS).map(|it| (f64::from(it) / f64::from(PLANKS) - 0.5) * pace.signum());
            let joints = joints.map(|it| (it - start) / pace).filter(|it| (from..to).contains(it));
            let mut near = from;
            for far in joints.chain([to]) {
                let plank = ((place(near.midpoint(far)) + 0.5) * f64::from(PLANKS)) as i32;
                let on_the_hump = |distance| y(distance, HUMP * swell(place(distance)));
                match is_under {
                    true => add(
                        TimberKind::Underside(plank % 2 == 0),
                        near,
                        y(near, ROOF),
                        y(far, ROOF),
                    ),
                    false => add(
                        TimberKind::Deck(plank % 2 == 0),
                        near,
                        on_the_hump(far),
                        on_the_hump(near),
                    ),
                }
                near = far;
            }
        }
    }
}
