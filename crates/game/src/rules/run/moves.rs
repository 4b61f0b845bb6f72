//! One player's moves as bytes, about one a move. Both versions of a run's code hold these.

use hedgerow_maze::Grid;

use crate::error::Error;
use crate::rules::course::{Course, Move, State, only_way_on};
use crate::rules::log::{Act, Entry};
use crate::rules::track::{Footprint, Track};

/// In place of a side: stay put.
pub(super) const WAIT: u8 = 6;
/// In place of a side: go on along the corridor at the same pace.
const FOLLOW: u8 = 7;
/// In place of a wait: the rest of the wait follows, seven bits a byte.
const LONG_WAIT: u8 = 31;
const MOST_FOLLOWS: u8 = 31;

/// `None` if the log holds more than one player's moves, or a planting, which has no byte here.
pub(super) fn write(log: &[Entry], course: &Course) -> Option<Vec<u8>> {
    let track = Track::of(course, log)?;
    let (grid, footprints, mut bytes, mut follows) =
        (course.grid(), track.footprints(), Vec::new(), 0);
    for (index, entry) in (1..).zip(log) {
        let (from, to) = (footprints[index - 1], footprints[index]);
        if !course.is_turn_based() && followed(grid, &footprints[..index]) == Some(to) {
            if (1..MOST_FOLLOWS).contains(&follows) {
                bytes.pop();
            }
            follows = follows % MOST_FOLLOWS + 1;
            bytes.push(FOLLOW << 5 | follows);
            continue;
        }
        follows = 0;
        let side = match entry.act {
            Act::Go(side) => side,
            Act::Wait => WAIT,
            Act::Plant | Act::Own(_) => return None,
        };
        let wait = to.tick - from.tick;
        bytes.push(side << 5 | wait.min(LONG_WAIT.into()) as u8);
        if wait >= LONG_WAIT.into() {
            write_varint(&mut bytes, wait - u32::from(LONG_WAIT));
        }
    }
    Some(bytes)
}

/// Makes the moves one by one, since a corridor's are written only as a count.
pub(super) fn read(mut bytes: &[u8], course: &Course, start: State) -> Result<Vec<Entry>, Error> {
    let (grid, mut track, mut log) = (course.grid(), Track::new(start), Vec::new());
    let mut make = |track: &mut Track, tick, act| {
        log.push(Entry { tick, seat: 0, act });
        track.act(course, tick, act).map(drop).ok_or(Error::RunThroughWall(log.len()))
    };
    while let Some(&byte) = bytes.split_off_first() {
        let (side, count) = (byte >> 5, byte & 31);
        if side == FOLLOW {
            for _ in 0..count {
                let next = followed(grid, track.footprints()).ok_or(Error::DamagedRun)?;
                let act = Act::of(Move::To(next.cell), grid, track.state.cell());
                make(&mut track, next.tick, act.ok_or(Error::DamagedRun)?)?;
            }
            continue;
        }
        let extra = if count == LONG_WAIT { read_varint(&mut bytes) } else { Some(0) };
        let tick = extra.and_then(|it| track.ticks().checked_add(it)?.checked_add(count.into()));
        let act = if side == WAIT { Act::Wait } else { Act::Go(side) };
        make(&mut track, tick.ok_or(Error::DamagedRun)?, act)?;
    }
    Ok(log)
}

/// What would come next, if the runner is in a corridor and keeps its pace.
fn followed(grid: &Grid, footprints: &[Footprint]) -> Option<Footprint> {
    let &[behind, here] = footprints.last_chunk()?;
    Some(Footprint {
        tick: here.tick.checked_add(here.tick - behind.tick)?,
        cell: only_way_on(grid, behind.cell, here.cell)?,
    })
}

pub(super) fn write_varint(bytes: &mut Vec<u8>, mut value: u32) {
    while value >= 128 {
        bytes.push(value as u8 | 128);
        value >>= 7;
    }
    bytes.push(value as u8);
}

pub(super) fn read_varint(bytes: &mut &[u8]) -> Option<u32> {
    let mut value = 0_u64;
    for shift in (0..35).step_by(7) {
        let &byte = bytes.split_off_first()?;
        value |= u64::from(byte & 127) << shift;
        if byte < 128 {
            return value.try_into().ok();
        }
    }
    None
}
