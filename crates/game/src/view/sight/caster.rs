//! Rays, which pass from cell to cell through open sides, in any shape of maze.

use std::collections::BTreeMap;

use hedgerow_maze::{Cell, Grid, Point, Stroke};

/// An eye may lie this far outside its cell's chords, where they cut the corner of an arc.
const SLACK: f64 = 0.05;
/// No ray of a sensible length crosses more cells, so rounding cannot send one round for ever.
const MOST_CELLS: usize = 256;

/// A straight piece of a cell's edge, which runs clockwise round it.
struct Chord {
    from: Point,
    to: Point,
    /// The cell across it, if it is no wall.
    leads_to: Option<Cell>,
}

pub(super) struct Hit {
    pub distance: f64,
    /// The unit vector along the wall that stopped the ray, if one did.
    pub wall: Option<Point>,
}

#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub cell: Cell,
    /// Along the ray.
    pub distance: f64,
    /// Where the ray seems to come from, if it has been round an edge of a cube.
    pub eye: Point,
}

/// It keeps the edges of the cells that it has met, so many rays from one place cost little.
pub(super) struct Caster<'a> {
    grid: &'a Grid,
    chords: BTreeMap<Cell, Vec<Chord>>,
}

impl<'a> Caster<'a> {
    pub fn new(grid: &'a Grid) -> Self {
        Self { grid, chords: BTreeMap::new() }
    }

    /// How far a ray gets from `eye`, which lies in `cell`, along the unit vector `way`: to the
    /// first wall, or to `reach`. `visit` is told of each cell that it enters.
    pub fn cast(
        &mut self,
        (mut cell, mut eye): (Cell, Point),
        mut way: Point,
        reach: f64,
        mut visit: impl FnMut(Entry),
    ) -> Hit {
        let mut travelled = 0.0;
        for _ in 0..MOST_CELLS {
            let chords = self.chords.entry(cell).or_insert_with(|| chords_of(self.grid, cell));
            let exits = chords.iter().filter_map(|it| Some((it.crossing(eye, way)?, it)));
            let ahead = exits.filter(|&(distance, _)| distance > travelled - SLACK);
            let Some((distance, chord)) = ahead.min_by(|(a, _), (b, _)| a.total_cmp(b)) else {
                break;
            };
            travelled = distance.clamp(travelled, reach);
            match chord.leads_to {
                _ if travelled == reach => break,
                Some(next) => {
                    let fold = self.grid.fold(std::mem::replace(&mut cell, next), next);
                    (eye, way) = (fold.place(eye), fold.way(way));
                }
                None => return Hit { distance: travelled, wall: Some(chord.way()) },
            }
            visit(Entry { cell, distance: travelled, eye });
        }
        Hit { distance: travelled, wall: None }
    }
}

impl Chord {
    fn way(&self) -> Point {
        let length = self.from.distance(self.to);
        Point::new((self.to.x - self.from.x) / length, (self.to.y - self.from.y) / length)
    }

    /// How far along a ray it lies, if the ray leaves the cell through it.
    fn crossing(&self, eye: Point, way: Point) -> Option<f64> {
        const AT_THE_END: f64 = 1e-9;
        let cross = |a: Point, b: Point| a.x * b.y - a.y * b.x;
        let along = Point::new(self.to.x - self.from.x, self.to.y - self.from.y);
        let offset = Point::new(self.from.x - eye.x, self.from.y - eye.y);
        let outwards = cross(way, along);
        let share = cross(offset, way) / outwards;
        let is_hit = outwards > 0.0 && (-AT_THE_END..=1.0 + AT_THE_END).contains(&share);
        is_hit.then(|| cross(offset, along) / outwards)
    }
}

fn chords_of(grid: &Grid, cell: Cell) -> Vec<Chord> {
    let mut chords = Vec::new();
    for side in grid.sides(cell) {
        let pieces = if matches!(side.stroke, Stroke::Arc { .. }) { 3 } else { 1 };
        let at = |piece: u32| side.stroke.at(f64::from(piece) / f64::from(pieces));
        let leads_to = side.beyond.filter(|_| side.open);
        chords.extend((0..pieces).map(|it| Chord { from: at(it), to: at(it + 1), leads_to }));
    }
    chords
}
