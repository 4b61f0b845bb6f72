//! What a carver may ask of the ground that it works on.

use crate::Cell;
use crate::bits::Bits;
use crate::carve::observer::{Observer, Step};
use crate::random::Random;

/// Ground that a carver can tunnel through. Places are slots, which need not be numbered as cells are.
pub(crate) trait Ground {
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
pub(crate) trait Plot: Ground {
    const SIDES: usize;

    fn slots(&self) -> usize;

    fn outside(&self) -> &Bits;

    fn is_claimed(&self, slot: usize) -> bool;

    /// Among how many sides a random walk chooses.
    #[inline]
    fn sides_to_try(&self) -> usize {
        Self::SIDES
    }

    /// A bit for each side that leads to a slot in `set`.
    #[inline]
    fn sides_into(&self, slot: usize, set: &Bits) -> u8 {
        (0..Self::SIDES)
            .fold(0, |sides, side| sides | u8::from(set.get(self.step(slot, side))) << side)
    }
}
