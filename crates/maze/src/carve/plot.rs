//! A grid while it is being carved, as the algorithms that need only neighbours see it.

use std::ops::Range;

use super::{Observer, Step};
use crate::Cell;
use crate::bits::{Bits, low_bits};
use crate::grid::lattice::MOST_SIDES;
use crate::grid::{Graph, Mesh, Square};
use crate::random::Random;

/// Ground that a carver can tunnel through. Places are slots, which need not be numbered as cells are.
pub(super) trait Ground {
    fn random_slot(&self, random: &mut Random) -> usize;

    /// Makes a slot part of the maze.
    fn claim(&mut self, slot: usize);

    /// A bit for each side that leads to a slot that can still be claimed.
    fn free_sides(&self, slot: usize) -> u8;

    fn step(&self, slot: usize, side: usize) -> usize;

    /// The side that leads back from `step(slot, side)`.
    #[inline]
    fn reverse(&self, _slot: usize, side: usize) -> usize {
        side ^ 2
    }

    fn open(&mut self, slot: usize, side: usize);

    fn cell(&self, slot: usize) -> Cell;

    /// Opens a side, claims the slot beyond it, and returns that slot.
    #[inline]
    fn tunnel(&mut self, slot: usize, side: usize, observer: &mut impl Observer) -> usize {
        let next = self.step(slot, side);
        self.open(slot, side);
        self.claim(next);
        observer.saw(Step::Opened(self.cell(slot), self.cell(next)));
        next
    }
}

/// Ground made of fixed cells with thin walls. A step off the edge lands on a slot that is
/// outside, and outside slots count as claimed, so no algorithm needs to test for the edge.
pub(super) trait Plot: Ground {
    const SIDES: usize;
    /// The sides that may lead to a later slot.
    const ONWARD_SIDES: Range<usize>;

    /// A number for the wall on an inner side, which is the same from both of its slots.
    fn wall(&self, slot: usize, side: usize) -> u32;

    /// The earlier of a wall's slots, and the side of it that the wall is on.
    fn wall_side(wall: u32) -> (usize, usize);

    fn slots(&self) -> usize;

    fn outside(&self) -> &Bits;

    fn is_claimed(&self, slot: usize) -> bool;

    /// A bit for each side that leads to a slot in `set`.
    #[inline]
    fn sides_into(&self, slot: usize, set: &Bits) -> u8 {
        (0..Self::SIDES)
            .fold(0, |sides, side| sides | u8::from(set.get(self.step(slot, side))) << side)
    }

    /// A bit for each side that has a cell across it.
    #[inline]
    fn inner_sides(&self, slot: usize) -> u8 {
        self.sides_into(slot, self.outside()) ^ low_bits(Self::SIDES) as u8
    }
}

/// Squares, with an outside row above and below and an outside slot after each row.
pub(super) struct SquarePlot {
    width: usize,
    height: usize,
    steps: [usize; 4],
    /// Where each side's bit lies in `open`, from the slot's own east bit.
    wall_offsets: [usize; 4],
    outside: Bits,
    claimed: Bits,
    open: Bits,
}

impl SquarePlot {
    pub fn new(width: u32, height: u32) -> Self {
        let (width, height) = (width as usize, height as usize);
        let stride = width + 1;
        let slots = stride * (height + 2);
        let mut outside = Bits::new(slots);
        let margins =
            (0..stride).chain(slots - stride..slots).chain((width..slots).step_by(stride));
        margins.for_each(|slot| outside.set(slot));
        Self {
            width,
            height,
            steps: [stride.wrapping_neg(), 1, stride, usize::MAX],
            wall_offsets: [(2 * stride - 1).wrapping_neg(), 0, 1, 2_usize.wrapping_neg()],
            claimed: outside.clone(),
            outside,
            open: Bits::new(2 * slots),
        }
    }

    /// Drops the margins.
    pub fn finish(self) -> Square {
        let Self { width, height, open, .. } = self;
        drop((self.outside, self.claimed));
        let mut square = Square::new(width as u32, height as u32);
        for row in 0..height {
            for bit in (0..2 * width).step_by(64) {
                let word =
                    open.word_at(2 * (row + 1) * (width + 1) + bit) & low_bits(2 * width - bit);
                square.open.set_word_at(2 * row * width + bit, word);
            }
        }
        square
    }
}

