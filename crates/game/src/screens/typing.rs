//! A text item's keys, where there is no field to type in.

use crate::input::keys::Key;

/// The text after a key, or `None` if the key ends the typing.
pub(super) fn typed(text: &str, key: Option<Key>) -> Option<String> {
    let mut text = text.to_owned();
    match key? {
        Key::Backspace => drop(text.pop()),
        Key::Space => text.push(' '),
        Key::Character(letter) => text.push(letter),
        _ => return None,
    }
    Some(text)
}

/// The same, but each word gets a capital, since a key has no case.
pub(super) fn typed_name(name: &str, key: Option<Key>) -> Option<String> {
    match key? {
        Key::Character(letter) if name.is_empty() || name.ends_with(' ') => {
            Some(format!("{name}{}", letter.to_uppercase()))
        }
        _ => typed(name, key),
    }
}
