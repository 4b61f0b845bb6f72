//! The flags that give a book its pupils.

use std::path::PathBuf;

use anyhow::{Context, Result, anyhow, bail};
use hedgerow_formats::book::{ClassError, ClassList, Group, Pupil};

use crate::{input, output};

/// A note lists no more than this.
const MOST_LISTED: usize = 40;

#[derive(clap::Args)]
#[command(next_help_heading = "For a class")]
pub struct ClassArgs {
    /// A list of names, or a table with their groups or difficulties: each heads a maze of its own
    #[arg(long, value_name = "FILE", conflicts_with = "count")]
    pub names: Option<PathBuf>,

    /// The column of names: its heading, number or letter. Several, as in 2,1, make up one name
    #[arg(long, value_name = "COLUMN", requires = "names")]
    name_column: Vec<String>,

    /// The column that sets the difficulty, or none
    #[arg(long, value_name = "COLUMN", requires = "names")]
    group_column: Option<String>,

    /// The difficulty of each group in the list, as in red=2,blue=4
    #[arg(long, value_name = "LIST", value_delimiter = ',', value_parser = group, requires = "names")]
    groups: Vec<(String, f64)>,
}

impl ClassArgs {
    /// Groups are spread over `range`.
    pub fn pupils(&self, range: Option<(f64, f64)>) -> Result<Vec<Pupil>> {
        let Some(path) = &self.names else { return Ok(Vec::new()) };
        let mut list =
            ClassList::read(&input::read_bytes(path)?).with_context(|| input::name(path))?;
        let pupils = self.take(&mut list, range).map_err(|error| in_flags(error, &list));
        pupils.with_context(|| input::name(path))
    }

    fn take(&self, list: &mut ClassList, range: Option<(f64, f64)>) -> Result<Vec<Pupil>> {
        let (names, group) = self.columns(list)?;
        let class = list.class(&names, group)?;
        let groups = class.groups(&self.groups, range);
        for (given, _) in &self.groups {
            if !groups.iter().any(|it| it.name.to_lowercase() == given.to_lowercase()) {
                let advice =
                    if group.is_none() { "; give its column with --group-column" } else { "" };
                bail!("the list has no group called {given:.40}{advice}");
            }
        }
        let pupils = class.pupils(&groups)?;

        let is_unused = |&column: &usize| {
            let is_filled = |row: &[String]| row.get(column).is_some_and(|cell| !cell.is_empty());
            !names.contains(&column) && group != Some(column) && list.rows().any(is_filled)
        };
        let headings = list.headings();
        let heading = |column: usize| match headings[column] {
            "" => (column + 1).to_string(),
            heading => heading.to_owned(),
        };
        let level = |Group { name, difficulty }: &Group| {
            let name = if name.is_empty() { "(none)" } else { name };
            format!("{name}={:.1}", difficulty.unwrap_or_default())
        };
        note("columns not used", (0..headings.len()).filter(is_unused).map(heading), "");
        note("rows not used", class.unused_rows.iter().map(|row| format!("{row:.60}")), "");
        let lines = class.shortened_lines.iter().map(u64::to_string);
        note("only the name is printed from these lines", lines, "");
        note("difficulties", groups.iter().map(level), "; --groups changes them");
        Ok(pupils)
    }

    fn columns(&self, list: &mut ClassList) -> Result<(Vec<usize>, Option<usize>), ClassError> {
        let mut names = Vec::new();
        for given in &self.name_column {
            // A heading may have a comma in it.
            match list.column(given) {
                Ok(column) => names.push(column),
                Err(_) => {
                    let each = given.split([',', '+']).map(|part| list.column(part));
                    names.extend(each.collect::<Result<Vec<_>, _>>()?);
                }
            }
        }
        let group = match self.group_column.as_deref() {
            Some(none) if none.eq_ignore_ascii_case("none") => Some(None),
            Some(given) => Some(Some(list.column(given)?)),
            None => None,
        };
        if names.is_empty() {
            names = list.names()?;
        }
        Ok((names, group.map_or_else(|| list.groups(), Ok)?))
    }
}

fn note(subject: &str, items: impl Iterator<Item = String>, advice: &str) {
    let items = listed(items);
    if !items.is_empty() {
        output::note(&format!("{subject}: {items}{advice}"));
    }
}

fn listed(mut items: impl Iterator<Item = String>) -> String {
    let mut shown = Vec::from_iter(items.by_ref().take(MOST_LISTED));
    if let more @ 1.. = items.count() {
        shown.push(format!("and {more} more"));
    }
    shown.join(", ")
}

fn in_flags(error: anyhow::Error, list: &ClassList) -> anyhow::Error {
    let advice = match error.downcast_ref() {
        Some(ClassError::UnrankedGroups(_)) => {
            return anyhow!(
                "{error}; give each a difficulty, as in --groups red=2,blue=4, or add --group-column none"
            );
        }
        Some(ClassError::UnclearNames) => "give it as in --name-column 1, or 1,2 for a name in two",
        Some(ClassError::UnclearGroups) => "give it with --group-column, or give none",
        Some(ClassError::NoSuchColumn(_)) => "give a heading or a number",
        _ => return error,
    };
    let column = |(column, heading): (usize, &str)| {
        let sample = list.rows().filter_map(|row| row.get(column)).find(|cell| !cell.is_empty());
        let shown = if heading.is_empty() { sample.map_or("", String::as_str) } else { heading };
        format!("{} ({shown:.30})", column + 1)
    };
    let columns = listed(list.headings().into_iter().enumerate().map(column));
    anyhow!("{error}; {advice}. The columns are {columns}")
}

fn group(text: &str) -> Result<(String, f64), &'static str> {
    let parse = || {
        let (name, number) = text.rsplit_once('=')?;
        let difficulty = number.trim().parse().ok().filter(|it| (1.0..=10.0).contains(it))?;
        Some((name.trim().to_owned(), difficulty))
    };
    parse().ok_or("expected a group and a difficulty from 1 to 10, as in red=2")
}
