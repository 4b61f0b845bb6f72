//! JSON from other programs: a matrix, or four flags a cell, under any key.

use serde_json::{Map, Value};

use super::cause::DataCause;
use super::cell_walls::{CellWalls, USUAL};
use super::json_cells::{end_in, flags, place, place_in, spot, whole};
use super::matrix;
use crate::read::aside::{Clues, Place, Stated};
use crate::read::bitmap::Spot;
use crate::read::text::sheet::Row;
use crate::read::text::table;
use crate::read::verdict::{Proposal, Verdict, judge};
use crate::{EndCause, ReadError, ReadOptions, Which};

/// Under a key with one of these in it, pairs of numbers place nothing in the maze.
const IDLE: [&str; 18] = [
    "path",
    "way",
    "sol",
    "route",
    "visit",
    "explor",
    "step",
    "move",
    "size",
    "shape",
    "dim",
    "origin",
    "offset",
    "scale",
    "resolution",
    "version",
    "answer",
    "dir",
];

/// `None` if the text is not JSON, or is Hedgerow's own. `stated` is what is said beside it.
pub(in crate::read) fn read(text: &str, stated: Stated, options: &ReadOptions) -> Option<Verdict> {
    let root: Value = serde_json::from_str(text).ok()?;
    if ["passages", "goals"].iter().any(|key| root.get(key).is_some())
        && root.get("version").is_some()
    {
        return None;
    }
    if root.get("tiledversion").is_some() || root.get("tilesets").is_some() {
        return Some(Err(ReadError::unrecognised(DataCause::TiledJson)));
    }
    let mut found = Found { stated, ..Found::default() };
    found.search("", &root);
    let Found { mut tables, stated, placed, fault } = found;
    if tables.is_empty() {
        return Some(Err(ReadError::unrecognised(DataCause::NoMaze)));
    }
    let size = |table: &Table| table.len() * table[0].len();
    tables.sort_by_key(|(_, table)| std::cmp::Reverse(size(table)));
    tables.truncate(16);
    let unexplained =
        fault.or(placed.map(|key| ReadError::unclear(DataCause::Placed(format!("{key:?}")))));
    let propose = |(key, table): &(&str, Table)| {
        let verdict = read_table(table, stated, options);
        let verdict = verdict.map(|it| {
            if key.is_empty() { it } else { it.remarking(&format!("read from {key:?}")) }
        });
        // A smaller table that is no maze is of something else. The largest cannot be.
        let is_minor = size(table) < size(&tables[0].1) || is_idle(key);
        if is_minor { Proposal::tentative(verdict) } else { verdict.into() }
    };
    let proposals = tables.iter().map(|it| propose(it).leaving(unexplained.clone()));
    judge(proposals, |_, _| ReadError::unclear(DataCause::SecondMaze))
}

fn is_idle(key: &str) -> bool {
    IDLE.iter().any(|it| key.to_lowercase().contains(it))
}

/// At least one row. A row of text is its one string.
type Table<'a> = Vec<Vec<&'a Value>>;

#[derive(Default)]
struct Found<'a> {
    tables: Vec<(&'a str, Table<'a>)>,
    stated: Stated,
    /// The first key that gives a place to anything but an end.
    placed: Option<&'a str>,
    fault: Option<ReadError>,
}

impl<'a> Found<'a> {
    fn search(&mut self, key: &'a str, value: &'a Value) {
        let is_places = |items: &Vec<Value>| {
            !items.is_empty()
                && items
                    .iter()
                    .all(|it| place(it).is_some() && flags(it).is_none() && !it.is_string())
        };
        let has_places = !key.is_empty() && value.as_array().is_some_and(is_places);
        let holds_ends =
            value.as_object().is_some_and(|it| it.keys().any(|key| Stated::named(key).is_some()));
        match (value, Stated::named(key).filter(|_| !holds_ends), place(value)) {
            (_, Some(end), Some(place)) => self.state(end, place),
            (Value::Array(_) | Value::Object(_) | Value::Number(_), Some(end), None) => {
                let inner = value.as_object().into_iter().flat_map(Map::values).find_map(place);
                self.state(end, inner.unwrap_or(Place::Obscure(0)));
            }
            (Value::String(_), ..) => {}
            (_, _, place) if place.is_some() || has_places => {
                self.placed = self.placed.or(Some(key).filter(|it| !is_idle(it)));
            }
            (Value::Object(fields), ..) => {
                for end in Which::BOTH {
                    let spot = place_in(fields, |owner| Stated::named(owner) == Some(end));
                    spot.into_iter().for_each(|it| self.state(end, Place::Known(it)));
                }
                for (inner, value) in fields {
                    match folded(value, fields) {
                        Some(table) => self.tables.push((inner, table)),
                        // All that is within a solution is part of it.
                        None if is_idle(key) && !value.is_object() => self.search(key, value),
                        None => self.search(inner, value),
                    }
                }
            }
            (Value::Array(items), ..) => match table(items) {
                Some(table) => self.tables.push((key, table)),
                None => items.iter().for_each(|item| self.search(key, item)),
            },
            _ => {}
        }
    }

