//! A list's rows, and which of them are nobody.

use super::headings::Role;
use super::names;
use super::vocabulary::*;

/// A cell is read no further, since it is no name by then.
const LONGEST_CELL: usize = 300;

#[derive(Clone, Debug)]
pub(super) struct Row {
    pub line: u64,
    /// Without the empty ones at its end.
    pub cells: Vec<String>,
    /// With them.
    pub width: usize,
    /// Whether a quote in it runs on over what should be other rows.
    pub has_open_quote: bool,
}

/// The rows of `text` that hold anything. None if there are more than `most`.
pub(super) fn split(text: &str, delimiter: char, most: usize) -> Option<Vec<Row>> {
    let mut reader = csv::ReaderBuilder::new();
    reader.delimiter(delimiter as u8).has_headers(false).flexible(true);
    let row = |record: csv::StringRecord| {
        let place = record.position()?;
        let source = &text[place.byte() as usize..];
        // The position is that of any blank lines before it.
        let line = place.line() + source.bytes().take_while(|&it| it == b'\n').count() as u64;
        let mut cells = Vec::from_iter(record.iter().map(squeezed));
        cells.truncate(cells.iter().rposition(|cell| !cell.is_empty())? + 1);
        // With every quote doubled, the record is still within this.
        let longest = 2 * record.as_slice().len() + 4 * record.len();
        let source = source.trim_start_matches('\n');
        let source = &source[..source.floor_char_boundary(longest)];
        let hides_rows = |cell| hides_rows(cell, source, delimiter, record.len());
        let has_open_quote = record.iter().any(hides_rows);
        Some(Row { line, cells, width: record.len(), has_open_quote })
    };
    let records = reader.from_reader(text.as_bytes()).into_records().flatten();
    Some(Vec::from_iter(records.filter_map(row).take(most + 1))).filter(|rows| rows.len() <= most)
}

/// A note may have several lines, if its quote is closed and none of them is a child's row.
fn hides_rows(cell: &str, source: &str, delimiter: char, width: usize) -> bool {
    let Some((_, later)) = cell.split_once('\n') else { return false };
    let closed = source.split_once(&format!("\"{}\"", cell.replace('"', "\"\"")));
    let is_closed = closed.is_some_and(|(_, after)| {
        after.trim_start_matches(' ').chars().next().is_none_or(|it| it == delimiter || it == '\n')
    });
    let is_row = |line: &str| {
        let is_name = |it: &str| !it.starts_with(' ') && names::looks_like_one(it);
        let is_prose = line.contains(", ") && !names::is_familiar(line);
        line.split(delimiter).count() == width && line.split(delimiter).any(is_name) && !is_prose
    };
    !is_closed || later.lines().any(is_row)
}

/// On one line. A second line may be a note, so a stroke sets it off.
fn squeezed(text: &str) -> String {
    let is_visible = |it: &char| !matches!(it, '\x1a' | '\u{200b}' | '\u{feff}');
    let visible = String::from_iter(text.trim().chars().filter(is_visible).take(LONGEST_CELL));
    Vec::from_iter(visible.trim().replace('\n', " / ").split_whitespace()).join(" ")
}

impl Row {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())
    }

    pub fn text(&self) -> String {
        Vec::from_iter(self.filled()).join(" ")
    }

    pub fn with_cells(&self, cells: impl IntoIterator<Item = String>) -> Self {
        let mut cells = Vec::from_iter(cells);
        cells.truncate(cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1));
        Self { width: cells.len(), cells, ..*self }
    }

    /// How many of its cells are known as headings.
    pub fn headings(&self) -> usize {
        self.filled().filter(|cell| Role::of(cell).is_known()).count()
    }

    /// Whether it could be the headings of a table of names. `Julia,Child` is a pupil.
    pub fn heads_names(&self) -> bool {
        let is_value =
            |cell| names::is_familiar(cell) || names::is_adult(cell) || cell.contains('@');
        self.filled().any(|cell| Role::of(cell).is_name()) && !self.filled().any(is_value)
    }

    /// Whether it is a title, a footer, a rule or a sum, and so nobody.
    pub fn is_remark(&self) -> bool {
        let mut cells = self.filled().filter(|cell| !names::is_void(cell));
        let Some(first) = cells.next() else { return true };
        if self.filled().count() == 1 {
            return is_title(first) || is_label(first);
        }
        // `Teacher,Mrs Hill` and `Average,5` are remarks, but `Average,Ann` is a pupil.
        let is_child = |cell| names::looks_like_one(cell) && !names::is_adult(cell);
        let is_short = self.filled().count() == 2 || SUMS.has_any(&words(first));
        first.ends_with(':') || is_short && is_label(first) && !cells.any(is_child)
    }

    /// Whether it would be a title, if it stood above the names.
    pub fn could_be_title(&self) -> bool {
        let text = self.text();
        let (name, _) = names::split(&text);
        let is_unlike_a_name = !names::could_be_one(&name) && !names::has_note(&name);
        let is_odd = names::is_adult(&name) || NAME.has_any(&words(&name)) || is_unlike_a_name;
        self.is_remark() || self.filled().count() == 1 && is_odd && !names::is_familiar(&name)
    }
}

/// Whether a cell only says what its row is, as `Teacher name` and `Total pupils: 28` do.
pub(super) fn is_label(cell: &str) -> bool {
    let words = words(cell);
    let is_sum = SUMS.has_any(&words);
    let kinds = [&SUMS, &WITH_SUMS, &TITLES, &WEAK_TITLES, &NAME, &PUPIL, &FILLERS];
    let is_known = |word: &String| {
        kinds.iter().any(|it| it.has(word)) || is_sum && word.starts_with(char::is_numeric)
    };
    (is_sum || TITLES.has_any(&words) || WEAK_TITLES.has_any(&words) && words.len() > 1)
        && words.iter().all(is_known)
}

/// Of a cell that has a row to itself.
fn is_title(cell: &str) -> bool {
    let (name, _) = names::split(cell);
    let words = words(&name);
    let is_possessive = cell.contains("'s ") || cell.contains("’s ");
    let is_like_a_name = names::looks_like_one(&name) && !cell.contains(':');
    let has_title = TITLES.has_any(&words) || WEAK_TITLES.has_any(&words) && !is_like_a_name;
    has_title && (is_possessive || !names::is_familiar(&name))
        || !cell.contains(char::is_alphabetic)
        || cell.starts_with("```")
        || cell.ends_with(':')
}
