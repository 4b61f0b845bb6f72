//! The algorithms that grow one tree outwards from a random cell.

use std::collections::VecDeque;
use std::hint::black_box;

use super::observer::{Observer, Step};
use super::picks::Picks;
use super::plot::{Ground, Plot};
use crate::Policy;
use crate::bits::Bits;
use crate::random::Random;

pub(super) fn backtracker(
    ground: &mut impl Ground,
    (fewest, most): (u32, u32),
    random: &mut Random,
    observer: &mut impl Observer,
) {
    let mut slot = ground.random_slot(random);
    ground.claim(slot);
    // A byte a step rather than a cell's four, since the stack can grow as long as the maze.
    let mut way_back: Vec<u8> = Vec::new();
    let (mut heading, mut steps_to_hold) = (0, 0);
    loop {
        let free = ground.free_sides(slot);
        if free == 0 {
            let Some(back) = way_back.pop() else { return };
            slot = ground.step(slot, back.into());
            steps_to_hold = 0;
            observer.saw(Step::Moved(ground.cell(slot)));
            continue;
        }
        if steps_to_hold == 0 || free >> heading & 1 == 0 {
            heading = random.side(free);
            steps_to_hold =
                if fewest == most { fewest } else { fewest + random.below(most - fewest + 1) };
        }
        steps_to_hold -= 1;
        way_back.push(ground.reverse(slot, heading) as u8);
        slot = ground.tunnel(slot, heading, observer);
    }
}

/// The hunt takes the first carved cell that has an uncarved neighbour. Cells found to have none
/// are struck off, so that hunting costs no more than carving.
pub(super) fn hunt_and_kill(
    plot: &mut impl Plot,
    random: &mut Random,
    observer: &mut impl Observer,
) {
    let mut slot = plot.random_slot(random);
    plot.claim(slot);
    let mut unfinished = Bits::new(plot.slots());
    let mut first_unfinished = slot;
    loop {
        let free = plot.free_sides(slot);
        if free == 0 {
            unfinished.clear(slot);
            let Some(found) = unfinished.next_set(first_unfinished) else { return };
            (slot, first_unfinished) = (found, found);
        } else {
            // A cell that is left by its only free side is finished already.
            unfinished.set_if(slot, free & (free - 1) != 0);
            first_unfinished = first_unfinished.min(slot);
            slot = plot.tunnel(slot, random.side(free), observer);
        }
    }
}

pub(super) fn growing_tree(
    plot: &mut impl Plot,
    policy: Policy,
    random: &mut Random,
    observer: &mut impl Observer,
) {
    let first = plot.random_slot(random);
    plot.claim(first);
    let mut live = VecDeque::from([first as u32]);
    // Counting from the first cell ever listed keeps a pick good while the front is taken away.
    let (mut picks, mut taken) = (Picks::default(), 0);
    while let Some(newest) = live.len().checked_sub(1) {
        let index = match policy {
            Policy::Newest => newest,
            Policy::Oldest => 0,
            Policy::Mix(percent) if random.percent(percent) => newest,
            Policy::Mix(_) | Policy::Random => {
                // This list is long, so all its reads go first and no other waits behind one.
                picks.next(taken..taken + live.len(), random, |places| {
                    let slots = black_box(places.map(|place| live[place - taken]));
                    slots.map(|slot| plot.is_claimed(slot as usize))
                }) - taken
            }
        };
        let slot = live[index] as usize;
        match plot.free_sides(slot) {
            0 if index == newest => drop(live.pop_back()),
            // Filling the gap from the front keeps the newest cells in order.
            0 => {
                live.swap_remove_front(index);
                taken += 1;
            }
            free => live.push_back(plot.tunnel(slot, random.side(free), observer) as u32),
        }
    }
}

/// The variant that keeps a frontier of cells, and joins a random one to a random carved neighbour.
pub(super) fn prim<P: Plot>(plot: &mut P, random: &mut Random, observer: &mut impl Observer) {
    let mut slot = plot.random_slot(random);
    // The frontier is claimed as it is met, so the carved cells are kept apart.
    let mut carved = Bits::new(plot.slots());
    plot.claim(slot);
    // The frontier is the first `len` entries; spare room lets it grow without a branch.
    let (mut frontier, mut len) = (Vec::<u32>::new(), 0);
    let mut picks = Picks::default();
    loop {
        carved.set(slot);
        if frontier.len() < len + P::SIDES {
            frontier.resize(2 * len + P::SIDES, 0);
        }
        for side in 0..P::SIDES {
            let next = plot.step(slot, side);
            frontier[len] = next as u32;
            len += usize::from(!plot.is_claimed(next));
            plot.claim(next);
        }
        if len == 0 {
            return;
        }
        let glance = |slot: u32| plot.is_claimed(slot as usize) ^ carved.get(slot as usize);
        let index = picks.next(0..len, random, |places| places.map(|it| glance(frontier[it])));
        len -= 1;
        slot = frontier[index] as usize;
        frontier[index] = frontier[len];
        let side = random.side(plot.sides_into(slot, &carved));
        plot.open(slot, side);
        observer.saw(Step::Opened(plot.cell(plot.step(slot, side)), plot.cell(slot)));
    }
}
