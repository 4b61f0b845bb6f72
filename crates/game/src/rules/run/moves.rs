//! A run's moves as bytes, about one a move. Both versions of its code hold these.

use hedgerow_maze::Grid;

use super::record::{Footprint, Run};
use crate::error::Error;
use crate::rules::course::{Course, Move, only_way_on};

/// In place of a side: stay put.
const WAIT: u8 = 6;
/// In place of a side: go on along the corridor at the same pace.
const FOLLOW: u8 = 7;
/// In place of a wait: the rest of the wait follows, seven bits a byte.
const LONG_WAIT: u8 = 31;
const MOST_FOLLOWS: u8 = 31;

pub(super) fn write(run: &Run, course: &Course) -> Vec<u8> {
    let (grid, footprints, mut bytes, mut follows) =
        (course.grid(), run.footprints(), Vec::new(), 0);
    for (index, (_, made)) in (1..).zip(run.made(course)) {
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
        let side = grid.sides(from.cell).position(|side| side.beyond.map(Move::To) == Some(made));
        let wait = to.tick - from.tick;
        bytes.push(side.map_or(WAIT, |side| side as u8) << 5 | wait.min(LONG_WAIT.into()) as u8);
        if wait >= LONG_WAIT.into() {
            write_varint(&mut bytes, wait - u32::from(LONG_WAIT));
        }
    }
    bytes
}

/// Makes the moves, one by one.
pub(super) fn read(run: &mut Run, course: &Course, mut bytes: &[u8]) -> Result<(), Error> {
    let grid = course.grid();
    let make = |run: &mut Run, tick, tried: Option<Move>| {
        let step = tried.and_then(|tried| run.extend(course, tick, tried));
        step.map(drop).ok_or(Error::RunThroughWall(run.moves() + 1))
    };
    while let Some(&byte) = bytes.split_off_first() {
        let (side, count) = (byte >> 5, byte & 31);
        if side == FOLLOW {
            for _ in 0..count {
                let next = followed(grid, run.footprints()).ok_or(Error::DamagedRun)?;
                make(run, next.tick, Some(Move::To(next.cell)))?;
            }
            continue;
        }
        let extra = if count == LONG_WAIT { read_varint(&mut bytes) } else { Some(0) };
        let tick = extra.and_then(|it| run.ticks().checked_add(it)?.checked_add(count.into()));
        let cell = grid.sides(run.state().cell()).nth(side.into()).and_then(|side| side.beyond);
        let tried = if side == WAIT { Some(Move::Wait) } else { cell.map(Move::To) };
        make(run, tick.ok_or(Error::DamagedRun)?, tried)?;
    }
    Ok(())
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
