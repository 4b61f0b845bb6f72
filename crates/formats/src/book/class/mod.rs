//! A class list, as a teacher types it or a school's records export it.
//!
//! Such a list holds much that is private. A cell is printed only if its column is known to hold
//! names, and then only as far as it is a name.

mod error;
mod headings;
mod layout;
mod levels;
mod names;
mod rows;
mod survey;
mod vocabulary;

pub use error::ClassError;
pub use levels::Group;

use super::description::{MOST_MAZES_A_PAGE, MOST_PAGES};
use super::pupil::Pupil;
use headings::{Role, Scale};
use layout::Layout;
use rows::Row;

const MOST_BYTES: usize = 4 << 20;
const MOST_COLUMNS: usize = 500;
const MOST_PUPILS: usize = MOST_PAGES * MOST_MAZES_A_PAGE;
/// Room for headings, titles and sums.
const MOST_ROWS: usize = MOST_PUPILS + 1000;

/// A class list as a table, before anything in it is taken for a name.
///
/// ```
/// use hedgerow_formats::book::{Book, ClassList};
///
/// let list = ClassList::read(b"Learner,DOB,Group\nAnn Lee,2018-03-04,hard\n")?;
/// let class = list.class(&list.names()?, list.groups()?)?;
/// let mut book = Book::new("Mazes");
/// book.pupils = class.pupils(&class.groups(&[], None))?;
/// assert_eq!((&*book.pupils[0].name, book.pupils[0].difficulty), ("Ann Lee", Some(4.0)));
/// # Ok::<(), hedgerow_formats::book::ClassError>(())
/// ```
#[derive(Debug)]
pub struct ClassList(Layout);

/// The children in a [`ClassList`].
#[derive(Debug)]
pub struct Class {
    /// Each name, and its group or nothing.
    children: Vec<(String, String)>,
    scale: Scale,
    /// The rows that are nobody, such as titles and sums.
    pub unused_rows: Vec<String>,
    /// The lines on which something that is no name stood beside one.
    pub shortened_lines: Vec<u64>,
}

impl ClassList {
    /// Reads UTF-8 or UTF-16: a name on each line, names with commas between, or a table.
    pub fn read(bytes: &[u8]) -> Result<Self, ClassError> {
        if bytes.len() > MOST_BYTES {
            return Err(ClassError::TooManyBytes { limit: MOST_BYTES });
        }
        let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
        if is_malformed || text.contains('\0') {
            return Err(ClassError::NotText);
        }
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        match Layout::of(&text, MOST_ROWS) {
            None => Err(ClassError::TooManyPupils { limit: MOST_PUPILS }),
            Some(layout) if layout.width() > MOST_COLUMNS => {
                Err(ClassError::TooManyColumns { limit: MOST_COLUMNS })
            }
            Some(layout) => Ok(Self(layout)),
        }
    }

    /// A heading for each column. It is empty if the column has none.
    pub fn headings(&self) -> Vec<&str> {
        (0..self.0.width()).map(|column| self.0.heading(column)).collect()
    }

    /// The cells of each row below the headings, without the empty ones at its end.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = &[String]> {
        self.0.body().iter().map(|row| &row.cells[..])
    }

    /// Takes the first row for headings, if none were recognised.
    pub fn take_first_row_as_headings(&mut self) {
        self.0.take_first_row_as_header();
    }

    /// The column with this heading, or else of this number from 1, or of this letter. A heading that
    /// was not recognised makes its row that of the headings.
    pub fn column(&mut self, name: &str) -> Result<usize, ClassError> {
        self.0.column(name).ok_or_else(|| ClassError::NoSuchColumn(name.to_owned()))
    }

    /// The columns that are known to make up a name, in the order in which it is printed.
    pub fn names(&self) -> Result<Vec<usize>, ClassError> {
        self.0.check_quotes()?;
        survey::names(&self.0)
    }

    /// The column that is known to set the difficulty, if there is one.
    pub fn groups(&self) -> Result<Option<usize>, ClassError> {
        Ok(survey::groups(&self.0)?.map(|(column, _)| column))
    }

    /// The children, whose names and groups are in these columns, counted from 0.
    pub fn class(&self, names: &[usize], groups: Option<usize>) -> Result<Class, ClassError> {
        let layout = &self.0;
        layout.check_quotes()?;
        let scale = match (groups.map(|column| layout.role(column)), survey::groups(layout)) {
            (Some(Role::Group { scale, .. }), _) => scale,
            _ if groups == Some(1) && survey::has_bare_levels(layout) => Scale::Level,
            (_, Ok(Some((column, scale)))) if groups == Some(column) => scale,
            _ => Scale::Order,
        };
        let mut class = Class {
            children: Vec::new(),
            scale,
            unused_rows: layout.preamble().iter().map(Row::text).collect(),
            shortened_lines: Vec::new(),
        };
        for row in layout.body() {
            let group = groups.map(|column| row.cell(column)).filter(|it| !names::is_void(it));
            match survey::name_in(layout, row, names, group.is_some())? {
                Some((name, is_shortened)) => {
                    class.children.push((name, group.unwrap_or_default().to_owned()));
                    class.shortened_lines.extend(is_shortened.then_some(row.line));
                }
                None => class.unused_rows.push(row.text()),
            }
        }
        class.unused_rows.retain(|row| row.contains(char::is_alphanumeric));
        match class.children.len() {
            0 => Err(ClassError::NoNames),
            1..=MOST_PUPILS => Ok(class),
            _ => Err(ClassError::TooManyPupils { limit: MOST_PUPILS }),
        }
    }
}

impl Class {
    /// Each group, from the easiest. It has the difficulty that is `given` for it, or else the one
    /// that its name tells, if it does, within `range` or the usual one. Children with no group, among
    /// others who have one, are a group with no name.
    pub fn groups(&self, given: &[(String, f64)], range: Option<(f64, f64)>) -> Vec<Group> {
        levels::rank(
            self.children.iter().map(|(_, group)| group.as_str()),
            self.scale,
            given,
            range,
        )
    }

    /// The children, each at the difficulty of their group. It fails if a group has none.
    pub fn pupils(&self, groups: &[Group]) -> Result<Vec<Pupil>, ClassError> {
        levels::assign(&self.children, self.scale, groups)
    }
}
