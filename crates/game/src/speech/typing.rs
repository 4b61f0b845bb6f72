//! What counts as the same word, however it was typed.

use hedgerow_words::{Words, in_ascii};

use crate::words::Phrase;

/// In small letters and without accents, so that `Süden`, `sueden` and `suden` are one.
pub(super) fn plain(text: &str) -> String {
    let is_an_accent = |letter: char| ('\u{300}'..='\u{36f}').contains(&letter);
    let text = text.to_lowercase().replace(is_an_accent, "").replace(['¿', '¡'], "");
    let spelt = text.chars().map(|letter| in_ascii(letter).unwrap_or_else(|| letter.into()));
    String::from_iter(spelt).replace("ae", "a").replace("oe", "o").replace("ue", "u")
}

/// Whether it is one of a message's forms, which are set apart by commas.
pub(super) fn is_among(typed: &str, forms: Phrase, words: Words) -> bool {
    let typed = plain(typed);
    forms(words).split(',').any(|form| plain(form.trim()) == typed)
}
