//! Any other shape, any outline and any bridges: two bytes a cell, and for circles a table of neighbours.

use super::cube::Cube;
use super::graph::{Graph, compass_step};
use super::lattice::{Lattice, MOST_SIDES};
use super::weave::Weave;
use crate::bits::{Bits, ones};
use crate::{Cell, Shape};

/// A cell's sides, a bit each, clockwise.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Sides {
    /// Those with a cell across them. The two top bits are [`ODD_ROW`] and [`ON_A_SEAM`].
    inner: u8,
    open: u8,
}

const ODD_ROW: u8 = 1 << 7;
/// The cell lies along an edge of a cube.
const ON_A_SEAM: u8 = 1 << 6;
const EVERY_SIDE: u8 = ON_A_SEAM - 1;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Mesh {
    pub present: Bits,
    sides: Vec<Sides>,
    steps: Steps,
}

/// How to find the cell across a side.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Steps {
    Regular {
        /// What to add to a cell of an even row, and to one of an odd row.
        offsets: [[u32; 8]; 2],
        opposites: [u8; 8],
    },
    Listed(Vec<[Cell; MOST_SIDES]>),
    Woven(Weave),
    Folded(Cube),
}

impl Steps {
    fn new(lattice: &Lattice) -> Self {
        let width = lattice.width.cast_signed();
        let regular = |offsets: [[i32; 8]; 2], opposites| Self::Regular {
            offsets: offsets.map(|row| row.map(i32::cast_unsigned)),
            opposites,
        };
        match lattice.shape {
            Shape::Circle => {
                let around = |cell| lattice.neighbours(cell).map(|next| next.unwrap_or(cell));
                Self::Listed((0..lattice.slots() as Cell).map(around).collect())
            }
            Shape::Cube => Self::Folded(Cube::new(lattice.width)),
            Shape::Hex => {
                let (up, down) = (-width, width);
                let row =
                    |east| [up + east, 1, down + east, down + east - 1, -1, up + east - 1, 0, 0];
                regular([row(0), row(1)], [3, 4, 5, 0, 1, 2, 0, 0])
            }
            _ => regular([[-width, 1, width, -1, 0, 0, 0, 0]; 2], [2, 3, 0, 1, 0, 0, 0, 0]),
        }
    }
}

impl Mesh {
    pub fn new(lattice: &Lattice, present: Bits) -> Self {
        let mut sides = Vec::with_capacity(lattice.slots());
        for row in 0..lattice.rows() {
            let (len, parity) = (lattice.row_len(row), if row % 2 == 1 { ODD_ROW } else { 0 });
            for column in 0..len {
                // Away from its ends, a straight row repeats itself every two cells.
                let repeats = lattice.shape != Shape::Circle && column > 2 && column + 1 < len;
                sides.push(if repeats {
                    sides[sides.len() - 2]
                } else {
                    let around = lattice.neighbours(lattice.row_start(row) + column);
                    let inner =
                        around.iter().rfold(0, |bits, next| bits << 1 | u8::from(next.is_some()));
                    let is_at_an_end = |place: u32| place == 0 || place == len - 1;
                    let is_on_a_seam = lattice.shape == Shape::Cube
                        && (is_at_an_end(column) || is_at_an_end(row % len));
                    let seam = if is_on_a_seam { ON_A_SEAM } else { 0 };
                    Sides { inner: inner | parity | seam, open: 0 }
                });
            }
        }
        let mut mesh = Self { present, sides, steps: Steps::new(lattice) };
        if mesh.present.count() < mesh.slots() {
            mesh.cut_off_absent_cells();
        }
        mesh
    }

    /// With every cell of a lattice, and the passages of another storage for it.
    pub fn copy_of(lattice: &Lattice, graph: &impl Graph) -> Self {
        let mut mesh = Self::new(lattice, Bits::full(lattice.slots()));
        mesh.sides.iter_mut().zip(0..).for_each(|(sides, cell)| sides.open = graph.exits(cell));
        mesh
    }

    /// Doubles the slots of flat squares, and opens a deck and a tunnel on each of these.
    pub fn weave(&mut self, weave: &Weave, decks: impl Iterator<Item = Cell>) {
        self.sides.resize(2 * self.slots(), Sides::default());
        self.present.words.resize(self.slots().div_ceil(64), 0);
        self.steps = Steps::Woven(weave.clone());
        for cell in decks.flat_map(|deck| [deck, deck + weave.depth()]) {
            self.present.set(cell as usize);
            self.sides[cell as usize] = Sides { inner: weave.sides(cell), open: 0 };
            ones(weave.sides(cell)).for_each(|side| self.set_side(cell, side, true));
        }
    }

