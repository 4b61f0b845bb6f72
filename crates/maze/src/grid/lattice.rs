//! Which cells a shape has and which of them touch, before any wall is considered.
//!
//! A cell's sides are numbered clockwise. Everything here is integer arithmetic, because codes
//! depend on it.

use super::cube::Cube;
use super::weave::Weave;
use crate::error::{Requirement, Subject, Unit, within};
use crate::{Cell, Error, Shape};

pub(crate) const MOST_SIDES: usize = 6;

/// A 32-bit platform could not number, or hold, the carvers' tables for more.
const MOST_COMPUTED_CELLS: u64 = if usize::BITS < 64 { 1 << 26 } else { 1 << 30 };
const MOST_MESH_CELLS: u64 = 1 << 22;

/// A place, in thousandths of a cell from the top left.
pub(crate) type Spot = (i64, i64);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Lattice {
    pub shape: Shape,
    pub width: u32,
    pub height: u32,
    /// For circles, the first cell of each ring, and then the number of cells.
    ring_starts: Vec<Cell>,
    /// For squares with bridges.
    pub weave: Option<Weave>,
}

impl Lattice {
    pub fn new(shape: Shape, width: u32, height: u32, outlined: bool) -> Result<Self, Error> {
        let height = if shape.has_one_measure() { width } else { height };
        if outlined && shape == Shape::Cube {
            return Err(Error::BadOption { broken: Requirement::CubeOutline });
        }
        // One column of triangles falls apart into pairs.
        let least_width = if matches!(shape, Shape::Triangle | Shape::Cube) { 2 } else { 1 };
        if width < least_width || height == 0 {
            let least_height = if shape == Shape::Cube { 2 } else { 1 };
            return Err(Error::TooSmall { width, height, least_width, least_height });
        }
        let faces = if shape == Shape::Cube { 6 } else { 1 };
        let mut cells = (u64::from(width) * u64::from(height)).saturating_mul(faces);
        let mut ring_starts = Vec::new();
        if shape == Shape::Circle {
            within(Subject::Circles, width.into(), 1200, Unit::Rings)?;
            ring_starts = starts_of_rings(width);
            cells = ring_starts[width as usize].into();
        }
        if outlined || !matches!(shape, Shape::Square | Shape::Tiles) {
            within(Subject::Meshes, cells, MOST_MESH_CELLS, Unit::Cells)?;
        }
        within(Subject::SquaresAndTiles, cells, MOST_COMPUTED_CELLS, Unit::Cells)?;
        Ok(Self { shape, width, height, ring_starts, weave: None })
    }

    /// Without its bridges.
    pub fn flattened(&self) -> Self {
        Self { weave: None, ..self.clone() }
    }

    #[inline]
    pub fn cube(&self) -> Option<Cube> {
        (self.shape == Shape::Cube).then(|| Cube::new(self.width))
    }

    #[inline]
    pub fn slots(&self) -> usize {
        (self.row_start(self.rows()) as usize) << u8::from(self.weave.is_some())
    }

    /// The runs in which cells are numbered: rows, rings, or the rows of one face after another.
    #[inline]
    pub fn rows(&self) -> u32 {
        if self.shape == Shape::Cube { 6 * self.height } else { self.height }
    }

    /// The number of cells in a row or a ring.
    pub fn row_len(&self, row: u32) -> u32 {
        self.row_start(row + 1) - self.row_start(row)
    }

    pub fn row_start(&self, row: u32) -> Cell {
        if self.shape == Shape::Circle { self.ring_starts[row as usize] } else { row * self.width }
    }

    #[inline]
    pub fn position(&self, cell: Cell) -> (u32, u32) {
        if let Some(cube) = self.cube() {
            return cube.position(cell);
        }
        if self.shape != Shape::Circle {
            let cell = self.weave.as_ref().map_or(cell, |weave| weave.square(cell));
            return (cell % self.width, cell / self.width);
        }
        let ring = self.ring_starts.partition_point(|&start| start <= cell) - 1;
        let ring = ring.min(self.height as usize - 1);
        (cell - self.ring_starts[ring], ring as u32)
    }

    pub fn cell_at(&self, column: u32, row: u32) -> Option<Cell> {
        if let Some(cube) = self.cube() {
            return cube.cell_at(column, row);
        }
        (row < self.height && column < self.row_len(row)).then(|| self.row_start(row) + column)
    }

    /// The cell across each side, clockwise.
    pub fn neighbours(&self, cell: Cell) -> [Option<Cell>; MOST_SIDES] {
        let (column, row) = self.position(cell);
        let at = |right: i32, down: i32| {
            self.cell_at(column.checked_add_signed(right)?, row.checked_add_signed(down)?)
        };
        let compass = || [at(0, -1), at(1, 0), at(0, 1), at(-1, 0), None, None];
        match self.shape {
            Shape::Square if let Some(weave) = &self.weave => {
                let (around, sides) = (compass(), weave.sides(cell));
                std::array::from_fn(|side| {
                    (around[side].is_some() && sides >> side & 1 == 1)
                        .then(|| weave.step(cell, side))
                })
            }
            Shape::Square | Shape::Tiles => compass(),
            Shape::Cube => std::array::from_fn(|side| {
                (side < 4).then(|| Cube::new(self.width).across(cell, side).0)
            }),
            Shape::Triangle if points_up(column, row) => {
                [None, at(1, 0), at(0, 1), at(-1, 0), None, None]
            }
            Shape::Triangle => [at(0, -1), at(1, 0), None, at(-1, 0), None, None],
            Shape::Hex => {
                let (east, west) = if row % 2 == 1 { (1, 0) } else { (0, -1) };
                [at(east, -1), at(1, 0), at(east, 1), at(west, 1), at(-1, 0), at(west, -1)]
            }
            Shape::Circle if row == 0 => std::array::from_fn(|side| self.cell_at(side as u32, 1)),
            Shape::Circle => {
                let (len, fan) = (self.row_len(row), self.fan(row));
                [
                    self.cell_at(column * fan, row + 1),
                    self.cell_at(column * fan + 1, row + 1).filter(|_| fan == 2),
                    self.cell_at((column + 1) % len, row),
                    self.cell_at(column / self.fan(row - 1), row - 1),
                    self.cell_at((column + len - 1) % len, row),
                    None,
                ]
            }
        }
    }

