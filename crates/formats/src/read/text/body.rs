//! Finds the maze among titles, comments and blank lines.

use std::collections::BTreeMap;

use super::marks::is_mark;
use super::sheet::not_a_maze;
use crate::ReadError;
use crate::read::source::Line;

/// Letters that spell no word in a maze: walls, floors, marks and the steps of a solution.
const MAZE_LETTERS: &str = "xowsegfabpvi";

/// The stretches of lines that could be the maze: one, or two if a line at the edge may or may not
/// be a row. The longer is first.
pub(super) fn candidates<'a>(lines: &[Line<'a>]) -> Result<Vec<Vec<Line<'a>>>, ReadError> {
    let whole = single_spaced(without_prose(lines)?);
    let fabric = Fabric::of(&whole);
    let (mut tight, mut has_word) = (&whole[..], false);
    while let [first, second, .., before, last] | [first, second @ before, last] = tight {
        let (caption, rest) =
            match (fabric.is_caption(first, second), fabric.is_caption(last, before)) {
                (true, _) => (first, &tight[1..]),
                (_, true) => (last, &tight[..tight.len() - 1]),
                _ => break,
            };
        has_word |= caption.text.split(|c: char| !c.is_alphabetic()).any(|word| word.len() > 2);
        tight = trimmed(rest);
    }
    if !is_boxed(tight) {
        // A row with a label or a slip in it is for the reader to refuse, by its true cause.
        let beside = [whole[0].number.wrapping_sub(2), whole[whole.len() - 1].number];
        let is_row = |line: &&Line| fabric.count(line) * 2 >= fabric.count(&whole[0]).max(6);
        if let Some(row) = beside.iter().filter_map(|&index| lines.get(index)).find(is_row) {
            let mut rows = [&whole[..], &[*row]].concat();
            rows.sort_by_key(|line| line.number);
            return Ok(vec![rows]);
        }
    }
    let width =
        |lines: &[Line]| lines.iter().filter(|it| !it.is_numbers()).map(|it| it.text.len()).max();
    let overhangs = width(&whole) > width(tight)
        && !tight.iter().any(|it| it.text.contains(' ') && !it.is_numbers());
    let is_sure = tight.len() == whole.len() || has_word || overhangs || is_boxed(tight);
    Ok(if is_sure { vec![tight.to_vec()] } else { vec![whole.clone(), tight.to_vec()] })
}

/// The longest stretch of lines without prose, if there is no other like it.
fn without_prose<'a, 'b>(lines: &'a [Line<'b>]) -> Result<&'a [Line<'b>], ReadError> {
    let weight =
        |stretch: &&[Line]| stretch.iter().map(|line| line.text.trim().len()).sum::<usize>();
    let stretches: Vec<_> = lines.split(|line| is_prose(line.text)).map(trimmed).collect();
    let body = stretches.iter().copied().max_by_key(weight).filter(|body| !body.is_empty());
    let body = body.ok_or_else(not_a_maze)?;

    let width = |stretch: &[Line]| stretch[0].text.trim().chars().count();
    let is_rival = |other: &&&[Line]| match other {
        [] => false,
        [only] => only.number > body[0].number && width(other) == width(body),
        _ => other[0].number != body[0].number && weight(other) * 8 >= weight(&body),
    };
    let Some(rival) = stretches.iter().find(is_rival) else { return Ok(body) };
    let above = if rival[0].number < body[0].number { rival } else { &body };
    let words = lines[above[above.len() - 1].number..].iter().find(|line| is_prose(line.text));
    let message =
        "these words come between rows of a maze, or between two mazes; keep one maze to a file";
    Err(ReadError::unclear(message).at_line(words.map_or(body[0].number, |line| line.number)))
}

fn trimmed<'a, 'b>(lines: &'a [Line<'b>]) -> &'a [Line<'b>] {
    let filled = |line: &Line| !line.is_empty_row();
    match (lines.iter().position(filled), lines.iter().rposition(filled)) {
        (Some(first), Some(last)) => &lines[first..=last],
        _ => &[],
    }
}