    /// Its cells but for the tunnels.
    pub fn present_above(&self, weave: &Weave) -> Bits {
        let squares = weave.depth() as usize;
        let mut above = Bits::full(squares);
        above.words.iter_mut().zip(&self.present.words).for_each(|(word, own)| *word &= own);
        above
    }

    fn cut_off_absent_cells(&mut self) {
        for cell in 0..self.slots() as Cell {
            for side in ones(self.inner_sides(cell)) {
                let both = [cell, self.step(cell, side)];
                if !both.iter().all(|&cell| self.present.get(cell as usize)) {
                    self.sides[cell as usize].inner &= !(1 << side);
                }
            }
        }
    }

    /// A bit for each side that has a cell across it.
    #[inline]
    pub fn inner_sides(&self, cell: Cell) -> u8 {
        self.sides[cell as usize].inner & EVERY_SIDE
    }

    /// Visits each inner wall of `cells` that has a later cell across it, with the wall's side.
    #[inline]
    pub fn for_each_wall(&self, cells: std::ops::Range<Cell>, mut visit: impl FnMut(Cell, usize)) {
        for cell in cells {
            for side in ones(self.inner_sides(cell)) {
                if self.step(cell, side) > cell {
                    visit(cell, side);
                }
            }
        }
    }

    /// The side that leads back from the cell across an inner side.
    #[inline]
    pub fn opposite(&self, cell: Cell, side: usize) -> usize {
        match &self.steps {
            Steps::Regular { opposites, .. } => opposites[side % 8].into(),
            Steps::Folded(cube) if self.is_on_a_seam(cell) => cube.across(cell, side).1,
            Steps::Woven(_) | Steps::Folded(_) => side ^ 2,
            Steps::Listed(_) => {
                self.side_towards(self.step(cell, side), cell).expect("neighbours are mutual")
            }
        }
    }

    #[inline]
    pub fn is_cube(&self) -> bool {
        matches!(self.steps, Steps::Folded(_))
    }

    #[inline]
    fn is_on_a_seam(&self, cell: Cell) -> bool {
        self.sides[cell as usize].inner & ON_A_SEAM != 0
    }

    fn side_towards(&self, from: Cell, to: Cell) -> Option<usize> {
        ones(self.inner_sides(from)).find(|&side| self.step(from, side) == to)
    }

    /// Opens or closes an inner side, from both of its cells.
    #[inline]
    pub fn set_side(&mut self, cell: Cell, side: usize, open: bool) {
        for (cell, side) in [(cell, side), (self.step(cell, side), self.opposite(cell, side))] {
            let sides = &mut self.sides[cell as usize].open;
            *sides = *sides & !(1 << side) | u8::from(open) << side;
        }
    }

    pub fn set_passage(&mut self, a: Cell, b: Cell, open: bool) {
        if let Some(side) = self.side_towards(a, b) {
            self.set_side(a, side, open);
        }
    }

    pub fn inner_walls(&self) -> usize {
        self.sides
            .iter()
            .map(|sides| (sides.inner & EVERY_SIDE).count_ones() as usize)
            .sum::<usize>()
            / 2
    }

    pub fn bytes(&self) -> usize {
        let table = match &self.steps {
            Steps::Listed(table) => size_of_val(&table[..]),
            Steps::Woven(weave) => weave.depth() as usize,
            Steps::Regular { .. } | Steps::Folded(_) => 0,
        };
        table + size_of_val(&self.sides[..]) + self.present.bytes()
    }
}

impl Graph for Mesh {
    const SIDES: usize = MOST_SIDES;

    fn slots(&self) -> usize {
        self.sides.len()
    }

    #[inline]
    fn exits(&self, cell: Cell) -> u8 {
        self.sides[cell as usize].open
    }

    #[inline(always)]
    fn step(&self, cell: Cell, side: usize) -> Cell {
        match &self.steps {
            Steps::Regular { offsets, .. } => {
                let is_odd = self.sides[cell as usize].inner & ODD_ROW != 0;
                cell.wrapping_add(offsets[usize::from(is_odd)][side % 8])
            }
            Steps::Listed(table) => table[cell as usize][side],
            Steps::Woven(weave) => weave.step(cell, side),
            Steps::Folded(cube) if self.is_on_a_seam(cell) => cube.across(cell, side).0,
            Steps::Folded(cube) => compass_step(cell, side, cube.edge()),
        }
    }
}
