//! The letters that mark a start and a goal.

use crate::read::bitmap::Spot;
use crate::read::draft::{End, Mark};
use crate::{Advice, ReadError};

#[derive(Clone, Copy)]
pub(super) struct Letter {
    pub symbol: char,
    pub spot: Spot,
    pub line: usize,
}

pub(super) fn is_mark(symbol: char) -> bool {
    matches!(symbol.to_ascii_uppercase(), 'S' | 'E' | 'G' | 'F' | 'A' | 'B' | 'P')
}

/// The start and the goals among `letters`.
pub(super) fn ends(letters: &[Letter]) -> (Mark, Mark) {
    let any_of = |symbols: &str| -> Vec<Letter> {
        let wanted = |letter: &&Letter| symbols.contains(letter.symbol.to_ascii_uppercase());
        letters.iter().filter(wanted).copied().collect()
    };
    let starts = ["S", "A", "P"].into_iter().map(any_of).find(|found| !found.is_empty());
    let (b, exits) = (any_of("B"), any_of("EGF"));
    match starts {
        Some(starts) if exits.is_empty() => (start(&starts), goals(&b)),
        Some(starts) if starts[0].symbol.eq_ignore_ascii_case(&'A') => {
            (start(&starts), goals(&any_of("BEGF")))
        }
        Some(starts) => (start(&starts), goals(&exits)),
        None if exits.is_empty() => (Ok(None), goals(&b)),
        // With no A, a B stands for "begin".
        None => (start(&b), goals(&exits)),
    }
}

pub(super) fn start(letters: &[Letter]) -> Mark {
    match letters {
        [] => Ok(None),
        [only] => Ok(Some(End::at(only.symbol, vec![only.spot]))),
        [first, second, ..] => Err(rivals("start", first, second)),
    }
}

/// There can be several goals, if they are all marked alike.
pub(super) fn goals(letters: &[Letter]) -> Mark {
    let Some(first) = letters.first() else { return Ok(None) };
    if let Some(other) = letters.iter().find(|letter| letter.symbol != first.symbol) {
        return Err(rivals("goal", first, other));
    }
    let mut spots: Vec<Spot> = letters.iter().map(|letter| letter.spot).collect();
    spots.dedup();
    let name = if first.symbol == '.' { "dot".to_owned() } else { first.symbol.to_string() };
    Ok(Some(End::at(name, spots)))
}

fn rivals(role: &str, first: &Letter, second: &Letter) -> ReadError {
    let place =
        |letter: &Letter| format!("{} at {},{}", letter.symbol, letter.spot.0, letter.spot.1);
    let message = format!("there are two {role}s, {} and {}", place(first), place(second));
    ReadError::unclear(message)
        .advising(if role == "start" { Advice::Start } else { Advice::Goal })
        .at_line(second.line)
}
