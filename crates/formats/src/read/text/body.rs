//! Finds the maze among titles, comments and blank lines.

use std::collections::BTreeSet;
use std::ops::Range;

use super::cause::TextCause;
use super::census::Census;
use super::marks::is_mark;
use super::sheet::{not_a_maze, stretch};
use crate::ReadError;
use crate::read::source::Line;
use crate::read::symbol;

/// Letters that spell no word in a maze: walls, floors, marks and the steps of a solution.
const MAZE_LETTERS: &str = "xowsegfabpvi";

/// The lines that could be the maze, and which of them surely are. The rest may be captions.
pub(super) fn find<'a>(lines: &[Line<'a>]) -> Result<(Vec<Line<'a>>, Range<usize>), ReadError> {
    let all_of = |rows: &[Line<'a>]| Ok((rows.to_vec(), 0..rows.len()));
    let whole = single_spaced(without_prose(lines)?);
    let (fabric, mut tight, mut has_word) = (Fabric::of(&whole), &whole[..], false);
    while let [first, second, .., before, last] | [first, second @ before, last] = tight {
        let (caption, rest) = match fabric.is_caption(first, second) {
            true => (first, &tight[1..]),
            false if fabric.is_caption(last, before) => (last, &tight[..tight.len() - 1]),
            false => break,
        };
        has_word |= caption.text.split(|c: char| !c.is_alphabetic()).any(|word| word.len() > 2);
        tight = trimmed(rest);
    }
    if is_boxed(tight) {
        return all_of(tight);
    }
    // A row with a label or a slip in it is for the reader to refuse, by its true cause.
    let is_row = |line: &&Line| fabric.count(line) * 2 >= fabric.count(&whole[0]).max(6);
    let above = lines.get(whole[0].number.wrapping_sub(2)).filter(is_row);
    let below = lines.get(whole[whole.len() - 1].number).filter(is_row);
    if above.or(below).is_some() {
        return all_of(&Vec::from_iter(above.into_iter().chain(&whole).chain(below).copied()));
    }
    let width =
        |lines: &[Line]| lines.iter().filter(|it| !it.is_numbers()).map(|it| it.text.len()).max();
    let has_blanks = tight.iter().any(|it| it.text.contains(' ') && !it.is_numbers());
    if has_word || width(&whole) > width(tight) && !has_blanks {
        return all_of(tight);
    }
    let first = whole.partition_point(|line| line.number < tight[0].number);
    Ok((whole.clone(), first..first + tight.len()))
}

/// The longest stretch of lines without prose, if there is no other like it.
fn without_prose<'a, 'b>(lines: &'a [Line<'b>]) -> Result<&'a [Line<'b>], ReadError> {
    let weight =
        |stretch: &&[Line]| stretch.iter().map(|line| line.text.trim().len()).sum::<usize>();
    let is_words = |line: &Line| {
        let beside = [line.number.wrapping_sub(2), line.number].map(|index| lines.get(index));
        is_prose(line.text) && !beside.into_iter().flatten().any(|it| are_rows(line.text, it.text))
    };
    let stretches: Vec<_> = lines.split(is_words).map(trimmed).collect();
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
    let words = lines[above[above.len() - 1].number..].iter().find(|line| is_words(line));
    Err(ReadError::unclear(TextCause::WordsBetween)
        .at_line(words.map_or(body[0].number, |line| line.number)))
}

/// Whether two lines are as long as each other and have the same wall or floor at each end, though
/// the things in one may seem to spell a word.
fn are_rows(line: &str, other: &str) -> bool {
    let ends = |text: &str| [text.trim().chars().next(), text.trim().chars().next_back()];
    let is_ground =
        |it: char| other.matches(it).count() > if "#%█XxW@.01".contains(it) { 1 } else { 2 };
    line.trim().chars().count() == other.trim().chars().count()
        && ends(line).into_iter().flatten().all(is_ground)
        && !is_prose(other)
}

/// Whether a line is as long as the `edge` row beside it, and is mostly of what `rows` are made of.
pub(super) fn is_like_a_row(line: &Line, edge: &Line, rows: &[Line]) -> bool {
    let length = |line: &Line| line.text.trim_end().chars().count();
    let count = symbols(line).count();
    length(line) == length(edge) && count > 3 && !is_boxed(rows) && {
        let fabric = Fabric::of(rows);
        symbols(line).filter(|&it| fabric.0.count(it) > 0).count() * 3 >= count * 2
    }
}

