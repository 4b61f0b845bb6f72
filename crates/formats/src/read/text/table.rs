//! Cuts the rows of a block maze into tiles, however they are set apart.

use super::sheet::{self, Row, gcd};
use crate::read::ReadError;
use crate::read::source::Line;

/// One symbol a tile, and a word on the cutting if it was a guess.
pub(super) fn rows(lines: &[Line]) -> Result<(Vec<Row>, Option<&'static str>), ReadError> {
    let filled = || lines.iter().filter(|line| !line.is_blank());
    let separates = |separator: &char| {
        let cut = filled()
            .filter(|line| line.text.trim().trim_end_matches(*separator).contains(*separator));
        cut.count() * 2 > filled().count()
    };
    if let Some(separator) = [',', ';', '\t'].into_iter().find(separates) {
        return Ok((from_csv(lines, separator)?, None));
    }

    let field_count = |line: &Line| line.text.split_whitespace().count();
    let first_count = filled().next().map_or(0, field_count);
    let is_tabular = |line: &Line| {
        field_count(line) == first_count
            && line.text.split_whitespace().all(|field| symbol(field).is_some())
    };
    let mut rows: Vec<Row> =
        lines.iter().map(|line| Row::as_seen(line.number, unquoted(line.text))).collect();
    let width = sheet::width(&rows)?;
    let indent =
        rows.iter().filter_map(|row| row.filled().next()).map(|(x, _)| x).min().unwrap_or(0);
    let mut spacing = 0;
    for (x, _) in rows.iter().flat_map(Row::filled) {
        spacing = gcd(spacing, x - indent);
        if spacing == 1 {
            break;
        }
    }
    // Columns that line up come first, since a floor may be a blank among the blanks.
    if spacing > 1 {
        for row in &mut rows {
            row.symbols = row.symbols.iter().copied().skip(indent).step_by(spacing).collect();
        }
    } else if first_count > 2 && filled().all(is_tabular) {
        let rows = lines.iter().map(|line| from_fields(line, line.text.split_whitespace()));
        return Ok((rows.collect::<Result<_, _>>()?, None));
    } else if is_doubled(&rows, indent, width) {
        for row in &mut rows {
            let pairs = row.symbols.get(indent..).unwrap_or_default().chunks(2);
            row.symbols =
                pairs.map(|pair| *pair.iter().find(|&&c| c != ' ').unwrap_or(&' ')).collect();
        }
        return Ok((rows, Some("two characters make a tile")));
    }
    Ok((rows, None))
}

/// Whether each tile is drawn twice as wide, as in `██`, to look square.
fn is_doubled(rows: &[Row], indent: usize, width: usize) -> bool {
    let is_pair = |row: &Row, x: usize| {
        let (a, b) = (row.at(x), row.at(x + 1));
        let small = |c: char| super::marks::is_mark(c) || matches!(c, '.' | '·' | '•');
        a == b || small(a) && b == ' ' || a == ' ' && small(b)
    };
    let rows_repeat = rows.chunks(2).all(|pair| pair[0].symbols == pair[pair.len() - 1].symbols);
    width >= indent + 6
        && rows.len() >= 3
        && !rows_repeat
        && rows.iter().all(|row| (indent..width).step_by(2).all(|x| is_pair(row, x)))
}

/// A field or a whole row without the quotes round it.
fn unquoted(text: &str) -> &str {
    let bare = text.trim().trim_end_matches([',', ';']);
    let inside = |quote: char| bare.strip_prefix(quote)?.strip_suffix(quote);
    inside('"').or_else(|| inside('\'')).unwrap_or(text)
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
    let tile = |(x, field)| symbol(field).ok_or_else(|| no_tile(field, x).at_line(line.number));
    Ok(Row { line: line.number, symbols: fields.enumerate().map(tile).collect::<Result<_, _>>()? })
}

pub(crate) fn no_tile(field: &str, x: usize) -> ReadError {
    let (shown, number) = (field.trim(), x + 1);
    ReadError::unrecognised(format!(
        "field {number}, \"{shown:.20}\", is not a tile, which is one character"
    ))
}

/// The one character that a field stands for. An empty field is a blank, and `1.0` is `1`.
pub(crate) fn symbol(field: &str) -> Option<char> {
    let field = unquoted(field).trim();
    let mut chars = field.chars();
    match (chars.next(), chars.next()) {
        (None, _) => Some(' '),
        (only, None) => only,
        (_, Some('.' | 'e' | 'E')) => {
            let number = field.parse::<f32>().ok().filter(|n| n.fract() == 0.0 && *n >= 0.0)?;
            char::from_digit(number as u32, 10)
        }
        _ => None,
    }
}
