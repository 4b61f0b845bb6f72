//! The shape of a list: what parts its cells, and where its headings and its children are.

use std::collections::BTreeSet;

use super::error::ClassError;
use super::headings::Role;
use super::names;
use super::rows::{self, Row};
use super::vocabulary::words;

/// From the least likely to be part of a cell.
const DELIMITERS: [char; 4] = ['\t', ';', '|', ','];
/// Titles may stand above the headings.
const ROWS_TO_SEARCH: usize = 30;

#[derive(Debug)]
pub(super) struct Layout {
    rows: Vec<Row>,
    header: Option<usize>,
    /// The first row after any titles and headings.
    first: usize,
    /// Of each heading.
    roles: Vec<Role>,
    delimiter: char,
    /// Whether it has a name on each line, and so its second column is what followed the name.
    pub is_typed: bool,
}

impl Layout {
    /// None if it has more than `most` rows.
    pub fn of(text: &str, most: usize) -> Option<Self> {
        let with =
            |text: &str, delimiter| Some(Self::new(rows::split(text, delimiter, most)?, delimiter));
        // Columns that are lined up with spaces are known only by their headings.
        let tabbed = |line: &str| {
            Vec::from_iter(line.split("  ").filter(|it| !it.trim().is_empty())).join("\t") + "\n"
        };
        let aligned = with(&String::from_iter(text.lines().map(tabbed)), '\t');
        let aligned = aligned.filter(|it| it.known_headings() > 1 && !text.contains(DELIMITERS));
        let layouts: Vec<_> = DELIMITERS.iter().map(|&it| with(text, it)).collect::<Option<_>>()?;
        let merit = |layout: &Self| {
            let parted = layout.body().iter().filter(|row| row.width > 1).count();
            (layout.known_headings(), parted)
        };
        let best = layouts.into_iter().chain(aligned).rev().max_by_key(merit)?;
        let best = best.read_as_typed(text.contains(", ") || text.contains("; "));
        (best.rows.len() <= most).then_some(best)
    }

    fn new(rows: Vec<Row>, delimiter: char) -> Self {
        let titles = rows.iter().position(|row| !row.could_be_title());
        let titles = titles.or(rows.iter().position(|row| !row.is_remark())).unwrap_or(0);
        let header = header_of_names(&rows).or(has_other_header(&rows[titles..]).then_some(titles));
        let mut layout = Self {
            rows,
            header: None,
            first: titles,
            roles: Vec::new(),
            delimiter,
            is_typed: false,
        };
        header.into_iter().for_each(|row| layout.set_header(row));
        layout
    }

    /// Tells the commas of a typed list from those of a table, and sets names apart from what follows them.
    fn read_as_typed(mut self, is_spaced: bool) -> Self {
        if self.header.is_some_and(|row| self.rows[row].width > 1 && self.width() > 1) {
            return self;
        }
        let mut body = self.rows.split_off(self.first);
        let has_commas = matches!(self.delimiter, ',' | ';');
        if has_commas && is_run_of_names(&body, is_spaced) {
            let each = |row: &Row| Vec::from_iter(items(row).map(|it| row.with_cells([it.into()])));
            body = body.iter().flat_map(each).collect();
        } else if self.delimiter == ',' && has_surnames_first(&body) {
            body = body
                .iter()
                .map(|row| row.with_cells([Vec::from_iter(row.filled()).join(", ")]))
                .collect();
        }
        self.is_typed = body.iter().all(|row| row.cells.len() == 1 || row.is_remark());
        if self.is_typed {
            body = parted(&body);
        }
        self.rows.extend(body);
        self
    }

    fn set_header(&mut self, row: usize) {
        self.roles = self.rows[row].cells.iter().map(|cell| Role::of(cell)).collect();
        (self.header, self.first) = (Some(row), row + 1);
    }

    fn known_headings(&self) -> usize {
        self.roles.iter().filter(|role| role.is_known()).count()
    }

    pub fn take_first_row_as_header(&mut self) {
        if self.header.is_none() && self.first < self.rows.len() {
            self.set_header(self.first);
        }
    }

