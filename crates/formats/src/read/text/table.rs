//! Cuts the rows of a block maze into tiles, however they are set apart.

use super::cause::TextCause;
use super::census::Census;
use super::sheet::{self, Row};
use crate::read::ReadError;
use crate::read::source::Line;
use crate::read::symbol::{self, unquoted};

/// One symbol for each field, if commas or the like set them apart.
pub(super) fn fields(lines: &[Line]) -> Option<Result<Vec<Row>, ReadError>> {
    let filled = || lines.iter().filter(|line| !line.is_blank());
    let separates = |&separator: &char| {
        let is_cut =
            |line: &&Line| line.text.trim().trim_end_matches(separator).contains(separator);
        filled().filter(is_cut).count() * 2 > filled().count()
    };
    // Bars may be walls, unless they are round every tile.
    let is_barred = |line: &Line| {
        line.text.split('|').count() > 3 && line.text.split('|').all(|it| symbol::of(it).is_some())
    };
    let bar = || filled().all(is_barred).then_some('|');
    Some(from_csv(lines, [',', ';', '\t'].into_iter().find(separates).or_else(bar)?))
}

/// One symbol a tile, and a word on the cutting if it was a guess.
pub(super) fn rows(lines: &[Line]) -> Result<(Vec<Row>, Option<&'static str>), ReadError> {
    if let Some(rows) = fields(lines) {
        return Ok((rows?, None));
    }
    let filled = || lines.iter().filter(|line| !line.is_blank());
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
            let rows = lines.iter().map(|line| from_fields(line, line.text.split_whitespace()));
            return Ok((rows.collect::<Result<_, _>>()?, None));
        }
        None if is_doubled(&rows, indent, width) => (2, Some("two characters make a tile")),
        None => return Ok((rows, None)),
    };
    for row in &mut rows {
        let tiles = row.symbols.get(indent..).unwrap_or_default().chunks(step);
        row.symbols = tiles.map(|tile| *tile.iter().find(|&&c| c != ' ').unwrap_or(&' ')).collect();
    }
    Ok((rows, remark))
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

fn from_csv(lines: &[Line], separator: char) -> Result<Vec<Row>, ReadError> {
    let filled: Vec<&str> = lines.iter().filter(|it| !it.is_blank()).map(|it| it.text).collect();
    let text = filled.join("\n");
    let mut format = csv::ReaderBuilder::new();
    format.delimiter(separator as u8).has_headers(false).flexible(true);
    let mut records = format.from_reader(text.as_bytes()).into_records().flatten();
    let row = |line: &Line| {
        let record = if line.is_blank() { None } else { records.next() };
        from_fields(line, record.iter().flatten())
    };
    lines.iter().map(row).collect()
}

fn from_fields<'a>(line: &Line, fields: impl Iterator<Item = &'a str>) -> Result<Row, ReadError> {
    let tile = |(x, field)| symbol::of(field).ok_or_else(|| no_tile(field, x).at_line(line.number));
    Ok(Row { line: line.number, symbols: fields.enumerate().map(tile).collect::<Result<_, _>>()? })
}

pub(crate) fn no_tile(field: &str, x: usize) -> ReadError {
    ReadError::unrecognised(TextCause::NoTile {
        place: x + 1,
        field: field.trim().chars().take(40).collect(),
    })
}