fn trimmed<'a, 'b>(lines: &'a [Line<'b>]) -> &'a [Line<'b>] {
    &lines[stretch(lines, |line| !line.is_empty_row())]
}

/// Whether a line is mostly words, and not a row with a label beside it or a word in one field.
/// So is the fence round a block of Markdown.
fn is_prose(text: &str) -> bool {
    let text = text.trim();
    // A wall can be any letter, but it repeats as no word does.
    let is_word = |word: &&str| {
        let letters = || word.chars().take(64);
        let (length, kinds) = (letters().count(), BTreeSet::from_iter(letters()).len());
        let is_foreign = word.chars().any(|c| !MAZE_LETTERS.contains(c.to_ascii_lowercase()));
        is_foreign && (kinds >= 3 || !word.is_ascii() && length == 2) && kinds * 2 > length
    };
    let words = text.split(|c: char| !c.is_alphabetic()).filter(|it| it.len() >= 3);
    let words = words.filter(is_word).count();
    let tiles = || {
        text.split([',', ';', '\t'])
            .filter(|field| !field.trim().is_empty() && symbol::of(field).is_some())
            .count()
    };
    let is_drawn = text.starts_with(is_stroke) || text.ends_with(is_stroke) || text.contains("+-");
    let is_wordy = words > 0 && words + 1 >= tiles() && (tiles() < 3 || tiles() < words);
    is_wordy && !is_drawn && text.matches(is_stroke).count() < 2 || text.starts_with("```")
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
    let border_gaps = gaps(rows[0]) + gaps(rows[rows.len() - 1]);
    let is_walled = ends.filter(|&end| end != Some(wall)).count() + border_gaps <= 2;
    let has_lines = rows.iter().any(|row| row.text.contains(['-', '─', '═', '━']));
    is_walled && rows.len() >= 3 && !".-_O".contains(wall) || has_lines && "+o┌╔┏╭╷╶".contains(wall)
}

/// On how many lines each symbol appears. Those that the maze is woven of are on many.
struct Fabric(Census);

impl Fabric {
    fn of(lines: &[Line]) -> Self {
        let sample = lines.iter().take(40).chain(lines.iter().skip(40).rev().take(40));
        Self(sample.flat_map(|line| BTreeSet::from_iter(symbols(line).take(4096))).collect())
    }

    /// How many of a line's symbols are strokes, or are on other lines too: for a mark, on two more.
    fn count(&self, line: &Line) -> usize {
        let is_woven = |c: &char| is_stroke(*c) || self.0.count(*c) > 1 + usize::from(is_mark(*c));
        symbols(line).filter(is_woven).count()
    }

    /// Whether a line at the edge is unlike a row. Numbers are left for the header to account for.
    fn is_caption(&self, line: &Line, inner: &Line) -> bool {
        let (count, woven) = (symbols(line).count(), self.count(line));
        let faces = line.text.chars().zip(inner.text.chars()).find(|(c, _)| !c.is_whitespace());
        let is_by_opening = count == 1 && faces.is_some_and(|(_, inner)| " .0".contains(inner));
        let fields =
            |line: &Line| line.text.split([',', ';', '\t']).filter(|it| !it.is_empty()).count();
        let is_in_table = fields(line) == fields(inner) && (3..woven * 2).contains(&fields(line));
        let is_foreign = woven * 2 < count && !is_by_opening && !is_in_table;
        let is_apart = inner.is_empty_row() && woven < count.max(3);
        let is_border = ["+-", "-+", "o--"].iter().any(|it| line.text.contains(it));
        (is_foreign || is_apart) && !line.is_numbers() && !is_border
    }
}

/// Undoes a blank line after every row, which is what CR CR LF becomes in some editors.
fn single_spaced<'a>(body: &[Line<'a>]) -> Vec<Line<'a>> {
    let doubled =
        body.len() >= 5 && body.iter().skip(1).step_by(2).all(|line| line.text.is_empty());
    body.iter().copied().step_by(if doubled { 2 } else { 1 }).collect()
}
