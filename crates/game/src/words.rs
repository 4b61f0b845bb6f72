//! Small helpers for what the player reads.

/// Such as `1 move` or `2 moves`.
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

pub(crate) fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// An error's message, with a capital and a full stop.
pub(crate) fn sentence(text: &str) -> String {
    capitalised(text.trim_end_matches('.')) + "."
}
