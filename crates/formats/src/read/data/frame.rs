//! A table of numbers as numpy or pandas saves it, with its columns and perhaps its rows numbered.

use super::matrix;
use crate::ReadOptions;
use crate::read::aside::Clues;
use crate::read::source::Line;
use crate::read::symbol;
use crate::read::text::sheet::Row;
use crate::read::verdict::Verdict;

/// A shorter count, such as 0 1 2 3, could be floor, wall, start and goal.
const LEAST_HEADS: usize = 5;

/// `None` if there is more in the file than such a table.
pub(in crate::read) fn read(lines: &[Line], options: &ReadOptions) -> Option<Verdict> {
    let mut filled = lines.iter().filter(|line| !line.is_empty_row());
    let is_count =
        |top: &Row| top.symbols.len() >= LEAST_HEADS && counts(top.symbols.iter().copied());
    let heads = values(filled.next()?).filter(is_count)?;
    let mut rows: Vec<Row> = filled.map(values).collect::<Option<_>>()?;
    let has_index = counts(rows.iter().map(|row| row.symbols[0]));
    rows.iter_mut().for_each(|row| drop(row.symbols.drain(..usize::from(has_index))));
    let width = heads.symbols.len();
    let is_unbroken = rows.is_sorted_by(|above, below| above.line + 1 == below.line);
    if rows.len() < 3 || !is_unbroken || rows.iter().any(|row| row.symbols.len() != width) {
        return None;
    }
    let labels = if has_index { "columns and rows" } else { "columns" };
    Some(
        matrix::read(&rows, Clues::of(options))
            .map(|it| it.remarking(&format!("set aside the numbers of the {labels}"))),
    )
}

fn values(line: &Line) -> Option<Row> {
    // The corner above the rows' numbers is empty, but no field within a row may be.
    let text = line.text.trim().trim_matches([',', ';']);
    let fields = text.split([',', ';']).flat_map(|it| {
        let empty = it.trim().is_empty().then_some("");
        it.split_whitespace().chain(empty)
    });
    let symbols: Vec<char> = fields.map(symbol::of).collect::<Option<_>>()?;
    (symbols.len() > 2).then_some(Row { line: line.number, symbols })
}

/// Whether these go up in ones, from 0 or from 1.
fn counts(symbols: impl Iterator<Item = char> + Clone) -> bool {
    let is_from = |first| symbols.clone().zip(first..).all(|(it, n)| symbol::number(it) == Some(n));
    is_from(0) || is_from(1)
}
