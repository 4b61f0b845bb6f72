//! Which columns are known to hold names and groups, and what each row has in them.

use super::error::ClassError;
use super::headings::{Part, Role, Scale};
use super::layout::Layout;
use super::levels;
use super::names;
use super::rows::{self, Row};
use super::vocabulary::{GIVEN, SCHOOL_YEARS, words};

const LAST_LATIN: char = '\u{24f}';

/// The rows that may be children, to be read by column.
struct Survey<'a> {
    layout: &'a Layout,
    rows: Vec<&'a Row>,
}

/// By their headings, or else by what they hold.
pub(super) fn names(layout: &Layout) -> Result<Vec<usize>, ClassError> {
    let survey = Survey::of(layout);
    let columns = Vec::from_iter(0..layout.width());
    if !columns.iter().any(|&column| survey.names(column).any(|it| names::could_be_one(&it))) {
        return Err(ClassError::NoNames);
    }
    let known = match columns.iter().any(|&column| layout.role(column).is_name()) {
        _ if layout.is_typed => Some(vec![0]),
        true => survey.headed_names(&columns),
        false => survey.evident_names(&columns).map(|column| vec![column]),
    };
    known.ok_or(ClassError::UnclearNames)
}

pub(super) fn groups(layout: &Layout) -> Result<Option<(usize, Scale)>, ClassError> {
    let survey = Survey::of(layout);
    if has_bare_levels(layout) && could_be_ages(survey.cells(1)) {
        return Err(ClassError::UnclearGroups);
    }
    let width = layout.width();
    let is_export = (0..width).any(|column| layout.role(column) == Role::Record);
    let offer = |column| {
        let cells = || survey.cells(column);
        let (scale, rank) = match layout.role(column) {
            _ if cells().next().is_none() => return None,
            Role::Group { .. } if cells().all(is_school_year) => return None,
            // Among a school's records, this is the year.
            Role::Group { .. } if is_export && words(layout.heading(column)) == ["stufe"] => {
                return None;
            }
            Role::Group { scale, rank } => (scale, rank),
            _ if !layout.heading(column).is_empty() || layout.is_typed && column == 0 => {
                return None;
            }
            _ if cells().all(|cell| names::rank(cell).is_some()) => (Scale::Order, 0),
            // Among other columns, such a number is as likely an age.
            _ if has_bare_levels(layout) && column == 1 => (Scale::Level, 0),
            _ => return None,
        };
        Some((rank, column, scale))
    };
    let mut offers = Vec::from_iter((0..width).filter_map(offer));
    offers.sort_by_key(|&(rank, ..)| rank);
    match offers[..] {
        [.., (rival, ..), (best, ..)] if rival == best => Err(ClassError::UnclearGroups),
        [.., (_, column, scale)] => Ok(Some((column, scale))),
        [] => Ok(None),
    }
}

/// Whether it has lines like `Zoë,4`, under no heading.
pub(super) fn has_bare_levels(layout: &Layout) -> bool {
    layout.width() == 2
        && !layout.is_typed
        && layout.heading(1).is_empty()
        && Survey::of(layout).cells(1).all(|cell| levels::as_difficulty(cell).is_some())
}

/// One class has one school year, and ages of five or more that lie close together.
fn could_be_ages<'a>(cells: impl Iterator<Item = &'a str>) -> bool {
    let mut numbers = Vec::from_iter(cells.filter_map(levels::as_difficulty));
    numbers.sort_by(f64::total_cmp);
    match numbers[..] {
        [least, .., most] => least == most || least >= 5.0 && most - least <= 3.0,
        [only] => only >= 5.0,
        [] => false,
    }
}

/// `Year 3`, `CE2`, `3º`, or a class such as `3B`.
fn is_school_year(label: &str) -> bool {
    let words = words(label);
    let is_number = |word: &str| word.parse::<u8>().is_ok();
    let is_letter = |word: &str| word.len() == 1 && !is_number(word);
    let is_class = matches!(&words[..], [year, letter] if is_number(year) && is_letter(letter));
    is_class || label.contains(['º', '°', 'ª']) || SCHOOL_YEARS.has_any(&words)
}

