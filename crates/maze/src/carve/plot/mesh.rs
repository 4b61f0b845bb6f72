//! A mesh while it is being carved.

use std::hint::select_unpredictable;

use super::ground::{Ground, Plot};
use crate::Cell;
use crate::bits::{Bits, low_bits};
use crate::grid::lattice::MOST_SIDES;
use crate::grid::{Graph, Mesh};
use crate::random::Random;

/// Its slots are its cells, and one more for everything outside.
pub(crate) struct MeshPlot<'a> {
    mesh: &'a mut Mesh,
    outside: Bits,
    claimed: Bits,
}

impl<'a> MeshPlot<'a> {
    pub fn new(mesh: &'a mut Mesh) -> Self {
        let mut outside = mesh.present.clone();
        outside.words.resize((mesh.slots() + 1).div_ceil(64), 0);
        outside.invert(mesh.slots() + 1);
        Self { mesh, claimed: outside.clone(), outside }
    }
}

impl Ground for MeshPlot<'_> {
    fn random_slot(&self, random: &mut Random) -> usize {
        loop {
            let slot = random.index(self.mesh.slots());
            if !self.outside.get(slot) {
                return slot;
            }
        }
    }

    #[inline]
    fn claim(&mut self, slot: usize) {
        self.claimed.set(slot);
    }

    #[inline]
    fn free_sides(&self, slot: usize) -> u8 {
        self.sides_into(slot, &self.claimed) ^ low_bits(MOST_SIDES) as u8
    }

    #[inline]
    fn step(&self, slot: usize, side: usize) -> usize {
        let is_inner = self.mesh.inner_sides(slot as Cell) >> side & 1 == 1;
        let next = self.mesh.step(slot as Cell, side) as usize;
        select_unpredictable(is_inner, next, self.mesh.slots())
    }

    #[inline]
    fn reverse(&self, slot: usize, side: usize) -> usize {
        self.mesh.opposite(slot as Cell, side)
    }

    #[inline]
    fn open(&mut self, slot: usize, side: usize) {
        self.mesh.set_side(slot as Cell, side, true);
    }

    fn cell(&self, slot: usize) -> Cell {
        slot as Cell
    }
}

impl Plot for MeshPlot<'_> {
    const SIDES: usize = MOST_SIDES;

    fn slots(&self) -> usize {
        self.mesh.slots() + 1
    }

    /// Other shapes' codes have always tried all six.
    #[inline]
    fn sides_to_try(&self) -> usize {
        if self.mesh.is_cube() { 4 } else { MOST_SIDES }
    }

    fn outside(&self) -> &Bits {
        &self.outside
    }

    fn is_claimed(&self, slot: usize) -> bool {
        self.claimed.get(slot)
    }
}
