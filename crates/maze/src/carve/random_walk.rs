//! The algorithms that make every spanning tree equally likely.

use super::observer::{Observer, Step};
use super::plot::Plot;
use crate::random::{Digits, Random};

pub(super) fn wilson(plot: &mut impl Plot, random: &mut Random, observer: &mut impl Observer) {
    let root = plot.random_slot(random);
    plot.claim(root);
    // Keeping only the last way out of each slot is what erases the walk's loops.
    let mut left_by = vec![0_u8; plot.slots()];
    let mut walk = Walk::default();
    for first in 0..plot.slots() {
        if plot.is_claimed(first) {
            continue;
        }
        let mut slot = first;
        loop {
            let side = walk.side(plot, random);
            left_by[slot] = side as u8;
            let next = plot.step(slot, side);
            if !plot.is_claimed(next) {
                slot = next;
                observer.saw(Step::Moved(plot.cell(slot)));
            } else if !plot.outside().get(next) {
                break;
            }
        }
        slot = first;
        while !plot.is_claimed(slot) {
            let side = left_by[slot].into();
            let next = plot.step(slot, side);
            plot.claim(slot);
            plot.open(slot, side);
            observer.saw(Step::Opened(plot.cell(slot), plot.cell(next)));
            slot = next;
        }
    }
}

pub(super) fn aldous_broder(
    plot: &mut impl Plot,
    random: &mut Random,
    observer: &mut impl Observer,
) {
    let mut slot = plot.random_slot(random);
    plot.claim(slot);
    let mut unclaimed = plot.slots() - plot.outside().count() - 1;
    let mut walk = Walk::default();
    while unclaimed > 0 {
        let side = walk.side(plot, random);
        let next = plot.step(slot, side);
        if !plot.is_claimed(next) {
            slot = plot.tunnel(slot, side, observer);
            unclaimed -= 1;
        } else if !plot.outside().get(next) {
            slot = next;
            observer.saw(Step::Moved(plot.cell(slot)));
        }
    }
}

/// Random sides, drawn 16 to a word. Trying a side that leads outside wastes a turn but biases nothing.
#[derive(Default)]
struct Walk {
    digits: Digits,
    left: u32,
}

impl Walk {
    #[inline]
    fn side(&mut self, plot: &impl Plot, random: &mut Random) -> usize {
        if self.left == 0 {
            (self.digits, self.left) = (random.digits(), 16);
        }
        self.left -= 1;
        self.digits.below(plot.sides_to_try())
    }
}