    pub fn has_header(&self) -> bool {
        self.header.is_some()
    }

    pub fn preamble(&self) -> &[Row] {
        &self.rows[..self.header.unwrap_or(self.first)]
    }

    pub fn body(&self) -> &[Row] {
        &self.rows[self.first..]
    }

    pub fn width(&self) -> usize {
        self.body().iter().map(|row| row.cells.len()).fold(self.roles.len(), usize::max)
    }

    pub fn heading(&self, column: usize) -> &str {
        self.header.map_or("", |row| self.rows[row].cell(column))
    }

    pub fn role(&self, column: usize) -> Role {
        self.roles.get(column).copied().unwrap_or(Role::Unknown)
    }

    pub fn column(&mut self, name: &str) -> Option<usize> {
        let (name, wanted) = (name.trim(), words(name));
        let within = |row: &Row| {
            let exact = row.cells.iter().position(|cell| cell == name);
            exact.or_else(|| {
                row.cells.iter().position(|cell| !wanted.is_empty() && words(cell) == wanted)
            })
        };
        if let Some(column) = self.header.and_then(|row| within(&self.rows[row])) {
            return Some(column);
        }
        let place = match name.to_ascii_lowercase().as_bytes() {
            [letter @ b'a'..=b'z'] => Some(usize::from(letter - b'a') + 1),
            _ => name.parse().ok(),
        };
        if let Some(place) = place {
            return place.checked_sub(1).filter(|&column| column < self.width());
        }
        let mut rows =
            self.rows.iter().take(ROWS_TO_SEARCH).enumerate().filter(|_| !self.has_header());
        let (row, column) = rows.find_map(|(index, row)| Some((index, within(row)?)))?;
        self.set_header(row);
        Some(column)
    }

    pub fn check_quotes(&self) -> Result<(), ClassError> {
        let open = self.rows.iter().find(|row| row.has_open_quote);
        open.map_or(Ok(()), |row| Err(ClassError::OpenQuote(row.line)))
    }

    /// Whether a comma in or before this column may have pushed a part of the name into the next.
    pub fn is_shifted(&self, row: &Row, column: usize) -> bool {
        let is_wide =
            |row: &Row| self.header.is_some_and(|it| row.cells.len() > self.rows[it].width);
        let is_leading = (0..column).all(|before| self.role(before).is_name());
        self.delimiter == ','
            && !self.is_typed
            && is_wide(row)
            && (!is_leading
                || row.cell(column + 1).len() > 1 && names::looks_like_one(row.cell(column + 1)))
    }

    /// Whether a row is nobody, whichever column has the names.
    pub fn is_nobody(&self, row: &Row) -> bool {
        let header = self.header.map(|it| &self.rows[it]);
        row.is_remark() || header.is_some_and(|header| header.cells == row.cells)
    }
}

/// The first row that heads names, unless only titles part it from another that does: then it was
/// a title too, such as `Students` or `Name:,Mrs Hill`.
fn header_of_names(rows: &[Row]) -> Option<usize> {
    let (mut found, mut has_met_a_name) = (None, false);
    for (index, row) in rows.iter().enumerate().take(ROWS_TO_SEARCH) {
        let cells = row.filled().count();
        let is_title = row.could_be_title() || cells == 2 && rows::is_label(row.cell(0));
        let is_somebody = row.filled().any(names::is_familiar) && row.headings() == 0;
        if row.heads_names() && (cells > 1 || !has_met_a_name) {
            let is_better = |&it: &usize| rows[it].headings().min(2) > row.headings();
            found = found.filter(is_better).or(Some(index));
        } else if !is_title && (found.is_some() || is_somebody && cells > 1) {
            break;
        } else {
            // A name by itself above a table may be the teacher's.
            has_met_a_name |= !is_title && is_somebody;
        }
    }
    found
}

