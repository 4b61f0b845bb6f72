//! An outline that was typed, as a drawing or in a spreadsheet.

use std::collections::BTreeSet;

use super::cause::OutlineCause;
use crate::ReadError;
use crate::read::bitmap::Bitmap;
use crate::read::error::printable;
use crate::read::{source, text};

/// As many as a mask may have.
const MOST_FIELDS: usize = 1 << 22;

type Rows = Vec<Vec<String>>;

/// The cells, and what was taken for them.
pub(super) fn figure(file: &str) -> Result<(Bitmap, String), ReadError> {
    if file.len() > 4 * MOST_FIELDS {
        return Err(ReadError::too_large(OutlineCause::LongText));
    }
    let lines = Vec::from_iter(source::lines(file).iter().map(|line| line.text));
    let Some(rows) = table(&lines)?.or_else(|| two_symbols(&lines)) else {
        return Ok((text::silhouette(file)?, "every character but spaces and dots".into()));
    };
    let symbols: BTreeSet<&str> = rows.iter().flatten().map(String::as_str).collect();
    let is_blank =
        |symbol: &str| matches!(symbol, "" | "." | "０" | "FALSE") || symbol.parse() == Ok(0.0);
    let width = rows.iter().map(Vec::len).max().unwrap_or(0);
    if width * rows.len() > MOST_FIELDS {
        return Err(ReadError::too_large(OutlineCause::ManyCells));
    }
    // Of two symbols that could each be the figure, the one in the corner is the background.
    let has_no_blank =
        !symbols.iter().any(|it| is_blank(it)) && rows.iter().all(|row| row.len() == width);
    let ground = (has_no_blank && symbols.len() == 2).then(|| rows[0][0].as_str());
    let is_cell = |symbol: &str| !is_blank(symbol) && Some(symbol) != ground;
    let figure = Bitmap::from_fn(width as u32, rows.len() as u32, |x, y| {
        rows[y as usize].get(x as usize).is_some_and(|symbol| is_cell(symbol))
    });
    let taken = match Vec::from_iter(symbols.iter().filter(|it| is_cell(it)))[..] {
        [only] => format!("each {}", printable(only)),
        _ => "every field but blanks and 0".to_owned(),
    };
    Ok((figure, taken))
}

fn is_mark(field: &str) -> bool {
    field.chars().count() <= 1
        || field.parse().is_ok_and(f64::is_finite)
        || matches!(field, "TRUE" | "FALSE")
}

/// The rows of a table of numbers or single marks, if it is one.
fn table(lines: &[&str]) -> Result<Option<Rows>, ReadError> {
    let is_row = |line: &&str| !line.trim_matches(' ').is_empty() && !line.starts_with("```");
    let text = Vec::from_iter(lines.iter().copied().filter(is_row)).join("\n");
    let Some(rows) = b",;\t ".iter().find_map(|&delimiter| rows(&text, delimiter)) else {
        return Ok(None);
    };
    match rows.iter().flatten().find(|field| !is_mark(field)) {
        None => Ok(Some(rows)),
        Some(stray) => Err(ReadError::unrecognised(OutlineCause::StrayField(printable(stray)))),
    }
}

/// Without any title or header. None unless most rows have fields, and nearly all those are marks.
fn rows(text: &str, delimiter: u8) -> Option<Rows> {
    let mut reader = csv::ReaderBuilder::new();
    reader.delimiter(delimiter).has_headers(false).flexible(true).trim(csv::Trim::All);
    let records = reader.from_reader(text.as_bytes()).into_records().flatten();
    let rows = records.map(|record| Vec::from_iter(record.iter().map(str::to_owned)));
    let is_heading = |row: &Vec<String>| row.iter().all(|it| it.is_empty() || !is_mark(it));
    let mut rows: Rows = rows.skip_while(is_heading).collect();
    // Between spaces, only digits make a table. Anything else is a drawing with gaps.
    if delimiter == b' ' {
        rows.iter_mut().for_each(|row| row.retain(|field| !field.is_empty()));
        let fields = BTreeSet::from_iter(rows.iter().flatten().map(String::as_str));
        (fields == BTreeSet::from(["0", "1"])).then_some(())?;
    }
    // pandas heads each column with its number.
    let is_numbering = |row: &Vec<String>| {
        row.len() > 2 && row.iter().zip(0..).all(|(field, place)| field.parse() == Ok(place))
    };
    rows.drain(..usize::from(rows.first().is_some_and(is_numbering)));
    let filled = || rows.iter().flatten().filter(|field| !field.is_empty());
    let has_fields = rows.iter().filter(|row| row.len() > 1).count() * 2
        > text.lines().count().min(rows.len() + 1);
    (has_fields && filled().filter(|it| !is_mark(it)).count() * 5 <= filled().count())
        .then_some(rows)
}

/// A drawing whose background is a character too, such as 0 or a dash.
fn two_symbols(lines: &[&str]) -> Option<Rows> {
    let lines =
        Vec::from_iter(lines.iter().map(|line| line.trim_end()).filter(|it| !it.is_empty()));
    let symbols: BTreeSet<char> = lines.iter().flat_map(|line| line.chars()).collect();
    let rows = || lines.iter().map(|line| line.chars().map(String::from).collect()).collect();
    (symbols.len() == 2 && !symbols.iter().any(|it| it.is_whitespace() || *it == '.')).then(rows)
}
