//! What the site's build needs, to word its pages and to give each part a table of its own.

use super::marks::NEXT;
use super::{Words, tables};

/// It begins every table, and changes with the ids and their arguments.
pub const EDITION: &str = tables::EDITION;

/// In the order of their places in a table.
pub const MESSAGES: &[Message] = include!(concat!(env!("OUT_DIR"), "/site.rs"));

pub struct Message {
    pub id: &'static str,
    /// Each one's name and type, as JavaScript has them.
    pub arguments: &'static [(&'static str, &'static str)],
    /// Every module that prints books has it in every language.
    pub is_for_books: bool,
}

/// The message at a place, with its marks. Without arguments, that is its text.
pub fn entry(words: Words, place: usize) -> &'static str {
    tables::message(words.0, place)
}

/// What [`Words::learn`] takes.
pub fn table(words: Words, is_wanted: impl Fn(&Message) -> bool) -> String {
    let mut table = format!("{EDITION} {}", words.tag());
    for (place, message) in MESSAGES.iter().enumerate() {
        table.push(NEXT);
        if is_wanted(message) {
            table += entry(words, place);
        }
    }
    table
}
