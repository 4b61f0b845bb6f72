//! Writes a language's table, in the form that `marks` describes.

use super::marks::{ARGUMENT, CHOICE, END, NEXT, THEN};
use super::message::{Catalogue, Kind, Message, Piece};

/// One digit names an argument.
pub const MOST_ARGUMENTS: usize = 10;

/// A message that is not wanted keeps its place, and is empty.
pub fn table(catalogue: &Catalogue, language: usize, is_wanted: fn(&Message) -> bool) -> String {
    let mut table = format!("{} {}", edition(catalogue), catalogue.tags[language]);
    for message in &catalogue.messages {
        table.push(NEXT);
        if is_wanted(message) {
            table += &marked(&message.wordings[language]);
        }
    }
    table
}

/// A hash (FNV-1a) of all that a table and the methods that index it must agree on.
pub fn edition(catalogue: &Catalogue) -> String {
    let mut hash: u32 = 0x811c_9dc5;
    for Message { id, arguments, .. } in &catalogue.messages {
        let kinds = arguments.iter().map(|it| u8::from(it.kind == Kind::Number));
        for byte in id.bytes().chain(kinds).chain([b' ']) {
            hash = (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
        }
    }
    format!("{hash:08x}")
}

/// Whether any of its text could be taken for a mark.
pub fn has_controls(pieces: &[Piece]) -> bool {
    pieces.iter().any(|piece| match piece {
        Piece::Text(text) => text.contains(|it: char| it.is_control() && it != '\n'),
        Piece::Argument(_) => false,
        Piece::Choice { branches, .. } => branches.iter().any(|it| has_controls(&it.pieces)),
    })
}

fn marked(pieces: &[Piece]) -> String {
    let mark = |piece: &Piece| match piece {
        Piece::Text(text) => text.clone(),
        Piece::Argument(argument) => format!("{ARGUMENT}{argument}"),
        Piece::Choice { argument, branches } => {
            let branch = |condition, pieces| format!("{condition}{THEN}{}{END}", marked(pieces));
            let mut choice = format!("{CHOICE}{argument}");
            // Fluent takes the first variant that matches, so only a default at the end needs no test.
            let tested =
                branches.len() - usize::from(branches.last().is_some_and(|it| it.is_default));
            choice.extend(branches[..tested].iter().map(|it| branch(&*it.condition, &it.pieces)));
            let default = branches.iter().filter(|it| it.is_default);
            choice.extend(default.map(|it| branch("", &it.pieces)));
            choice
        }
    };
    pieces.iter().map(mark).collect()
}