/// Whether a line is mostly words, and not a row with a label beside it or a word in one field.
fn is_prose(text: &str) -> bool {
    let text = text.trim();
    let is_word = |word: &str| {
        let foreign = word.chars().any(|c| !MAZE_LETTERS.contains(c.to_ascii_lowercase()));
        // A wall can be any letter, but it repeats as no word does.
        let mut letters: Vec<char> = word.chars().take(64).collect();
        let length = letters.len();
        letters.sort_unstable();
        letters.dedup();
        foreign
            && (letters.len() >= 3 || !word.is_ascii() && length == 2)
            && letters.len() * 2 > length
    };
    let words =
        text.split(|c: char| !c.is_alphabetic()).filter(|word| word.len() >= 3 && is_word(word));
    let tiles = || text.split([',', ';', '\t']).filter(|field| field.trim().len() == 1).count();
    let has_stroke =
        text.starts_with(is_stroke) || text.ends_with(is_stroke) || text.contains("+-");
    let words = words.count();
    words > 0 && words + 1 >= tiles() && !has_stroke && text.matches(is_stroke).count() < 2
}

fn is_stroke(symbol: char) -> bool {
    matches!(symbol, '|' | '\u{2500}'..='\u{259f}')
}

fn symbols<'a>(line: &Line<'a>) -> impl DoubleEndedIterator<Item = char> + use<'a> {
    line.text.chars().filter(|&c| !c.is_whitespace() && !",;\"'".contains(c))
}

/// Whether a border runs round these lines, so that nothing outside them can be a row.
fn is_boxed(lines: &[Line]) -> bool {
    let rows: Vec<_> = lines.iter().filter(|line| !line.is_blank() && !line.is_numbers()).collect();
    let Some(wall) = rows.first().and_then(|top| symbols(top).next()) else { return false };
    let width = rows.iter().take(9).map(|row| symbols(row).count()).max().unwrap_or(0);
    let gaps = |row: &Line| width.saturating_sub(symbols(row).filter(|&c| c == wall).count());
    let indent = |row: &Line| row.text.len() - row.text.trim_start().len();
    let ends = rows.iter().flat_map(|row| {
        [symbols(row).next().filter(|_| indent(row) == indent(rows[0])), symbols(row).next_back()]
    });
    rows.len() >= 3
        && !".-_O".contains(wall)
        && ends.filter(|&end| end != Some(wall)).count()
            + gaps(rows[0])
            + gaps(rows[rows.len() - 1])
            <= 2
        || "+o┌╔┏╭╷╶".contains(wall)
            && rows.iter().any(|row| row.text.contains(['-', '─', '═', '━']))
}

/// On how many lines each symbol appears. Those that the maze is woven of are on many.
struct Fabric(BTreeMap<char, usize>);

impl Fabric {
    fn of(lines: &[Line]) -> Self {
        let mut counts = BTreeMap::new();
        for line in lines.iter().take(40).chain(lines.iter().skip(40).rev().take(40)) {
            let seen: std::collections::BTreeSet<char> = symbols(line).take(4096).collect();
            seen.into_iter().for_each(|symbol| *counts.entry(symbol).or_default() += 1);
        }
        Self(counts)
    }

    /// How many of a line's symbols are strokes, or are on other lines too and are no marks.
    fn count(&self, line: &Line) -> usize {
        let is_woven = |c: &char| is_stroke(*c) || !is_mark(*c) && self.0.get(c) > Some(&1);
        symbols(line).filter(is_woven).count()
    }

    /// Whether a line at the edge is unlike a row. Numbers are left for the header to account for.
    fn is_caption(&self, line: &Line, inner: &Line) -> bool {
        let count = symbols(line).count();
        let faces = line.text.chars().zip(inner.text.chars()).find(|(c, _)| !c.is_whitespace());
        let is_by_opening = count == 1 && faces.is_some_and(|(_, inner)| " .0".contains(inner));
        let fields =
            |line: &Line| line.text.split([',', ';', '\t']).filter(|it| !it.is_empty()).count();
        let is_in_table = fields(line) > 2
            && fields(line) == fields(inner)
            && self.count(line) * 2 > fields(line);
        let is_foreign = self.count(line) * 2 < count && !is_by_opening && !is_in_table;
        let is_border = ["+-", "-+", "o--"].iter().any(|it| line.text.contains(it));
        !line.is_numbers()
            && !is_border
            && (is_foreign || inner.is_empty_row() && self.count(line) < count.max(3))
    }
}

/// Undoes a blank line after every row, which is what CR CR LF becomes in some editors.
fn single_spaced<'a>(body: &[Line<'a>]) -> Vec<Line<'a>> {
    let doubled =
        body.len() >= 5 && body.iter().skip(1).step_by(2).all(|line| line.text.is_empty());
    body.iter().copied().step_by(if doubled { 2 } else { 1 }).collect()
}
