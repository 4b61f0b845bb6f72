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
        bytes.push(match act {
            Act::Go(byte) | Act::Own(byte) => byte,
            Act::Wait => WAIT,
            Act::Plant => PLANT,
        });
    }
    bytes
}

pub(super) fn read(mut bytes: &[u8]) -> Result<Vec<Entry>, Error> {
    let (mut log, mut tick) = (Vec::new(), 0_u32);
    while !bytes.is_empty() {
        let mut entry = || {
            tick = tick.checked_add(read_varint(&mut bytes)?)?;
            let seat = read_varint(&mut bytes)? as Seat;
            let act = match *bytes.split_off_first()? {
                side @ ..WAIT => Act::Go(side),
                WAIT => Act::Wait,
                PLANT => Act::Plant,
                letter => Act::Own(letter),
            };
            Some(Entry { tick, seat, act })
        };
        log.push(entry().ok_or(Error::DamagedRun)?);
    }
    Ok(log)
}
