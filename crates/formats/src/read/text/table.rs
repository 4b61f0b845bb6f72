//! Cuts the rows of a block maze into tiles, however they are set apart.

use std::io::Cursor;

use csv::StringRecord;

use super::cause::TextCause;
use super::census::Census;
use super::sheet::{self, Row};
use crate::read::ReadError;
use crate::read::source::Line;
use crate::read::symbol::{self, unquoted};
use crate::read::verdict::Verdict;

/// Rows of one symbol a tile.
#[derive(Clone, Default)]
pub(in crate::read) struct Table {
    pub rows: Vec<Row>,
    /// The first field that has no symbol of its own.
    odd: Option<ReadError>,
    /// A word on the cutting, if it was a guess.
    pub(super) remark: Option<&'static str>,
}

impl Table {
    pub fn of(rows: Vec<Row>, odd: Option<ReadError>) -> Self {
        Self { rows, odd, remark: None }
    }

    /// The symbol for the field in column `x`, or a stand-in.
    pub fn symbol(field: &str, x: usize, line: usize, odd: &mut Option<ReadError>) -> char {
        symbol::of(field).unwrap_or_else(|| {
            let cause = || TextCause::NoTile {
                place: x + 1,
                field: field.trim().chars().take(40).collect(),
            };
            odd.get_or_insert_with(|| ReadError::unrecognised(cause()).at_line(line));
            symbol::stand_in(field).unwrap_or(char::REPLACEMENT_CHARACTER)
        })
    }

    /// Odd fields are the fault, unless there are just one or two and they turn out to be ends.
    pub fn read(self, read: impl FnOnce(Self) -> Verdict) -> Verdict {
        let Some(fault) = self.odd.clone() else { return read(self) };
        let symbols = self.rows.iter().flat_map(|row| &row.symbols).copied();
        let odd: Vec<char> = symbols
            .filter(|&it| symbol::is_stand_in(it) || it == char::REPLACEMENT_CHARACTER)
            .take(3)
            .collect();
        let could_be_ends = odd.iter().all(|&it| symbol::is_stand_in(it))
            && (odd.len() == 1 || odd.len() == 2 && odd[0] != odd[1]);
        could_be_ends.then(|| read(self).ok()).flatten().ok_or(fault)
    }

    fn push<'a>(&mut self, line: usize, fields: impl Iterator<Item = &'a str>) {
        let symbols =
            fields.enumerate().map(|(x, field)| Self::symbol(field, x, line, &mut self.odd));
        self.rows.push(Row { line, symbols: symbols.collect() });
    }
}

/// What sets the fields apart, if it is no blank.
fn separator(lines: &[Line]) -> Option<char> {
    let filled = || lines.iter().filter(|line| !line.is_blank());
    let separates = |&separator: &char| {
        let is_cut =
            |line: &&Line| line.text.trim().trim_end_matches(separator).contains(separator);
        filled().filter(is_cut).count() * 2 > filled().count()
    };
    [',', ';', '\t'].into_iter().find(separates)
}

/// A line drawing as it looks, though a spreadsheet may hold a piece of it in each field.
pub(super) fn drawing(lines: &[Line]) -> Vec<Row> {
    let is_tabbed = |line: &Line| line.text.matches('\t').count() > 3;
    let Some(separator) = separator(lines).filter(|&it| it != '\t' || lines.iter().any(is_tabbed))
    else {
        return lines.iter().map(|it| Row::as_seen(it.number, it.text)).collect();
    };
    let (records, mut widths) = (Vec::from_iter(records(lines, separator)), Vec::new());
    for (_, record) in &records {
        widths.resize(widths.len().max(record.len()), 1);
        for (width, field) in widths.iter_mut().zip(record) {
            *width = field.trim().chars().count().clamp(*width, 8);
        }
    }
    let row = |(line, record): &(usize, StringRecord)| {
        let fields =
            record.iter().zip(&widths).map(|(field, &width)| format!("{:width$}", field.trim()));
        Row::as_seen(*line, &fields.collect::<String>())
    };
    records.iter().map(row).collect()
}

