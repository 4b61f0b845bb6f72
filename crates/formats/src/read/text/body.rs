//! Finds the maze among titles, comments and blank lines.

use super::Line;
use crate::read::ReadError;

/// Letters that spell no word in a maze: walls, floors, marks and the steps of a solution.
const MAZE_LETTERS: &str = "xowsegfabpvi";

/// The longest stretch of lines without prose.
pub(super) fn find<'a>(lines: &[Line<'a>]) -> Result<Vec<Line<'a>>, ReadError> {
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
    if let Some(rival) = stretches.iter().find(is_rival) {
        let above = if rival[0].number < body[0].number { rival } else { &body };
        let words = lines[above[above.len() - 1].number..].iter().find(|line| is_prose(line.text));
        let error = ReadError::unclear(
            "these words come between rows of a maze, or between two mazes; keep one maze to a file",
        );
        return Err(error.at_line(words.map_or(body[0].number, |line| line.number)));
    }
    let follows_title = body[0].number > 1 && is_prose(lines[body[0].number - 2].text);
    let body = if follows_title && is_underline(body) { trimmed(&body[1..]) } else { body };
    Ok(single_spaced(body))
}

pub(super) fn not_a_maze() -> ReadError {
    ReadError::unrecognised(
        "no maze found: expected rows of walls such as ### or +--+, a micromouse or Moving AI file, \
         or a picture",
    )
}

fn trimmed<'a, 'b>(lines: &'a [Line<'b>]) -> &'a [Line<'b>] {
    // Spreadsheets save an empty row as its separators.
    let filled =
        |line: &Line| line.text.chars().any(|c| !c.is_whitespace() && !matches!(c, ',' | ';'));
    match (lines.iter().position(filled), lines.iter().rposition(filled)) {
        (Some(first), Some(last)) => &lines[first..=last],
        _ => &[],
    }
}

/// Whether a line is mostly words, and not a row with a label beside it.
fn is_prose(text: &str) -> bool {
    let text = text.trim();
    if text.starts_with("```") || text.starts_with("sep=") || text.starts_with("\"sep=") {
        return true;
    }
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
    let has_word =
        text.split(|c: char| !c.is_alphabetic()).any(|word| word.len() >= 3 && is_word(word));
    let has_stroke =
        text.starts_with(is_stroke) || text.ends_with(is_stroke) || text.contains("+-");
    let strokes = || text.chars().filter(|&c| is_stroke(c)).count();
    has_word && !has_stroke && strokes() < 2
}

fn is_stroke(symbol: char) -> bool {
    matches!(symbol, '|' | '\u{2500}'..='\u{259f}')
}

/// Whether the first line only underlines a title.
fn is_underline(body: &[Line]) -> bool {
    let [first, second, ..] = body else { return false };
    let rule = first.text.trim().trim_end_matches([',', ';']);
    let repeats =
        |c: char| rule.chars().all(|other| other == c) && !second.text.trim().starts_with([c, '|']);
    ['=', '-', '~'].into_iter().any(repeats)
}

/// Undoes a blank line after every row, which is what CR CR LF becomes in some editors.
fn single_spaced<'a>(body: &[Line<'a>]) -> Vec<Line<'a>> {
    let doubled =
        body.len() >= 5 && body.iter().skip(1).step_by(2).all(|line| line.text.is_empty());
    body.iter().copied().step_by(if doubled { 2 } else { 1 }).collect()
}
