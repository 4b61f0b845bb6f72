//! The start and the goal that a program gives its variables.

use std::collections::BTreeMap;

use super::stated::{Place, Stated};
use super::{statements, words};
use crate::read::data::cause::DataCause;
use crate::read::source::Line;
use crate::{Advice, EndCause, ReadError, ReadOptions, Which};

/// What changes the way through a maze, if a program gives it a place.
const THINGS: [&str; 14] = [
    "minotaur",
    "monster",
    "key",
    "door",
    "gate",
    "portal",
    "teleport",
    "bridge",
    "ice",
    "trap",
    "lever",
    "checkpoint",
    "obstacle",
    "blocked",
];

/// How the name of one of an end's two numbers ends. An `x` is as often the row as the column.
const AXES: [(&str, usize, bool); 7] = [
    ("x", 0, false),
    ("y", 1, false),
    ("col", 0, true),
    ("column", 0, true),
    ("row", 1, true),
    ("c", 0, true),
    ("r", 1, true),
];

/// The numbers that a name was given, as far as they are known.
#[derive(Default)]
struct Variable {
    numbers: [Option<u32>; 2],
    is_column_first: bool,
    lines: Vec<usize>,
    /// The line that gave it another value.
    changed_at: Option<usize>,
}

/// By whether it is an argument, and by its name, so that `start = ` comes before `f(start=)` and
/// `start_button = `.
#[derive(Default)]
struct Variables(BTreeMap<(bool, usize, String), Variable>);

/// The ends, and the lines that they are from, in order. `matrix` is the name of the maze.
pub(in crate::read) fn assigned(
    lines: &[Line],
    matrix: Option<&str>,
    options: &ReadOptions,
) -> Result<(Stated, Vec<usize>), ReadError> {
    let mut variables = Variables::default();
    for (line, statement) in statements(lines) {
        variables.read(statement, line);
        variables.read_caption(statement, line);
        matrix.into_iter().for_each(|name| variables.read_call(statement, name, line));
        if let Some(name) = placed_thing(statement) {
            return Err(ReadError::unclear(DataCause::Placed(name)).at_line(line));
        }
    }
    // These may be the ends, unless they are the points of the compass.
    let is_short = |name: &str| ["s", "e", "t", "g", "a", "b"].contains(&name);
    let has_compass = variables.0.keys().any(|(.., name)| name == "w");
    let pairs = variables
        .0
        .iter()
        .filter(|((.., name), it)| is_short(name) && it.numbers.iter().all(Option::is_some));
    let initial = pairs.map(|(_, it)| it.lines[0]).min().filter(|_| !has_compass);
    let (mut stated, mut used) = (Stated::default(), Vec::new());
    for ((.., name), Variable { numbers, is_column_first, lines, changed_at }) in variables.0 {
        let place = match numbers {
            [Some(a), Some(b)] if is_column_first => Place::Known((a, b)),
            [Some(a), Some(b)] => Place::Pair(a, b),
            _ => Place::Obscure(lines[0]),
        };
        let Some(end) = Stated::named(&name).filter(|&end| stated.offer(end, place)) else {
            continue;
        };
        if let Some(line) = changed_at.filter(|_| options.start.and(options.goal).is_none()) {
            let error = ReadError::unclear(EndCause::Reassigned(end));
            return Err(error.advising(Advice::StartAndGoal).at_line(line));
        }
        used.extend(lines);
    }
    if let Some(line) = initial {
        Which::BOTH.into_iter().for_each(|end| _ = stated.offer(end, Place::Obscure(line)));
    }
    used.sort_unstable();
    Ok((stated, used))
}

/// The name in a statement such as `portals = {(1, 2): (3, 4)}`.
fn placed_thing(statement: &str) -> Option<String> {
    let (target, value) = statement.split_once('=')?;
    let name = last_name(target);
    let has_place = value.contains(['(', '[', '{'])
        && words(value).take(2).filter(|it| it.parse::<u32>().is_ok()).count() == 2;
    let is_thing = |thing: &&str| {
        ["", "s", "pos", "position"].iter().any(|end| name == format!("{thing}{end}"))
    };
    (has_place && THINGS.iter().any(is_thing)).then_some(name)
}

impl Variables {
    /// Such as `start = (0, 1)`, `a, b = [0, 1], [4, 3]`, `endX = 4, endY = 3` or `end = {row: 3, col: 4}`.
    fn read(&mut self, statement: &str, line: usize) {
        let mut owner = String::new();
        for (at, _) in statement.match_indices(['=', ':']) {
            let (before, mut value) = (&statement[..at], &statement[at + 1..]);
            let is_argument = before.matches('(').count() > before.matches(')').count();
            let is_declaration =
                !before.contains(['=', '(', '{']) && statement[at..].starts_with('=');
            let names = match before.split(':').next().filter(|_| is_declaration) {
                Some(names) => names.split(',').map(last_name).collect(),
                None => vec![last_name(before)],
            };
            for name in names {
                let is_field = AXES.iter().any(|&(axis, ..)| name == axis);
                let name = if is_field { format!("{owner}{name}") } else { name };
                if !is_field && value.trim_start().starts_with('{') {
                    owner.clone_from(&name);
                }
                let Some((numbers, rest)) = numbers(value) else {
                    self.doubt(&name, value, is_argument, line);
                    let Some(rest) = after_brackets(value) else { break };
                    value = rest;
                    continue;
                };
                self.assign(&name, &numbers, is_argument, line);
                value = rest.trim_start().strip_prefix(',').unwrap_or_default();
            }
        }
    }