pub(super) fn cut(lines: &[Line]) -> Result<Table, ReadError> {
    let filled = || lines.iter().filter(|line| !line.is_blank());
    // Bars may be walls, unless they are round every tile.
    let is_barred = |line: &Line| {
        line.text.split('|').count() > 3
            && line.text.split('|').all(|it| it.trim().chars().count() < 2)
    };
    let mut table = Table::default();
    if let Some(separator) = separator(lines).or_else(|| filled().all(is_barred).then_some('|')) {
        records(lines, separator).for_each(|(line, record)| table.push(line, record.iter()));
        return Ok(table);
    }
    let as_seen = |line: &Line| Row::as_seen(line.number, unquoted(line.text));
    let mut rows: Vec<Row> = lines.iter().map(as_seen).collect();
    let (width, indent) = (sheet::width(&rows)?, sheet::indent(&rows));
    let lines_up =
        |step: &usize| rows.iter().flat_map(Row::filled).all(|(x, _)| (x - indent) % step == 0);
    let count = filled().next().map_or(0, |line| line.text.split_whitespace().count());
    // A run such as 0110 is several tiles beside a blank one, and no number.
    let is_value = |field: &str| {
        symbol::of(field).is_some()
            && !(field.len() > 1 && field.starts_with('0') && !field.contains(['.', 'x']))
    };
    let is_tabular = |line: &Line| {
        let fields = line.text.split_whitespace();
        fields.clone().all(is_value) && fields.count() == count
    };
    // Columns that line up come first, since a floor may be a blank among the blanks.
    let (step, remark) = match (2..=16).rev().find(lines_up) {
        Some(step) => (step, None),
        None if count > 2 && filled().all(is_tabular) && !is_packed_digits(&rows) => {
            lines.iter().for_each(|line| table.push(line.number, line.text.split_whitespace()));
            return Ok(table);
        }
        None if is_doubled(&rows, indent, width) => (2, Some("two characters make a tile")),
        None => match as_wide_as_seen(&rows, indent) {
            Some(doubled) => {
                rows = doubled;
                (2, None)
            }
            None => return Ok(Table::of(rows, None)),
        },
    };
    for row in &mut rows {
        let tiles = row.symbols.get(indent..).unwrap_or_default().chunks(step);
        row.symbols = tiles.map(|tile| *tile.iter().find(|&&c| c != ' ').unwrap_or(&' ')).collect();
    }
    Ok(Table { rows, odd: None, remark })
}

/// Emoji are two columns wide, so between them a tile of floor is two blanks.
fn as_wide_as_seen(rows: &[Row], indent: usize) -> Option<Vec<Row>> {
    let is_wide = |c: char| c >= '\u{2b00}';
    rows[0].symbols.iter().copied().any(is_wide).then_some(())?;
    let row = |row: &Row| {
        let symbols =
            row.symbols.iter().flat_map(|&c| std::iter::repeat_n(c, 1 + usize::from(is_wide(c))));
        Row { line: row.line, symbols: symbols.collect() }
    };
    let rows: Vec<Row> = rows.iter().map(row).collect();
    is_doubled(&rows, indent, sheet::width(&rows).ok()?).then_some(rows)
}

/// Whether the only symbol but blanks and a few marks is one digit, so that `111` is three walls.
fn is_packed_digits(rows: &[Row]) -> bool {
    let mut digits = rows.iter().flat_map(|row| &row.symbols).filter(|it| it.is_ascii_digit());
    digits.next().is_some_and(|first| digits.all(|it| it == first))
}

/// Whether each tile is drawn twice as wide, as in `██`, to look square.
fn is_doubled(rows: &[Row], indent: usize, width: usize) -> bool {
    let census = Census::of(rows);
    let small = |c: char| super::marks::is_mark(c) || ".·•".contains(c) || census.count(c) == 1;
    let is_pair = |a: char, b: char| a == b || small(a) && b == ' ' || a == ' ' && small(b);
    let in_pairs =
        |row: &Row| (indent..width).step_by(2).all(|x| is_pair(row.at(x), row.at(x + 1)));
    let rows_repeat = rows.chunks(2).all(|pair| pair[0].symbols == pair[pair.len() - 1].symbols);
    width >= indent + 6 && rows.len() >= 3 && !rows_repeat && rows.iter().all(in_pairs)
}

/// The fields of each line, and its number.
fn records<'a>(
    lines: &'a [Line],
    separator: char,
) -> impl Iterator<Item = (usize, StringRecord)> + 'a {
    let filled: Vec<&str> = lines.iter().filter(|it| !it.is_blank()).map(|it| it.text).collect();
    let mut format = csv::ReaderBuilder::new();
    format.delimiter(separator as u8).has_headers(false).flexible(true);
    let mut records = format.from_reader(Cursor::new(filled.join("\n"))).into_records().flatten();
    lines.iter().map(move |line| {
        let record = if line.is_blank() { None } else { records.next() };
        (line.number, record.unwrap_or_default())
    })
}