impl Ground for SquarePlot {
    fn random_slot(&self, random: &mut Random) -> usize {
        let cell = random.index(self.width * self.height);
        cell + cell / self.width + self.width + 1
    }

    #[inline]
    fn claim(&mut self, slot: usize) {
        self.claimed.set(slot);
    }

    #[inline]
    fn free_sides(&self, slot: usize) -> u8 {
        self.sides_into(slot, &self.claimed) ^ 0b1111
    }

    #[inline]
    fn step(&self, slot: usize, side: usize) -> usize {
        slot.wrapping_add(self.steps[side % 4])
    }

    #[inline]
    fn open(&mut self, slot: usize, side: usize) {
        self.open.set((2 * slot).wrapping_add(self.wall_offsets[side % 4]));
    }

    #[inline]
    fn cell(&self, slot: usize) -> Cell {
        // The `max` shows the compiler that this cannot panic, so it vanishes when unobserved.
        slot.wrapping_sub(slot / (self.width + 1).max(1) + self.width) as Cell
    }
}

impl Plot for SquarePlot {
    const SIDES: usize = 4;
    const ONWARD_SIDES: Range<usize> = 1..3;

    #[inline]
    fn wall(&self, slot: usize, side: usize) -> u32 {
        (2 * slot).wrapping_add(self.wall_offsets[side % 4]) as u32
    }

    #[inline]
    fn wall_side(wall: u32) -> (usize, usize) {
        (wall as usize / 2, 1 + wall as usize % 2)
    }

    fn slots(&self) -> usize {
        (self.width + 1) * (self.height + 2)
    }

    #[inline]
    fn outside(&self) -> &Bits {
        &self.outside
    }

    #[inline]
    fn is_claimed(&self, slot: usize) -> bool {
        self.claimed.get(slot)
    }
}

/// A mesh. Its slots are its cells, and one more for everything outside.
pub(super) struct MeshPlot<'a> {
    mesh: &'a mut Mesh,
    outside: Bits,
    claimed: Bits,
}

impl<'a> MeshPlot<'a> {
    pub fn new(mesh: &'a mut Mesh) -> Self {
        let mut outside = Bits::new(mesh.slots() + 1);
        for slot in 0..=mesh.slots() {
            outside.set_if(slot, slot == mesh.slots() || !mesh.present.get(slot));
        }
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

    fn claim(&mut self, slot: usize) {
        self.claimed.set(slot);
    }

    fn free_sides(&self, slot: usize) -> u8 {
        self.sides_into(slot, &self.claimed) ^ low_bits(MOST_SIDES) as u8
    }

    fn step(&self, slot: usize, side: usize) -> usize {
        self.mesh.step(slot as Cell, side) as usize
    }

    fn reverse(&self, slot: usize, side: usize) -> usize {
        let next = self.mesh.step(slot as Cell, side);
        self.mesh.side_towards(next, slot as Cell).expect("neighbours are mutual")
    }

    fn open(&mut self, slot: usize, side: usize) {
        self.mesh.set_passage(slot as Cell, self.mesh.step(slot as Cell, side), true);
    }

    fn cell(&self, slot: usize) -> Cell {
        slot as Cell
    }
}

impl Plot for MeshPlot<'_> {
    const SIDES: usize = MOST_SIDES;
    const ONWARD_SIDES: Range<usize> = 0..MOST_SIDES;

    fn wall(&self, slot: usize, side: usize) -> u32 {
        let next = self.step(slot, side);
        let (slot, side) =
            if next > slot { (slot, side) } else { (next, self.reverse(slot, side)) };
        (slot * MOST_SIDES + side) as u32
    }

    fn wall_side(wall: u32) -> (usize, usize) {
        (wall as usize / MOST_SIDES, wall as usize % MOST_SIDES)
    }

    fn slots(&self) -> usize {
        self.mesh.slots() + 1
    }

    fn outside(&self) -> &Bits {
        &self.outside
    }

    fn is_claimed(&self, slot: usize) -> bool {
        self.claimed.get(slot)
    }
}