    /// Such as `Start: 1,1` or `goal 4 3`.
    fn read_caption(&mut self, text: &str, line: usize) {
        let is_program = text
            .split_once('=')
            .is_some_and(|(before, _)| before.contains(',') || text.contains(['(', '[', '{']));
        let parts = text.split(|c: char| !c.is_alphanumeric() && !"_.-".contains(c));
        let parts: Vec<&str> = parts
            .map(|it| it.trim_end_matches('.'))
            .filter(|it| !["", "at", "is"].contains(it))
            .collect();
        let is_row = text.contains(['"', '\'']) || text.trim_start().starts_with(['[', '{']);
        for three in parts.windows(3).filter(|_| !is_program && !is_row) {
            let end = match three[0] {
                "from" | "From" | "S" => Some(Which::Start),
                "to" | "To" | "E" | "G" => Some(Which::Goal),
                name => Stated::named(name),
            };
            if let (Ok(a), Ok(b), Some(end)) = (three[1].parse(), three[2].parse(), end) {
                self.assign(&end.to_string(), &[a, b], false, line);
            }
        }
    }

    /// Such as `solve(maze, (1, 1), (3, 4))`.
    fn read_call(&mut self, statement: &str, matrix: &str, line: usize) {
        let Some((_, arguments)) = statement.split_once(&format!("({matrix},")) else { return };
        let numbers: Option<Vec<u32>> = words(arguments).map(|it| it.parse().ok()).collect();
        if let Some(&[a, b, c, d]) = numbers.as_deref().filter(|_| !arguments.contains('-')) {
            for (end, pair) in Which::BOTH.into_iter().zip([[a, b], [c, d]]) {
                self.assign(&end.to_string(), &pair, true, line);
            }
        }
    }

    /// Notes a place that is worked out, as in `goal = (n - 1, n - 1)` or `end_row = n - 1`.
    fn doubt(&mut self, name: &str, value: &str, is_argument: bool, line: usize) {
        let value = value.trim_start().trim_start_matches("new Point");
        let is_pair = value.starts_with(['(', '[']) && value.contains(',');
        let owner = AXES.iter().find_map(|(axis, ..)| name.strip_suffix(axis));
        let is_sum = value.contains(['-', '+']);
        if let Some(name) =
            owner.filter(|it| is_sum && Stated::named(it).is_some()).or(is_pair.then_some(name))
        {
            let variable = self.0.entry((is_argument, name.len(), name.to_owned())).or_default();
            variable.lines.push(line);
            variable.changed_at =
                variable.changed_at.or(variable.numbers[0].and(variable.numbers[1]).map(|_| line));
        }
    }

    fn assign(&mut self, name: &str, numbers: &[u32], is_argument: bool, line: usize) {
        let axis = AXES
            .iter()
            .find_map(|&(end, axis, is_sure)| Some((name.strip_suffix(end)?, axis, is_sure)));
        let (name, first, is_sure) = match (numbers, axis) {
            ([_, _], _) => (name, 0, false),
            ([_], Some(axis)) => axis,
            _ => return,
        };
        let variable = self.0.entry((is_argument, name.len(), name.to_owned())).or_default();
        variable.is_column_first = is_sure;
        variable.lines.push(line);
        for (kept, number) in variable.numbers[first..].iter_mut().zip(numbers) {
            if kept.replace(*number).is_some_and(|earlier| earlier != *number) {
                variable.changed_at = Some(line);
            }
        }
    }
}

/// In lower case, and without quotes, underscores or a C array's size.
fn last_name(text: &str) -> String {
    let text = text.trim_end().trim_end_matches(|c: char| c.is_ascii_digit() || "[]".contains(c));
    let text = text.trim_end_matches(['"', '\'']).replace('_', "").to_lowercase();
    text.rsplit(|c: char| !c.is_alphanumeric()).next().unwrap_or_default().to_owned()
}

/// What follows the brackets that `value` starts with, and a comma.
fn after_brackets(value: &str) -> Option<&str> {
    let mut depth = 0;
    let (end, _) = value.trim_start().char_indices().find(|&(_, c)| {
        depth += i32::from("([{".contains(c)) - i32::from(")]}".contains(c));
        depth <= 0
    })?;
    value.trim_start()[end..].strip_prefix([')', ']', '}'])?.trim_start().strip_prefix(',')
}

/// The one number, or the list in brackets, that `value` starts with, and what follows.
fn numbers(value: &str) -> Option<(Vec<u32>, &str)> {
    let value = value.trim_start();
    // A type such as `new Point` holds its numbers, where a function may do anything with them.
    let typed = value.strip_prefix("new ").unwrap_or(value);
    let is_type = typed.starts_with(char::is_uppercase);
    let bare = typed.trim_start_matches(|c: char| is_type && c.is_alphanumeric());
    let (list, rest) = match bare.strip_prefix(['(', '[', '{']) {
        Some(inside) => inside.split_once([')', ']', '}'])?,
        None => value.split_at(value.find([',', ')', '}']).unwrap_or(value.len())),
    };
    Some((
        list.split(',')
            .map(|it| it.trim().trim_end_matches(".0").parse().ok())
            .collect::<Option<_>>()?,
        rest,
    ))
}
