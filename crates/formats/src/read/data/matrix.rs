//! Rows of values, which are tiles or else the walls of cells.

use super::cell_walls::CellWalls;
use super::ends::Ends;
use crate::read::proposal::Proposal;
use crate::read::text::header::Header;
use crate::read::text::sheet::Row;
use crate::read::text::{blocks, table};
use crate::{ReadError, ReadOptions};

/// The symbols that stand for 10 to 15, which only the walls of a cell can be.
const TEENS: [char; 6] = ['⑩', '⑪', '⑫', '⑬', '⑭', '⑮'];

/// The one symbol that a value stands for.
pub(super) fn symbol(value: &str) -> Option<char> {
    let number = match value.strip_prefix("0x").or(value.strip_prefix("0X")) {
        Some(digits) => usize::from_str_radix(digits, 16).ok(),
        None => value.parse().ok(),
    };
    match (number, value) {
        (Some(number @ 0..10), _) => char::from_digit(number as u32, 10),
        (Some(number), _) => TEENS.get(number - 10).copied(),
        (_, "true" | "True") => Some('1'),
        (_, "false" | "False") => Some('0'),
        _ => table::symbol(value),
    }
}

pub(super) fn read(rows: &[Row], ends: Ends, options: &ReadOptions) -> Proposal {
    let width = rows.first().map_or(0, |row| row.symbols.len());
    let is_numbers = |row: &Row| row.symbols.iter().all(|&it| bits(it).is_some());
    if let Some((row, y)) =
        rows.iter().zip(0..).find(|(row, _)| row.symbols.len() != width && is_numbers(row))
    {
        let message = format!("row {y} has {} values, and row 0 has {width}", row.symbols.len());
        return Err(ReadError::damaged(message).at_line(row.line));
    }
    let numbers = rows.iter().map(|row| row.symbols.iter().copied().map(bits).collect());
    let cells =
        numbers.collect::<Option<_>>().and_then(CellWalls::new).filter(|_| options.wall.is_none());
    ends.apply(options, |options| match cells.as_ref().and_then(CellWalls::in_any_order) {
        Some(draft) => draft?.settle(options),
        None => blocks::read(Header::default(), rows.to_vec(), None, options),
    })
}

fn bits(symbol: char) -> Option<u8> {
    let teen = || Some(10 + TEENS.iter().position(|&it| it == symbol)? as u8);
    symbol.to_digit(10).map(|digit| digit as u8).or_else(teen)
}
