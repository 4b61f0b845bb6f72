//! Small helpers for what the player reads.

use hedgerow_words::Words;

/// A message without arguments, for a table that is made before the language is known.
pub(crate) type Phrase = fn(Words) -> &'static str;

/// How a message that differs by ear is told which wording to give.
pub(crate) fn sense(is_spoken: bool) -> &'static str {
    if is_spoken { "ear" } else { "eye" }
}

pub(crate) fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

pub(crate) fn uncapitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_lowercase).chain(letters).collect()
}

/// An error's message, with a capital and a full stop.
pub(crate) fn sentence(text: &str) -> String {
    capitalised(text.trim_end_matches('.')) + "."
}
