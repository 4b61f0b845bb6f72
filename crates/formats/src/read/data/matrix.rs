//! Rows of values, which are tiles or else the walls of cells.

use super::cause::DataCause;
use super::cell_walls::CellWalls;
use crate::ReadError;
use crate::read::aside::Clues;
use crate::read::symbol::number;
use crate::read::text::{self, sheet::Row};
use crate::read::verdict::Verdict;

pub(super) fn read(rows: &[Row], clues: Clues) -> Verdict {
    let width = rows.first().map_or(0, |row| row.symbols.len());
    let is_numbers = |row: &Row| row.symbols.iter().all(|&it| number(it).is_some());
    if let Some(y) = rows.iter().position(|row| row.symbols.len() != width && is_numbers(row)) {
        let cause = DataCause::UnevenRow { row: y, values: rows[y].symbols.len(), width };
        return Err(ReadError::damaged(cause).at_line(rows[y].line));
    }
    let bits = |&symbol: &char| u8::try_from(number(symbol)?).ok();
    let numbers = rows.iter().map(|row| row.symbols.iter().map(bits).collect());
    let cells = numbers.collect::<Option<_>>().and_then(CellWalls::new);
    let is_told = clues.options.wall.is_some() || !clues.options.legend.is_empty();
    cells
        .filter(|_| !is_told)
        .and_then(|it| it.in_any_order(clues))
        .unwrap_or_else(|| text::read_rows(rows, clues))
}

/// Whether it has more than one value, as a table of what was visited does not.
pub(super) fn is_varied(rows: &[Row]) -> bool {
    let mut symbols = rows.iter().flat_map(|row| &row.symbols);
    symbols.next().is_some_and(|first| symbols.any(|it| it != first))
}
