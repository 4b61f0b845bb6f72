//! Any other shape, and any outline: a table of neighbours.

use super::lattice::MOST_SIDES;
use super::{Cell, Graph, Lattice};
use crate::bits::Bits;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Mesh {
    pub present: Bits,
    /// A side with no cell across it holds `slots()`, a number that is no cell.
    neighbours: Vec<[Cell; MOST_SIDES]>,
    open: Vec<u8>,
}

impl Mesh {
    pub fn new(lattice: &Lattice, present: Bits) -> Self {
        let nowhere = lattice.slots() as Cell;
        let is_present = |cell: &Cell| present.get(*cell as usize);
        let neighbours = (0..nowhere)
            .map(|cell| {
                let around = if is_present(&cell) { lattice.neighbours(cell) } else { [None; _] };
                around.map(|next| next.filter(is_present).unwrap_or(nowhere))
            })
            .collect();
        Self { present, neighbours, open: vec![0; nowhere as usize] }
    }

    /// The side of `from` across which `to` lies.
    #[inline]
    pub fn side_towards(&self, from: Cell, to: Cell) -> Option<usize> {
        self.neighbours[from as usize].iter().position(|&next| next == to)
    }

    pub fn set_passage(&mut self, a: Cell, b: Cell, open: bool) {
        for (from, to) in [(a, b), (b, a)] {
            if let Some(side) = self.side_towards(from, to) {
                let sides = &mut self.open[from as usize];
                *sides = *sides & !(1 << side) | u8::from(open) << side;
            }
        }
    }
}

impl Graph for Mesh {
    const SIDES: usize = MOST_SIDES;

    fn slots(&self) -> usize {
        self.open.len()
    }

    #[inline]
    fn exits(&self, cell: Cell) -> u8 {
        self.open[cell as usize]
    }

    #[inline]
    fn step(&self, cell: Cell, side: usize) -> Cell {
        self.neighbours[cell as usize][side]
    }
}