    /// The numbers of two neighbours differ by no more than this, if the lattice is flat.
    pub fn longest_step(&self) -> Option<u32> {
        (self.shape != Shape::Cube).then(|| self.row_len(self.height - 1) + 1)
    }

    /// How many cells of the next ring lie outside each cell of this one.
    pub fn fan(&self, ring: u32) -> u32 {
        if ring + 1 < self.height { self.row_len(ring + 1) / self.row_len(ring) } else { 1 }
    }

    /// The bottom right corner.
    pub fn span(&self) -> Spot {
        let (width, height) = (i64::from(self.width), i64::from(self.height));
        match self.shape {
            Shape::Square | Shape::Tiles => (1000 * width, 1000 * height),
            Shape::Hex => (1000 * width + 500, 866 * height + 289),
            Shape::Triangle => (866 * (width + 1), 1500 * height),
            Shape::Circle => (2000 * width, 2000 * width),
            Shape::Cube => (4000 * width, 3000 * width),
        }
    }

    /// Roughly the middle of a cell.
    pub fn spot(&self, cell: Cell) -> Spot {
        let (column, row) = self.position(cell);
        let (x, y) = (i64::from(column), i64::from(row));
        match self.shape {
            Shape::Square | Shape::Tiles | Shape::Cube => (1000 * x + 500, 1000 * y + 500),
            Shape::Hex => (1000 * x + 500 + 500 * (y % 2), 866 * y + 577),
            Shape::Triangle => (866 * (x + 1), 1500 * y + 750),
            Shape::Circle => {
                let middle = 1000 * i64::from(self.width);
                let radius = if row == 0 { 0 } else { 1000 * y + 500 };
                let turn = 4 * i64::from(self.row_len(row));
                let angle = 4 * x + 2;
                let (right, up) = (sine(radius, angle, turn), sine(radius, angle + turn / 4, turn));
                (middle + right, middle - up)
            }
        }
    }

    /// It grows with the distance between two cells: as the crow flies, or through a cube.
    pub fn squared_gap(&self, a: Cell, b: Cell) -> i128 {
        match self.cube() {
            Some(cube) => gaps_in_space(cube, a, b).map(|it| i128::from(it * it)).iter().sum(),
            None => squared_distance(self.spot(a), self.spot(b)),
        }
    }

    /// No way between these cells can be shorter than this.
    pub fn fewest_moves(&self, from: Cell, to: Cell) -> u32 {
        if let Some(cube) = self.cube() {
            // A move round an edge goes half a cell along each of two axes.
            return (gaps_in_space(cube, from, to).iter().sum::<u64>() / 2) as u32;
        }
        let ((x1, y1), (x2, y2)) = (self.position(from), self.position(to));
        let rows = y1.abs_diff(y2);
        match self.shape {
            Shape::Circle => rows,
            Shape::Hex => {
                rows + (2 * x1 + y1 % 2).abs_diff(2 * x2 + y2 % 2).saturating_sub(rows) / 2
            }
            _ => rows + x1.abs_diff(x2),
        }
    }
}

/// Along each axis, in half cells.
fn gaps_in_space(cube: Cube, a: Cell, b: Cell) -> [u64; 3] {
    let (a, b) = (cube.in_space(a), cube.in_space(b));
    [0, 1, 2].map(|axis| a[axis].abs_diff(b[axis]))
}

pub(crate) fn points_up(column: u32, row: u32) -> bool {
    (column ^ row) & 1 == 0
}

pub(crate) fn squared_distance(a: Spot, b: Spot) -> i128 {
    i128::from(a.0 - b.0).pow(2) + i128::from(a.1 - b.1).pow(2)
}

/// A ring doubles its cells once each would be 1.6 wide, so that none is narrower than 0.8.
fn starts_of_rings(rings: u32) -> Vec<Cell> {
    let (mut starts, mut len) = (vec![0, 1], 6);
    for ring in 1..rings {
        if 55 * ring >= 14 * len {
            len *= 2;
        }
        starts.push(starts[ring as usize] + len);
    }
    starts
}

/// `radius` times the sine of `angle / turn` turns, by Bhaskara's formula.
fn sine(radius: i64, angle: i64, turn: i64) -> i64 {
    let half = turn / 2;
    let sign = if angle % turn < half { 1 } else { -1 };
    let bulge = angle % half * (half - angle % half);
    sign * radius * 16 * bulge / (5 * half * half - 4 * bulge)
}
