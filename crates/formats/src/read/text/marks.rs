//! The letters that mark a start and a goal.

use super::sheet::Glyph;
use crate::ReadError;
use crate::read::end_cause::{EndCause, Which};
use crate::read::ends::Origin;
use crate::read::ends::{End, Mark};
use crate::read::symbol;

pub(super) fn is_mark(symbol: char) -> bool {
    matches!(symbol.to_ascii_uppercase(), 'S' | 'E' | 'G' | 'F' | 'A' | 'B' | 'P')
}

pub(super) fn start(letters: &[Glyph]) -> Mark {
    match letters {
        [first, second, ..] => Err(rivals(Which::Start, first, second)),
        _ => nearest(letters),
    }
}

/// There can be several goals, if they are all marked alike.
pub(super) fn goals(letters: &[Glyph]) -> Mark {
    match letters.iter().find(|letter| letter.symbol != letters[0].symbol) {
        Some(other) => Err(rivals(Which::Goal, &letters[0], other)),
        None => nearest(letters),
    }
}

pub(super) fn nearest(letters: &[Glyph]) -> Mark {
    let spots = letters.iter().map(|letter| letter.spot).collect();
    Ok(letters.first().map(|first| End::at(name(first), spots)))
}

pub(super) fn lone(glyph: &Glyph) -> End {
    End { origin: Origin::Lone, ..End::at(name(glyph), vec![glyph.spot]) }
}

fn name(glyph: &Glyph) -> String {
    if glyph.symbol == '.' { "the dot".to_owned() } else { symbol::name(glyph.symbol) }
}

fn rivals(end: Which, first: &Glyph, second: &Glyph) -> ReadError {
    let cause =
        EndCause::Two { end, symbols: [first, second].map(name), at: [first.spot, second.spot] };
    ReadError::unclear(cause).advising(end.advice()).at_line(second.line)
}
