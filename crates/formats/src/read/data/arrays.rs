//! An array of rows in Python, numpy, MATLAB, C, Java or JavaScript, with any program round it.

use super::cause::DataCause;
use super::matrix;
use crate::read::aside::{self, Clues};
use crate::read::source::Line;
use crate::read::symbol;
use crate::read::text::sheet::{self, Row};
use crate::read::text::table::Table;
use crate::read::verdict::{Proposal, Verdict, judge};
use crate::{ReadError, ReadOptions};

const MOST_DEPTH: usize = 64;

/// What has been met since a bracket opened.
#[derive(Default)]
struct Group {
    /// A call or an index is no row, though it may have an array in it.
    is_literal: bool,
    is_square: bool,
    /// Semicolons end its rows, as in MATLAB.
    is_cut: bool,
    line: usize,
    values: Vec<char>,
    /// Its items as rows, if they are all strings.
    strings: Vec<Row>,
    rows: Vec<Row>,
    /// The first value that is no tile.
    fault: Option<ReadError>,
}

struct Array {
    rows: Vec<Row>,
    fault: Option<ReadError>,
}

/// `None` if there is no array that is like a maze.
pub(in crate::read) fn read(lines: &[Line], options: &ReadOptions) -> Option<Verdict> {
    let mut scanner = Scanner::default();
    lines.iter().for_each(|line| scanner.scan(line));
    if let Some(open) = scanner.open.iter().find(|group| is_large(&group.rows)) {
        return Some(Err(ReadError::damaged(DataCause::Unclosed).at_line(open.line)));
    }
    let mut arrays = scanner.arrays;
    if !arrays.iter().any(|it| is_large(&it.rows)) {
        let runs = scanner.lists.chunk_by(|above, below| above.line + 1 == below.line);
        let runs = runs.filter(|rows| is_large(rows));
        arrays.extend(runs.map(|rows| Array { rows: rows.to_vec(), fault: None }));
    }
    arrays.sort_by_key(|it| std::cmp::Reverse(it.rows.len() * it.rows[0].symbols.len()));
    // A list of steps or of places is two wide, and is a maze only if it is all that there is.
    let filled = lines.iter().filter(|line| !line.is_blank()).count();
    let is_whole_file = |rows: &[Row]| rows[rows.len() - 1].line - rows[0].line + 3 >= filled;
    let has_large = arrays.iter().any(|it| is_large(&it.rows));
    arrays.retain(|it| is_large(&it.rows) || !has_large && is_whole_file(&it.rows));
    if arrays.iter().any(|it| matrix::is_varied(&it.rows)) {
        arrays.retain(|it| matrix::is_varied(&it.rows));
    }
    arrays.truncate(16);
    let size = |array: &Array| array.rows.len() * array.rows[0].symbols.len();
    // A smaller array that is no maze is a table of something else. The largest cannot be.
    let propose = |array: &Array| match read_array(array, lines, options) {
        verdict if size(array) < size(&arrays[0]) => Proposal::tentative(verdict),
        verdict => verdict.into(),
    };
    let last = arrays.iter().map(|it| it.rows[0].line).max()?;
    judge(arrays.iter().map(propose), |_, _| sheet::second_maze(last))
}

fn read_array(array: &Array, lines: &[Line], options: &ReadOptions) -> Verdict {
    let (first, last) = (array.rows[0].line, array.rows[array.rows.len() - 1].line);
    let name = name_at(lines, first);
    aside::check_unchanged(lines, Some((name.unwrap_or_default(), &array.rows)))?;
    if let Some(line) = lines.iter().skip(last - 1).take(2).find(|it| is_turned(it.text)) {
        return Err(ReadError::unclear(DataCause::Changed).at_line(line.number));
    }
    let (stated, with_ends) = aside::assigned(lines, name, options)?;
    let reading = Table::of(array.rows.clone(), array.fault.clone())
        .read(|it| stated.or_else(Clues::of(options), |clues| matrix::read(&it.rows, clues)))?;
    let is_bracket = |line: &Line| line.text.trim().chars().all(|c| "[]{}();,".contains(c));
    aside::set_aside(reading, lines.iter().filter(|it| !is_bracket(it)), first..=last, &with_ends)
}

/// The variable that is given the array whose first row is on this line.
fn name_at<'a>(lines: &[Line<'a>], first: usize) -> Option<&'a str> {
    let (target, _) = lines[..first].iter().rev().take(3).find_map(|it| it.text.split_once('='))?;
    let is_name = |c: char| c.is_alphanumeric() || c == '_';
    let target = target.split(':').next()?.trim_end();
    let target = if target.ends_with(']') { target.split('[').next()? } else { target };
    target.rsplit(|c| !is_name(c)).find(|it| !it.is_empty())
}

/// Whether a line closes an array and then transposes, flips or cuts it.
fn is_turned(text: &str) -> bool {
    let text = text.trim_end().trim_end_matches(';');
    ["]).T", "]'", "::-1]", "].reverse()", "]).transpose()"].iter().any(|it| text.ends_with(it))
}

