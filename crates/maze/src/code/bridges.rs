//! Bridges within a code that holds walls.

use super::stream::{Reader, Writer};
use crate::{Cell, CodeError, Grid};

/// There must be at least one.
pub(super) fn write(code: &mut Writer, grid: &Grid) {
    code.number(grid.bridges().count() as u32 - 1, 2);
    let mut last = 0;
    for bridge in grid.bridges() {
        code.number(bridge.deck - std::mem::replace(&mut last, bridge.deck), 3);
        code.flag(bridge.runs_down);
    }
}

pub(super) fn read(code: &mut Reader) -> Result<Vec<(Cell, bool)>, CodeError> {
    let mut deck: Cell = 0;
    (0..=code.number(2)?)
        .map(|_| {
            deck = deck.saturating_add(code.number(3)?);
            Ok((deck, code.flag()?))
        })
        .collect()
}
