//! Text as rows and columns of single characters.

use std::ops::Range;

use super::cause::TextCause;
use crate::read::ReadError;
use crate::read::bitmap::{Spot, checked_size};
use crate::read::symbol::is_invisible;

#[derive(Clone)]
pub(in crate::read) struct Row {
    /// The line of the file that it came from.
    pub line: usize,
    pub symbols: Vec<char>,
}

impl Row {
    /// A line as it looks on a screen: tabs expanded, odd spaces plain, invisible characters gone.
    pub fn as_seen(line: usize, text: &str) -> Self {
        let mut symbols = Vec::with_capacity(text.len().min(1 << 16));
        for c in text.chars() {
            match c {
                '\t' => symbols.resize((symbols.len() / 8 + 1) * 8, ' '),
                c if is_invisible(c) => {}
                c if c.is_whitespace() => symbols.push(' '),
                c => symbols.push(c),
            }
        }
        Self { line, symbols }
    }

    /// The symbol in a column. Past the end of a short row there are spaces.
    pub fn at(&self, x: usize) -> char {
        self.symbols.get(x).copied().unwrap_or(' ')
    }

    /// The columns that are not blank, with their symbols.
    pub fn filled(&self) -> impl Iterator<Item = (usize, char)> {
        self.symbols.iter().copied().enumerate().filter(|&(_, c)| c != ' ')
    }

    /// The column after its last symbol, which is 0 if it is blank.
    pub fn end(&self) -> usize {
        stretch(&self.symbols, |&c| c != ' ').end
    }
}

/// A symbol, and where it was typed.
#[derive(Clone, Copy)]
pub(super) struct Glyph {
    pub symbol: char,
    pub spot: Spot,
    pub line: usize,
}

pub(super) fn glyphs(rows: &[Row]) -> impl Iterator<Item = Glyph> + Clone {
    rows.iter().zip(0..).flat_map(|(Row { line, symbols }, y)| {
        symbols.iter().zip(0..).map(move |(&symbol, x)| Glyph { symbol, spot: (x, y), line: *line })
    })
}

/// From the first item that is wanted to the last.
pub(super) fn stretch<T>(items: &[T], is_wanted: impl Fn(&T) -> bool) -> Range<usize> {
    let end = items.iter().rposition(&is_wanted).map_or(0, |last| last + 1);
    items.iter().position(is_wanted).unwrap_or(0)..end
}

/// How many columns at the left are blank in every row.
pub(super) fn indent(rows: &[Row]) -> usize {
    rows.iter().filter_map(|row| row.filled().next()).map(|(x, _)| x).min().unwrap_or(0)
}

/// The length of the longest row, once it is known that padding the others is affordable.
pub(super) fn width(rows: &[Row]) -> Result<usize, ReadError> {
    let longest = rows.iter().max_by_key(|row| row.symbols.len()).ok_or_else(not_a_maze)?;
    let width = longest.symbols.len();
    checked_size(width.max(1) as u64, rows.len() as u64)?;
    let typed: usize = rows.iter().map(|row| row.symbols.len()).sum();
    if width * rows.len() > typed.saturating_mul(16).saturating_add(4096) {
        return Err(ReadError::unrecognised(TextCause::LongLine).at_line(longest.line));
    }
    Ok(width)
}

pub(in crate::read) fn second_maze(line: usize) -> ReadError {
    ReadError::unclear(TextCause::SecondMaze).at_line(line)
}

pub(super) fn not_a_maze() -> ReadError {
    ReadError::unrecognised(TextCause::NoMaze)
}