fn is_large(rows: &[Row]) -> bool {
    rows.len() >= 3 && rows[0].symbols.len() >= 3
}

#[derive(Default)]
struct Scanner {
    open: Vec<Group>,
    arrays: Vec<Array>,
    /// Lists of tiles that are in no other list, as when each row is printed or appended.
    lists: Vec<Row>,
    is_in_comment: bool,
}

impl Scanner {
    fn scan(&mut self, line: &Line) {
        // Most files are no programs, and some of them are vast.
        if self.open.is_empty() && !self.is_in_comment && !line.text.contains(['[', '{', '(', '/'])
        {
            return;
        }
        let (mut rest, mut follows_name) = (line.text, false);
        while let Some(first) = rest.chars().next() {
            let after = &rest[first.len_utf8()..];
            let ends_value = |rest: &str| rest.trim_start().starts_with([',', ']', '}', ')']);
            rest = match first {
                _ if self.is_in_comment || rest.starts_with("/*") => {
                    let end = rest.split_once("*/");
                    self.is_in_comment = end.is_none();
                    end.map_or("", |(_, rest)| rest)
                }
                '#' if !ends_value(after) => "",
                '/' if after.starts_with('/') => "",
                '[' | '{' | '(' if self.open.len() < MOST_DEPTH => {
                    let is_literal = !follows_name || first == '{';
                    let (is_square, line) = (first == '[', line.number);
                    self.open.push(Group { is_literal, is_square, line, ..Group::default() });
                    after
                }
                ';' if let Some(group) = self.open.last_mut().filter(|it| it.is_square) => {
                    group.cut_row(line.number);
                    after
                }
                ']' | '}' | ')' => {
                    self.close(line.number);
                    after
                }
                '"' | '\'' | '`' => {
                    let (string, after) = after.split_once(first).unwrap_or((after, ""));
                    if let Some(group) = self.open.last_mut() {
                        group.strings.push(Row::as_seen(line.number, string));
                        group.add(string, line.number);
                    }
                    after
                }
                _ if is_punctuation(first) => after,
                _ => {
                    let (word, after) =
                        rest.split_at(rest.find(is_punctuation).unwrap_or(rest.len()));
                    // Such as `new int[]` or `vec!`, before a row.
                    let leads_in = word == "new" || after.starts_with(['[', '{', '(']);
                    if let Some(group) = self.open.last_mut().filter(|_| !leads_in) {
                        group.add(word, line.number);
                    }
                    follows_name = !word.ends_with('!');
                    rest = after;
                    continue;
                }
            };
            follows_name = first == ']';
        }
    }

    fn close(&mut self, line: usize) {
        let Some(mut group) = self.open.pop() else { return };
        if group.is_cut {
            group.cut_row(line);
        }
        let is_strings = group.strings.len() == group.values.len()
            && group.strings.iter().any(|it| it.symbols.len() > 2)
            && (group.fault.is_some()
                || group.strings.iter().all(|it| it.symbols.iter().all(char::is_ascii_digit)));
        if !group.rows.is_empty() {
            if !group.values.is_empty() {
                let stray = ReadError::damaged(DataCause::NotOnlyRows);
                group.fault.get_or_insert(stray.at_line(group.line));
                group.rows[0].symbols.push(char::REPLACEMENT_CHARACTER);
            }
            self.arrays.push(Array { rows: group.rows, fault: group.fault });
        } else if is_strings && group.strings.len() > 1 {
            self.arrays.push(Array { rows: group.strings, fault: None });
        } else if let (false, [row], Some(parent)) =
            (group.is_literal || !is_strings, &group.strings[..], self.open.last_mut())
        {
            // Such as `list("#S E#")`.
            parent.rows.push(row.clone());
        } else if group.is_literal && !group.values.is_empty() {
            let row = Row { line: group.line, symbols: group.values };
            // Such as a colour.
            let is_other =
                row.symbols.iter().any(|&it| symbol::number(it).is_some_and(|it| it > 15));
            if group.fault.is_none() && !is_other && !self.open.iter().any(|outer| outer.is_literal)
            {
                self.lists.push(row.clone());
            }
            if let Some(parent) = self.open.last_mut() {
                parent.rows.push(row);
                parent.fault = parent.fault.take().or(group.fault);
            }
        }
    }
}

fn is_punctuation(symbol: char) -> bool {
    symbol.is_whitespace() || ",;[]{}()\"'`".contains(symbol)
}

impl Group {
    fn add(&mut self, value: &str, line: usize) {
        self.values.push(Table::symbol(value, self.values.len(), line, &mut self.fault));
    }

    /// Fewer values before a semicolon are a type or a repeat, as in Rust's `[0; 5]`.
    fn cut_row(&mut self, line: usize) {
        if self.values.len() > 2 || self.is_cut && !self.values.is_empty() {
            self.rows.push(Row { line, symbols: std::mem::take(&mut self.values) });
            self.is_cut = true;
        }
    }
}
