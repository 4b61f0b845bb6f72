//! The class list, and what the page tells the teacher of it.

use hedgerow_formats::book::{ClassError, ClassList, Pupil};
use serde::{Deserialize, Serialize};

use crate::wording::{self, words};

/// For a group whose name says nothing of it, until the teacher chooses.
const MIDDLING: f64 = 3.0;
const MOST_ROWS_SHOWN: usize = 60;

#[derive(Deserialize)]
pub struct List {
    text: String,
    /// What the teacher chose, perhaps for an earlier list.
    columns: Option<Columns>,
    levels: Vec<(String, f64)>,
}

#[derive(Clone, Default, Deserialize, Serialize)]
#[serde(rename_all = "camelCase")]
struct Columns {
    /// The first row of the list that they are of. In another, the same column may be private.
    of: Vec<String>,
    takes_headings: bool,
    names: Vec<usize>,
    group: Option<usize>,
}

#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Roll {
    #[serde(skip)]
    pub pupils: Vec<Pupil>,
    headings: Vec<String>,
    rows: Vec<Vec<String>>,
    rows_not_shown: usize,
    columns: Columns,
    names: Vec<String>,
    levels: Vec<(String, f64)>,
    notes: Vec<String>,
    /// Why it has no pupils. The table is still shown, since a tap may mend that.
    complaint: Option<String>,
}

impl Roll {
    pub fn read(list: &List) -> Self {
        let mut roll = Self::default();
        roll.complaint = roll.fill(list).err().map(|error| wording::of_class(&error));
        roll
    }

    fn fill(&mut self, List { text, columns, levels }: &List) -> Result<(), ClassError> {
        let mut list = ClassList::read(text.as_bytes())?;
        let mut of = Vec::from_iter(list.headings().into_iter().map(str::to_owned));
        if of.iter().all(String::is_empty) {
            of = list.rows().next().unwrap_or_default().to_vec();
        }
        let chosen = columns.clone().filter(|chosen| chosen.of == of);
        if chosen.as_ref().is_some_and(|chosen| chosen.takes_headings) {
            list.take_first_row_as_headings();
        }
        self.headings = list.headings().into_iter().map(str::to_owned).collect();
        self.rows = list.rows().take(MOST_ROWS_SHOWN).map(<[_]>::to_vec).collect();
        self.rows_not_shown = list.rows().len() - self.rows.len();
        match chosen {
            Some(chosen) => self.columns = chosen,
            None => {
                let (names, group) = (list.names(), list.groups());
                (self.columns.of, self.columns.group) = (of, *group.as_ref().unwrap_or(&None));
                self.columns.names = names?;
                self.notes.extend(group.err().as_ref().map(wording::of_class));
            }
        }
        // An edit further down may have taken a chosen column away.
        self.columns.names.retain(|&column| column < self.headings.len());
        self.columns.group.take_if(|column| *column >= self.headings.len());
        if self.columns.names.is_empty() {
            return Err(ClassError::UnclearNames);
        }

        let class = list.class(&self.columns.names, self.columns.group)?;
        let mut groups = class.groups(levels, None);
        let mut unranked = Vec::new();
        for group in &mut groups {
            unranked.extend(group.difficulty.is_none().then(|| group.name.clone()));
            self.levels.push((group.name.clone(), *group.difficulty.get_or_insert(MIDDLING)));
        }
        self.pupils = class.pupils(&groups)?;
        self.names = self.pupils.iter().map(|pupil| pupil.name.clone()).collect();
        let lines = Vec::from_iter(class.shortened_lines.iter().map(u64::to_string));
        let notes = [
            wording::listed(&unranked).map(|groups| words().print_unranked_groups(&groups)),
            wording::listed(&class.unused_rows).map(|rows| words().print_unused_rows(&rows)),
            wording::listed(&lines).map(|lines| words().print_shortened_lines(&lines)),
        ];
        self.notes.extend(notes.into_iter().flatten());
        Ok(())
    }
}
