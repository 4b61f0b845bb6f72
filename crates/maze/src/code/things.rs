//! Things within a code, as runs of one kind on cells that are numbered in a row.

use super::stream::{Reader, Writer};
use crate::CodeError;
use crate::puzzle::{Kind, Letter, Thing};
use crate::sorted::sorted;

/// Ice, what lies on it, and the Minotaur.
const MOST_TO_A_CELL: usize = 3;

pub(super) fn write(things: &[Thing]) -> Writer {
    let order = sorted(things.iter().map(|thing| (tag(thing.kind), thing.kind, thing.cell)));
    let things = Vec::from_iter(order.into_iter().map(|(_, kind, cell)| Thing::new(cell, kind)));
    let mut code = Writer::default();
    for run in things.chunk_by(|a, b| a.kind == b.kind && a.cell + 1 == b.cell) {
        let Thing { cell, kind } = run[0];
        code.number(tag(kind), 1);
        if let Some(letter) = kind.letter() {
            code.fixed(letter.index() as u64, 3);
        }
        if let Kind::Gate { open, .. } = kind {
            code.flag(open);
        }
        code.number(cell, 6);
        code.number(run.len() as u32 - 1, 0);
    }
    code
}

fn tag(kind: Kind) -> u32 {
    match kind {
        Kind::Ice => 0,
        Kind::Gate { .. } => 1,
        Kind::Key { .. } => 2,
        Kind::Lever { .. } => 3,
        Kind::Berry => 4,
        Kind::Minotaur => 5,
        Kind::Bush => 6,
        Kind::Shoot => 7,
        Kind::Seed => 8,
        Kind::Shears => 9,
    }
}

/// Reads one or more things, for a maze of so many `slots`.
pub(super) fn read(mut code: Reader, slots: usize) -> Result<Vec<Thing>, CodeError> {
    let letter = |code: &mut Reader| code.fixed(3).map(|bits| Letter::from_bits(bits as u8));
    let mut things = Vec::new();
    while things.is_empty() || !code.is_empty() {
        let kind = match code.number(1)? {
            0 => Kind::Ice,
            1 => Kind::Gate { letter: letter(&mut code)?, open: code.flag()? },
            2 => Kind::Key { letter: letter(&mut code)? },
            3 => Kind::Lever { letter: letter(&mut code)? },
            4 => Kind::Berry,
            5 => Kind::Minotaur,
            6 => Kind::Bush,
            7 => Kind::Shoot,
            8 => Kind::Seed,
            9 => Kind::Shears,
            _ => return Err(CodeError::Newer),
        };
        let first = code.number(6)?;
        let last = first.saturating_add(code.number(0)?);
        // Checked first, so that a few bits cannot ask for a long list.
        if last as usize >= slots || things.len() >= MOST_TO_A_CELL * slots {
            return Err(CodeError::Malformed);
        }
        things.extend((first..=last).map(|cell| Thing::new(cell, kind)));
    }
    Ok(things)
}