impl<'a> Survey<'a> {
    fn of(layout: &'a Layout) -> Self {
        Self { layout, rows: layout.body().iter().filter(|row| !layout.is_nobody(row)).collect() }
    }

    fn cells(&self, column: usize) -> impl Iterator<Item = &'a str> {
        self.rows.iter().map(move |row| row.cell(column)).filter(|cell| !names::is_void(cell))
    }

    fn names(&self, column: usize) -> impl Iterator<Item = String> {
        self.cells(column).map(|cell| names::split(cell).0)
    }

    fn is_mostly(&self, column: usize, test: impl Fn(&str) -> bool) -> bool {
        2 * self.names(column).filter(|name| test(name)).count() > self.cells(column).count()
    }

    fn headed_names(&self, columns: &[usize]) -> Option<Vec<usize>> {
        // Some(None) if no column is that part, and None if two are.
        let sole = |wanted: Part| {
            let is_wanted = |&column: &usize| {
                matches!(self.layout.role(column), Role::Name { part, .. } if part == wanted)
                    && self.is_mostly(column, names::could_be_one)
            };
            let mut found = Vec::from_iter(columns.iter().copied().filter(is_wanted));
            let is_preferred = |&it: &usize| self.is_preferred(it);
            if found.iter().any(is_preferred) {
                found.retain(is_preferred);
            }
            (found.len() < 2).then(|| found.pop())
        };
        let (whole, rest) = (sole(Part::Whole)?, sole(Part::Rest)?);
        let (given, family) = (sole(Part::Given)?, sole(Part::Family)?);
        let is_full = |column| self.is_mostly(column, |name| name.contains(' '));
        let mut parts = match (given, family, rest, whole) {
            (Some(given), Some(family), ..) => vec![given, family],
            (_, _, Some(rest), Some(whole)) if !is_full(whole) && is_full(rest) => vec![rest],
            (_, Some(family), None, Some(whole)) if !is_full(whole) => vec![whole, family],
            (.., Some(whole)) if self.is_mostly(whole, names::looks_like_one) => vec![whole],
            (Some(given), None, Some(rest), _) if self.is_nickname(given, is_full(rest)) => {
                vec![rest]
            }
            (Some(given), _, Some(rest), _) => vec![given, rest],
            (_, Some(family), Some(rest), _) => vec![rest, family],
            _ => vec![rest.or(given).or(whole).or(family)?],
        };
        if family.is_some_and(|family| parts.contains(&family)) {
            parts.extend(sole(Part::SecondFamily)?);
        }
        // Beside the child's whole name, another may be a parent's.
        let others = [whole, rest].into_iter().flatten().filter(|it| !parts.contains(it));
        let mut others = others.filter(|&it| self.is_mostly(it, names::looks_like_one));
        others.all(|other| self.agree(other, &parts)).then_some(parts)
    }

    fn is_preferred(&self, column: usize) -> bool {
        matches!(self.layout.role(column), Role::Name { is_preferred: true, .. })
    }

    /// Whether a given name stands in for the column `Name`, rather than going before it.
    fn is_nickname(&self, given: usize, is_name_full: bool) -> bool {
        let is_said_to_be_given = GIVEN.has_any(&words(self.layout.heading(given)));
        self.is_preferred(given) && (is_name_full || !is_said_to_be_given)
    }

    /// Whether in most rows a column shares a word with the first of these.
    fn agree(&self, column: usize, parts: &[usize]) -> bool {
        let shares = |row: &&&Row| {
            let own = words(row.cell(column));
            words(row.cell(parts[0])).iter().any(|word| own.contains(word))
        };
        2 * self.rows.iter().filter(shares).count() >= self.rows.len()
    }

    /// The one column that holds names, where no heading says so.
    fn evident_names(&self, columns: &[usize]) -> Option<usize> {
        let holding = |test: fn(&str) -> bool| {
            let is_worded = |column| {
                self.is_mostly(column, |name| test(name) && (name.len() > 1 || column == 0))
            };
            Vec::from_iter(
                columns
                    .iter()
                    .copied()
                    .filter(|&it| !self.layout.role(it).is_known() && is_worded(it)),
            )
        };
        let mut likely = holding(names::looks_like_one);
        if likely.is_empty() {
            likely = holding(names::could_be_one);
        }
        let is_familiar = |column| self.names(column).any(|name| names::is_familiar(&name));
        let is_complete = |column| 2 * self.cells(column).count() > self.rows.len();
        let is_first = |column| {
            (0..column).all(|before| self.cells(before).all(|it| it.contains(char::is_numeric)))
        };
        let column = match likely[..] {
            [column] if is_familiar(column) => column,
            [column] if is_first(column) && !self.layout.has_header() => column,
            // Nothing is known of the headings or the names of another script.
            [0] if self.layout.heading(0).starts_with(|it| it > LAST_LATIN) => 0,
            // Whole names, beside words that are nobody's.
            [column, ref others @ ..]
                if is_familiar(column)
                    && self.names(column).all(|name| name.contains(' '))
                    && !others.iter().any(|&other| is_familiar(other)) =>
            {
                column
            }
            _ => return None,
        };
        is_complete(column).then_some(column)
    }
}

