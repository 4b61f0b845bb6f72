//! A list's rows, and which of them are nobody.

use super::headings::Role;
use super::names;
use super::vocabulary::*;

/// A row is read no further.
const MOST_COLUMNS: usize = 500;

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
        let mut cells = Vec::from_iter(record.iter().take(MOST_COLUMNS).map(squeezed));
        cells.truncate(cells.iter().rposition(|cell| !cell.is_empty())? + 1);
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

fn squeezed(text: &str) -> String {
    let visible = text.replace(['\x1a', '\u{200b}', '\u{feff}'], "");
    Vec::from_iter(visible.split_whitespace()).join(" ")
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
        self.filled().any(|cell| Role::of(cell).is_name())
            && !self.filled().any(|cell| names::is_familiar(cell) || cell.contains('@'))
    }

    /// Whether it is a title, a footer, a rule or a sum, and so nobody.
    pub fn is_remark(&self) -> bool {
        let Some(first) = self.filled().find(|cell| !names::is_void(cell)) else { return true };
        let (words, cells) = (words(first), self.filled().count());
        let is_all = |vocabularies: &[&Vocabulary]| {
            let is_known = |word: &str| vocabularies.iter().any(|it| it.has(word));
            words.iter().all(|word| word.starts_with(char::is_numeric) || is_known(word))
        };
        if SUMS.has_any(&words) && is_all(&[&SUMS, &WITH_SUMS, &TITLES, &NAME, &PUPIL, &FILLERS]) {
            return true;
        }
        // `Teacher,Mrs Hill` is a label and its value, but `Year 3,Ann` is a pupil.
        let is_label = first.ends_with(':')
            || cells == 2
                && TITLES.has_any(&words)
                && !first.contains(char::is_numeric)
                && is_all(&[&TITLES, &NAME, &FILLERS]);
        if is_label || cells > 1 {
            return is_label;
        }
        let (name, _) = names::split(first);
        let is_possessive = first.contains("'s ") || first.contains("’s ");
        let is_title =
            TITLES.has_any(&self::words(&name)) && (is_possessive || !names::is_familiar(&name));
        let is_page = words.first().is_some_and(|it| it == "page")
            && words.len() > 1
            && is_all(&[&WITH_SUMS, &FILLERS]);
        !first.contains(char::is_alphabetic) || first.starts_with("```") || is_title || is_page
    }

    /// Whether it would be a title, if it stood above the names.
    pub fn could_be_title(&self) -> bool {
        let text = self.text();
        let (name, _) = names::split(&text);
        let is_adult = words(&name).first().is_some_and(|word| HONORIFICS.has(word));
        let is_unlike_a_name = !names::could_be_one(&name) || names::is_sentence(&name);
        let is_odd = is_adult || Role::of(&text).is_known() || is_unlike_a_name;
        self.is_remark() || self.filled().count() == 1 && is_odd && !names::is_familiar(&name)
    }
}
