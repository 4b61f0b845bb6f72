//! Kruskal's algorithm: give each wall a random weight, and open walls from the lightest up
//! wherever they join two separate parts.
//!
//! That is the minimum spanning tree, and any way of finding it gives the same maze. Taking walls
//! in order misses the cache at every one, so it is done only for an audience. Otherwise Boruvka's
//! method finds the same tree in half the time, in sweeps through memory.

use std::hint::select_unpredictable;

use super::plot::Plot;
use super::{Observer, Step};
use crate::parts::Parts;
use crate::random::Random;

pub(super) fn kruskal<P: Plot, O: Observer>(plot: &mut P, random: &mut Random, observer: &mut O) {
    let weights = Weights(random.word());
    if O::MINDS_ORDER {
        in_order(plot, weights, observer)
    } else {
        in_sweeps(plot, weights, observer)
    }
}

#[derive(Clone, Copy)]
struct Weights(u64);

impl Weights {
    /// A wall's weight in the high half, and its number, which breaks ties, in the low half.
    #[inline]
    fn key(self, wall: u32) -> u64 {
        let mixed = self.0.wrapping_add(u64::from(wall).wrapping_mul(0x9e37_79b9_7f4a_7c15));
        let mixed = (mixed ^ mixed >> 32).wrapping_mul(0xd6e8_feb8_6659_fd93);
        mixed & !u64::from(u32::MAX) | u64::from(wall)
    }
}

/// Opens a wall, and returns the slots on its two sides.
#[inline]
fn open<P: Plot>(plot: &mut P, wall: u32) -> (usize, usize) {
    let (slot, side) = P::wall_side(wall);
    plot.open(slot, side);
    (slot, plot.step(slot, side))
}

/// The inner walls that `is_wanted` lets through, given their two slots.
fn walls<P: Plot>(plot: &P, is_wanted: impl Fn(usize, usize) -> bool) -> Vec<u32> {
    let (mut walls, mut len) = (vec![0; plot.slots() * P::ONWARD_SIDES.len() + 1], 0);
    for slot in (0..plot.slots()).filter(|&slot| !plot.outside().get(slot)) {
        for side in P::ONWARD_SIDES {
            let next = plot.step(slot, side);
            if next > slot && !plot.outside().get(next) {
                walls[len] = plot.wall(slot, side);
                len += usize::from(is_wanted(slot, next));
            }
        }
    }
    walls.truncate(len);
    walls
}

fn in_order<P: Plot>(plot: &mut P, weights: Weights, observer: &mut impl Observer) {
    let mut walls = walls(plot, |_, _| true);
    walls.sort_unstable_by_key(|&wall| weights.key(wall));
    let mut parts = Parts::new(plot.slots());
    for wall in walls {
        let (slot, side) = P::wall_side(wall);
        if parts.join(slot, plot.step(slot, side)) {
            let (a, b) = open(plot, wall);
            observer.saw(Step::Opened(plot.cell(a), plot.cell(b)));
        }
    }
}

/// In each sweep, every part opens its own lightest wall, and the parts that this joins become one.
fn in_sweeps<P: Plot>(plot: &mut P, weights: Weights, observer: &mut impl Observer) {
    const NONE: u64 = u64::MAX;

    // In the first sweep every slot is a part, so no list of walls is needed.
    let mut first_parts: Vec<u32> = (0..plot.slots() as u32).collect();
    for (slot, leads_to) in first_parts.iter_mut().enumerate() {
        let inner = if plot.outside().get(slot) { 0 } else { plot.inner_sides(slot) };
        let key =
            |side| if inner >> side & 1 == 1 { weights.key(plot.wall(slot, side)) } else { NONE };
        let lightest = (0..P::SIDES).map(key).fold(NONE, u64::min);
        if lightest != NONE {
            let (a, b) = open(plot, lightest as u32);
            *leads_to = (a ^ b ^ slot) as u32;
        }
    }
    let mut part_count = merge(&mut first_parts);
    observer.saw_many(plot.slots() - part_count);

    let mut walls = walls(plot, |a, b| first_parts[a] != first_parts[b]);
    let mut parts_now: Vec<u32> = (0..part_count as u32).collect();
    let (mut lightest, mut leads_to) = (Vec::new(), Vec::new());
    while !walls.is_empty() {
        let part_of = |slot: usize| parts_now[first_parts[slot] as usize] as usize;
        lightest.clear();
        lightest.resize(part_count, NONE);
        let mut kept = 0;
        for index in 0..walls.len() {
            let wall = walls[index];
            let (slot, side) = P::wall_side(wall);
            let (a, b) = (part_of(slot), part_of(plot.step(slot, side)));
            let key = select_unpredictable(a == b, NONE, weights.key(wall));
            (lightest[a], lightest[b]) = (lightest[a].min(key), lightest[b].min(key));
            walls[kept] = wall;
            kept += usize::from(a != b);
        }
        walls.truncate(kept);

        leads_to.clear();
        leads_to.extend(lightest.iter().enumerate().map(|(part, &key)| {
            let sides = (key != NONE).then(|| open(plot, key as u32));
            sides.map_or(part, |(a, b)| part_of(a) ^ part_of(b) ^ part) as u32
        }));
        let earlier_count = std::mem::replace(&mut part_count, merge(&mut leads_to));
        observer.saw_many(earlier_count - part_count);
        parts_now.iter_mut().for_each(|part| *part = leads_to[*part as usize]);
    }
}

/// Turns the part that each part leads to into the number of the group that they form, and returns
/// how many groups there are. Every trail ends at a part that leads to itself, or in a pair that
/// lead to each other.
fn merge(parts: &mut [u32]) -> usize {
    const NUMBERED: u32 = 1 << 31;
    let mut groups = 0;
    for part in 0..parts.len() {
        let next = parts[part];
        let ends_trail = (parts[next as usize] == part as u32) & (next >= part as u32);
        parts[part] = select_unpredictable(ends_trail, NUMBERED | groups, next);
        groups += u32::from(ends_trail);
    }
    // Each pass at least halves the trails that are left.
    let mut all = 0;
    while all & NUMBERED == 0 {
        all = NUMBERED;
        for part in 0..parts.len() {
            let next = parts[part];
            parts[part] = parts[select_unpredictable(next >= NUMBERED, part, next as usize)];
            all &= parts[part];
        }
    }
    parts.iter_mut().for_each(|part| *part &= !NUMBERED);
    groups as usize
}
