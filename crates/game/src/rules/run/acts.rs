//! Any log as bytes, about three an act.

use super::moves::{WAIT, read_varint, write_varint};
use crate::error::Error;
use crate::rules::log::{Act, Entry, Seat};

const PLANT: u8 = WAIT + 1;

pub(super) fn write(log: &[Entry]) -> Vec<u8> {
    let (mut bytes, mut last_tick) = (Vec::new(), 0);
    for &Entry { tick, seat, act } in log {
        write_varint(&mut bytes, tick.saturating_sub(std::mem::replace(&mut last_tick, tick)));
        write_varint(&mut bytes, seat as u32);
        bytes.push(byte_of(act));
    }
    bytes
}

pub(super) fn read(mut bytes: &[u8]) -> Result<Vec<Entry>, Error> {
    let (mut log, mut tick) = (Vec::new(), 0_u32);
    while !bytes.is_empty() {
        let mut entry = || {
            tick = tick.checked_add(read_varint(&mut bytes)?)?;
            let seat = read_varint(&mut bytes)? as Seat;
            Some(Entry { tick, seat, act: act_of(*bytes.split_off_first()?) })
        };
        log.push(entry().ok_or(Error::DamagedRun)?);
    }
    Ok(log)
}

pub(crate) fn byte_of(act: Act) -> u8 {
    match act {
        Act::Go(byte) | Act::Own(byte) => byte,
        Act::Wait => WAIT,
        Act::Plant => PLANT,
    }
}

pub(crate) fn act_of(byte: u8) -> Act {
    match byte {
        side @ ..WAIT => Act::Go(side),
        WAIT => Act::Wait,
        PLANT => Act::Plant,
        letter => Act::Own(letter),
    }
}

/// One player's, from ticks and bytes.
pub(crate) fn log_of(moves: &[(u32, u8)]) -> Vec<Entry> {
    moves.iter().map(|&(tick, byte)| Entry { tick, seat: 0, act: act_of(byte) }).collect()
}