    fn state(&mut self, end: Which, place: Place) {
        let earlier = &mut self.stated.0[end as usize];
        match (*earlier, place) {
            (None | Some(Place::Obscure(_)), _) => *earlier = Some(place),
            (Some(first), _) if first == place => {}
            (_, Place::Obscure(_)) => {}
            _ => self.fault = Some(ReadError::unclear(EndCause::Reassigned(end))),
        }
    }
}

/// One list of all the cells, row after row, beside the width and the height that it fills.
fn folded<'a>(value: &'a Value, beside: &Map<String, Value>) -> Option<Table<'a>> {
    let side =
        |names: &[&str]| names.iter().find_map(|name| whole(beside.get(*name)?).map(u64::from));
    let width = side(&["width", "cols", "columns", "size"])?;
    let height = side(&["height", "rows", "size"])?;
    let cells = value.as_array()?;
    let is_cell = |cell: &Value| match cell {
        Value::Object(_) => flags(cell).is_some() && spot(cell).is_none(),
        Value::Array(_) => flags(cell).is_some(),
        _ => true,
    };
    let fits = width.min(height) > 1 && width.checked_mul(height) == Some(cells.len() as u64);
    (fits && cells.iter().all(is_cell))
        .then(|| cells.chunks(width as usize).map(|row| row.iter().collect()).collect())
}

fn table(items: &[Value]) -> Option<Table<'_>> {
    let first = items.first()?;
    if items.iter().all(Value::is_string) {
        return (first.as_str()?.len() > 2).then(|| items.iter().map(|row| vec![row]).collect());
    }
    let is_cell = |cell: &Value| flags(cell).is_some() && spot(cell).is_some();
    let cells: Vec<&Value> = match first {
        Value::Array(_) => {
            let row = |row| {
                Some(Value::as_array(row)?.iter().collect::<Vec<_>>()).filter(|it| !it.is_empty())
            };
            let rows: Table = items.iter().map(row).collect::<Option<_>>()?;
            if !rows.iter().flatten().all(|cell| is_cell(cell)) {
                return Some(rows)
                    .filter(|rows| !rows[0][0].is_array() || flags(rows[0][0]).is_some());
            }
            rows.concat()
        }
        _ if items.iter().all(is_cell) => items.iter().collect(),
        _ => return None,
    };
    // Cells that say where they are may be listed in any order.
    let mut placed: Vec<(Spot, &Value)> =
        cells.into_iter().filter_map(|it| Some((spot(it)?, it))).collect();
    placed.sort_by_key(|&((x, y), _)| (y, x));
    let rows = placed.chunk_by(|((_, a), _), ((_, b), _)| a == b);
    Some(rows.map(|row| row.iter().map(|&(_, cell)| cell).collect()).collect())
}

fn read_table(table: &Table, mut stated: Stated, options: &ReadOptions) -> Verdict {
    if flags(table[0][0]).is_none() {
        let mut odd = None;
        let mut tile = |(x, value): (usize, &&Value)| {
            table::Table::symbol(value.as_str().unwrap_or(&value.to_string()), x, 0, &mut odd)
        };
        let row = |values: &Vec<&Value>| match values[..] {
            [Value::String(text)] => Row::as_seen(0, text),
            _ => Row { line: 0, symbols: values.iter().enumerate().map(&mut tile).collect() },
        };
        let rows = table.iter().map(row).collect();
        let read = |it: table::Table| {
            stated.or_else(Clues::of(options), |clues| matrix::read(&it.rows, clues))
        };
        return table::Table::of(rows, odd).read(read);
    }
    let rows = table.iter().enumerate().map(|(y, cells)| all_flags(cells, y));
    let cells = CellWalls::new(rows.collect::<Result<_, _>>()?);
    let cells = cells.ok_or_else(|| ReadError::damaged(DataCause::NoRectangle))?;
    // Cells that are counted from 1 have their ends counted so too.
    let (left, top) = spot(table[0][0]).unwrap_or_default();
    for place in stated.0.iter_mut().flatten() {
        if let Place::Known((x, y)) | Place::Pair(x, y) = place {
            (*x, *y) = (x.wrapping_sub(left), y.wrapping_sub(top));
        }
    }
    for (y, row) in (0..).zip(table) {
        for (x, cell) in (0..).zip(row) {
            if let Some(end) = end_in(cell)? {
                let place = &mut stated.0[end as usize];
                let is_second = matches!(*place, Some(Place::Known(other)) if other != (x, y));
                *place = Some(if is_second { Place::Obscure(0) } else { Place::Known((x, y)) });
            }
        }
    }
    let is_named = table[0][0].get("walls").unwrap_or(table[0][0]).is_object();
    stated.or_else(Clues::of(options), |clues| {
        (!is_named).then(|| cells.in_any_order(clues)).flatten().unwrap_or_else(|| {
            let mut draft = cells.draft(USUAL)?;
            draft.heed(clues.stated);
            draft.settle(options)
        })
    })
}

fn all_flags(row: &[&Value], y: usize) -> Result<Vec<u8>, ReadError> {
    let misfit = |x| ReadError::damaged(DataCause::NoFlags(x, y));
    row.iter().enumerate().map(|(x, value)| flags(value).ok_or_else(|| misfit(x))).collect()
}