/// Whether the first row is of headings, though none is known to be of names: some are known, or
/// one stands above a column of numbers.
fn has_other_header(rows: &[Row]) -> bool {
    let [first, rest @ ..] = rows else { return false };
    let is_datum = |cell: &str| cell.contains(|it: char| it.is_numeric() || it == '@');
    let heads_data = |column| {
        let is_word = first.cell(column).contains(char::is_alphabetic);
        is_word
            && rest.len() > 1
            && rest.iter().all(|row| is_datum(row.cell(column)) || row.is_remark())
    };
    let is_known = |column| {
        let heading = first.cell(column);
        Role::of(heading).is_known()
            && names::rank(heading).is_none()
            && rest.iter().all(|row| row.cell(column) != heading)
    };
    first.filled().count() > 1
        && !first.filled().any(|cell| is_datum(cell) || names::is_familiar(cell))
        && (0..first.cells.len()).any(|column| is_known(column) || heads_data(column))
}

/// Three names or more on one line, or on lines that each run on into the next.
fn is_run_of_names(rows: &[Row], is_spaced: bool) -> bool {
    let cells = || rows.iter().flat_map(items);
    let is_small = |cell: &str| {
        names::could_be_one(cell)
            && !cell.contains(char::is_uppercase)
            && !cell.contains(' ')
            && names::rank(cell).is_none()
    };
    let are_names = cells().all(names::looks_like_one) || cells().all(is_small);
    let [earlier @ .., last] = rows else { return false };
    // A spreadsheet's rows end in a comma too, where their last cell is empty.
    let runs_on = earlier.iter().all(|row| row.width == row.cells.len() + 1 && row.cells.len() > 1);
    let has_more_children =
        rows.iter().flat_map(|row| row.filled().skip(1)).any(names::is_familiar);
    let is_table =
        earlier.iter().all(|row| row.width == last.width) && last.width == last.cells.len();
    let signs = [is_spaced, has_more_children, !is_table].into_iter().filter(|&it| it).count();
    are_names && cells().count() > 2 && (earlier.is_empty() || runs_on && signs > 1)
}

/// Its cells, of which the last may be two: `Una and Wim`.
fn items(row: &Row) -> impl Iterator<Item = &str> {
    let cells = row.filled().map(|cell| cell.trim_start_matches("and "));
    cells.flat_map(|cell| cell.split(" and ")).flat_map(|cell| cell.split(" & "))
}

/// Whether each comma is that of `Lee, Ann`, and not that of `Ann, Owls`.
fn has_surnames_first(rows: &[Row]) -> bool {
    let pairs = || rows.iter().filter(|row| row.cells.len() > 1 && !row.is_remark());
    let is_name = |row: &Row| row.cells.len() == 2 && row.filled().all(names::looks_like_one);
    let familiar = |column| pairs().filter(|row| names::is_familiar(row.cell(column))).count();
    pairs().all(is_name) && familiar(1) > familiar(0)
}

/// Each line as its name, and then what follows. A last number is a part of the name only where it
/// tells `Sam 1` from `Sam 2`.
fn parted(lines: &[Row]) -> Vec<Row> {
    let stem = |name: &str| {
        let (stem, last) = name.rsplit_once(' ')?;
        let is_level = names::rank(last).is_some() && last.starts_with(char::is_lowercase);
        (is_level || last.starts_with(char::is_numeric))
            .then(|| (stem.to_owned(), last.to_owned(), is_level))
    };
    let (mut seen, mut shared) = (BTreeSet::new(), BTreeSet::new());
    for (stem, ..) in lines.iter().filter_map(|row| stem(row.cell(0))) {
        shared.extend(seen.replace(stem));
    }
    let part = |row: &Row| {
        let (name, rest) = names::split(row.cell(0));
        match stem(&name).filter(|(stem, _, is_level)| *is_level || !shared.contains(stem)) {
            _ if row.is_remark() || name.is_empty() => row.clone(),
            Some((stem, last, _)) => {
                row.with_cells([stem, [last, rest].join(" ").trim().to_owned()])
            }
            None => row.with_cells([name, rest]),
        }
    };
    lines.iter().map(part).collect()
}