/// The name in these columns of a row, and whether something beside it was left off. None if the
/// row is nobody. No child is passed over: a row that may be one and has no name is refused.
pub(super) fn name_in(
    layout: &Layout,
    row: &Row,
    columns: &[usize],
    has_group: bool,
) -> Result<Option<(String, bool)>, ClassError> {
    let is_unnamed = columns.iter().all(|&column| names::is_void(row.cell(column)));
    let is_labelled =
        row.filled().any(|it| !names::is_void(it) && it.contains(char::is_alphabetic));
    if layout.is_nobody(row) && (is_labelled || !is_unnamed || row.filled().all(names::is_void)) {
        return Ok(None);
    }
    if layout.has_header() && row.heads_names() && row.headings() > 1 {
        return Err(ClassError::SecondTable(row.line));
    }
    if columns.last().is_some_and(|&last| layout.is_shifted(row, last)) {
        return Err(ClassError::TooManyCells(row.line));
    }
    let (mut parts, mut is_shortened) = (Vec::new(), false);
    for cell in columns.iter().map(|&column| cell_or_stand_in(layout, row, column)) {
        let (name, rest) = names::split(cell);
        is_shortened |= !rest.is_empty();
        if names::could_be_one(&name) {
            parts.push(name);
        } else if cell.contains(char::is_alphanumeric) {
            // A line by itself in a table is a footer.
            let is_footer =
                row.filled().count() == 1 && !layout.is_typed && !names::is_familiar(cell);
            let fault = ClassError::NotAName { line: row.line, text: cell.to_owned() };
            return if is_footer { Ok(None) } else { Err(fault) };
        }
    }
    let is_data = |cell: &str| !names::is_void(cell) && cell.parse::<f64>().is_err();
    match &parts[..] {
        [] if has_group || row.cells.len() > 1 && row.filled().any(is_data) => {
            Err(ClassError::Nameless(row.line))
        }
        [] => Ok(None),
        [name, ..] if rows::is_label(name) => Ok(None),
        _ => Ok(Some((names::joined(&parts), is_shortened))),
    }
}

/// A child who has no preferred name goes by the legal one.
fn cell_or_stand_in<'a>(layout: &Layout, row: &'a Row, column: usize) -> &'a str {
    let (own, role) = (row.cell(column), layout.role(column));
    let Role::Name { part, is_preferred: true } = role else { return own };
    let legal = (0..row.cells.len())
        .find(|&it| layout.role(it) == Role::Name { part, is_preferred: false });
    legal.filter(|_| names::is_void(own)).map_or(own, |legal| row.cell(legal))
}
