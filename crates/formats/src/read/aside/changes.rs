//! A program is not run, so one that changes its matrix has a maze that cannot be seen.

use std::cell::LazyCell;
use std::collections::BTreeSet;

use super::{statements, words};
use crate::ReadError;
use crate::read::data::cause::DataCause;
use crate::read::source::Line;
use crate::read::symbol;
use crate::read::text::sheet::Row;

const METHODS: [&str; 18] = [
    "append", "extend", "insert", "pop", "remove", "reverse", "sort", "clear", "push", "shift",
    "unshift", "splice", "fill", "put", "itemset", "set", "add", "swap",
];
/// What a matrix can be passed through and stay the same.
const COPIES: [&str; 16] = [
    "np", "numpy", "array", "asarray", "matrix", "list", "tuple", "copy", "deepcopy", "for", "in",
    "dtype", "int", "astype", "map", "split",
];
/// A solver's own tables.
const NOTES: [&str; 10] =
    ["visit", "seen", "dist", "sol", "path", "cost", "prev", "parent", "dp", "memo"];

/// `matrix` is the name and the rows of the maze, where they are known.
pub(in crate::read) fn check_unchanged(
    lines: &[Line],
    matrix: Option<(&str, &[Row])>,
) -> Result<(), ReadError> {
    let (name, rows) = matrix.unwrap_or(("", &[]));
    let own_lines = rows.first().map_or(0, |it| it.line)..=rows.last().map_or(0, |it| it.line);
    let symbols: LazyCell<BTreeSet<char>, _> =
        LazyCell::new(|| rows.iter().flat_map(|row| &row.symbols).copied().collect());
    let mut names = vec![name];
    names.extend(parameters(lines, name));
    for (line, statement) in statements(lines) {
        // In `for row in maze`, a row is part of the maze.
        let head: Vec<&str> =
            words(statement).take(5).filter(|it| !["const", "let"].contains(it)).collect();
        let alias = match head[..] {
            ["for", row, "in" | "of", whole, ..] if whole == name => Some(row),
            [other, whole]
                if whole == name && statement.contains('=') && !statement.contains('[') =>
            {
                Some(other)
            }
            _ => None,
        };
        names.extend(alias.filter(|_| names.len() < 16));
        let mentions = |text: &str| words(text).any(|it| names.contains(&it));
        let is_changed = match assignment(statement) {
            Some((target, value)) if let Some((owner, indexes)) = indexed(target) => {
                let is_note =
                    NOTES.iter().any(|it| owner.to_lowercase().contains(it)) && owner != name;
                let numbers = words(indexes).filter(|it| it.parse::<u32>().is_ok()).count();
                let is_fixed = numbers >= 2 && numbers == words(indexes).count();
                // A solver leaves crumbs as it goes, of a kind that the maze does not have.
                let crumb =
                    symbol::of(value).filter(|_| !value.trim().starts_with(char::is_alphabetic));
                let is_crumb = crumb.is_some_and(|it| !symbols.contains(&it))
                    && (numbers == 0 || words(indexes).count() >= numbers + 2)
                    && !indexes.contains(':');
                !is_note && (is_fixed || names.contains(&owner) && !is_crumb)
            }
            Some((target, value))
                if words(target).next_back() == Some(name) && !target.contains('(') =>
            {
                let is_copy = |it: &str| {
                    it == name
                        || COPIES.contains(&it)
                        || it.len() == 1 && !"01T".contains(it)
                        || it == "row"
                };
                line > *own_lines.end()
                    && mentions(value)
                    && (!words(value).all(is_copy)
                        || value.contains(['~', '!', '-'])
                        || target.ends_with(['+', '-', '*', '^']))
            }
            _ => !own_lines.contains(&line) && calls_method_of(statement, name),
        };
        if is_changed {
            return Err(ReadError::unclear(DataCause::Changed).at_line(line));
        }
    }
    Ok(())
}

/// What the matrix is called within the functions that take it first.
fn parameters<'a>(lines: &'a [Line], name: &str) -> Vec<&'a str> {
    let calls = || {
        statements(lines).filter_map(|(_, statement)| {
            let (before, after) = statement.split_once('(')?;
            let first = after.split([',', ')', ':', '[']).next()?;
            Some((words(before).next_back()?, words(first).next_back()?))
        })
    };
    let takers: Vec<&str> = calls().filter(|it| it.1 == name).map(|it| it.0).take(16).collect();
    let takers = |function: &str| {
        takers.contains(&function) && !["print", "len", "range"].contains(&function)
    };
    calls().filter(|it| takers(it.0) && it.1 != name).map(|it| it.1).take(8).collect()
}

/// What is before and after the first sign that assigns and does not compare.
fn assignment(statement: &str) -> Option<(&str, &str)> {
    let assigns = |&(at, _): &(usize, &str)| {
        let (before, after) = (&statement[..at], &statement[at + 1..]);
        let is_argument = before.matches('(').count() > before.matches(')').count();
        !before.ends_with(['=', '!', '<', '>']) && !after.starts_with(['=', '>']) && !is_argument
    };
    if let Some(target) = ["++", "--"].iter().find_map(|it| statement.trim_end().strip_suffix(it)) {
        return Some((target, "itself"));
    }
    let (at, _) = statement.match_indices('=').find(assigns)?;
    Some((statement[..at].trim_end(), &statement[at + 1..]))
}

/// The name and the indexes of `maze[1][2]` or `M(2, 3)`, unless a type comes first, as it does
/// where an array is declared.
fn indexed(target: &str) -> Option<(&str, &str)> {
    let target = target.trim_end_matches(['+', '-', '*', '^', '|', '&', ' ']);
    let (mut depth, mut start) = (0, target.len());
    for (at, c) in target.char_indices().rev() {
        match c {
            ']' | ')' => depth += 1,
            '[' | '(' if depth > 0 => depth -= 1,
            _ if depth == 0 => break,
            _ => {}
        }
        start = at;
    }
    let (before, indexes) = target.split_at(start);
    let owner =
        words(before).next_back().filter(|it| before.ends_with(it) && !indexes.is_empty())?;
    let lead = before[..before.len() - owner.len()].trim_end();
    let is_declared =
        lead.ends_with(|c: char| c.is_alphanumeric() || c == '*') && !lead.ends_with("else");
    (!is_declared).then_some((owner, indexes))
}

/// Such as `maze.reverse()`, `maze[0].pop()` or `del maze[0]`.
fn calls_method_of(statement: &str, name: &str) -> bool {
    let mut all = words(statement).skip_while(|it| ["self", "this"].contains(it));
    match all.next() {
        Some("del") => all.next() == Some(name),
        Some(first) if first == name => {
            METHODS.iter().any(|method| statement.contains(&format!(".{method}(")))
        }
        _ => false,
    }
}
