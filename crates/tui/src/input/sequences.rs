//! The bytes that a terminal sends, as keys.
//!
//! Crossterm's parser drops the key's position from the kitty keyboard protocol, and takes an arrow
//! whose bytes arrive apart, as they may over SSH, for Esc and two letters.

use hedgerow_game::Key;

use super::meaning::Input;

const ESCAPE: u8 = 0x1b;
/// No key's sequence is longer.
const LONGEST: usize = 64;
/// Bits of a sequence's modifiers.
const SHIFT: u32 = 1;
const CONTROL: u32 = 4;
const COMMAND: u32 = 8;

pub(super) trait Bytes {
    /// Takes the next byte, if it comes promptly and is `wanted`.
    fn next_if(&mut self, wanted: impl FnOnce(&u8) -> bool) -> Option<u8>;
}

/// Takes one key's bytes. None if the game has no use for that key.
pub(super) fn key(bytes: &mut impl Bytes) -> Option<Input> {
    match bytes.next_if(|_| true)? {
        ESCAPE if bytes.next_if(|byte| b"[O".contains(byte)).is_some() => sequence(bytes),
        first @ 0x80.. => {
            let mut utf8 = vec![first];
            for _ in 1..first.leading_ones() {
                utf8.push(bytes.next_if(|byte| byte.leading_ones() == 1)?);
            }
            plain(str::from_utf8(&utf8).ok()?.chars().next()?, None)
        }
        byte => plain(byte.into(), None),
    }
}

fn plain(symbol: char, place: Option<char>) -> Option<Input> {
    match symbol {
        '\x1b' => Some(Key::Escape.into()),
        '\r' => Some(Key::Enter.into()),
        '\t' => Some(Key::Tab.into()),
        '\x7f' => Some(Key::Backspace.into()),
        '\x01'..='\x1a' => Input::controlled(char::from(b'a' - 1 + symbol as u8), None),
        _ => Input::typed(symbol, place),
    }
}

/// What follows `ESC [` or `ESC O`.
fn sequence(bytes: &mut impl Bytes) -> Option<Input> {
    let parameters = std::iter::from_fn(|| bytes.next_if(|byte| (0x20..0x40).contains(byte)));
    let parameters: String = parameters.take(LONGEST).map(char::from).collect();
    let last = bytes.next_if(|byte| (0x40..0x7f).contains(byte))?;
    let key = match (last, parameters.split(';').next()?) {
        (b'A', _) => Key::Up,
        (b'B', _) => Key::Down,
        (b'C', _) => Key::Right,
        (b'D', _) => Key::Left,
        (b'H', _) | (b'~', "1" | "7") => Key::Home,
        (b'F', _) | (b'~', "4" | "8") => Key::End,
        (b'~', "5") => Key::PageUp,
        (b'~', "6") => Key::PageDown,
        (b'u', _) => return reported(&parameters),
        // The Linux console's function keys have one letter more.
        (b'[', _) => return bytes.next_if(u8::is_ascii_uppercase).and(None),
        _ => return None,
    };
    Some(key.into())
}

/// A key in the kitty protocol: `key:shifted:place;modifiers;text`.
fn reported(parameters: &str) -> Option<Input> {
    const KEYPAD: u32 = 57399;
    const KEYPAD_SYMBOLS: &[u8] = b"0123456789./*-+\r=,";
    const KEYPAD_KEYS: [Key; 8] = [
        Key::Left,
        Key::Right,
        Key::Up,
        Key::Down,
        Key::PageUp,
        Key::PageDown,
        Key::Home,
        Key::End,
    ];

    let number = |field: usize, part: usize| -> Option<u32> {
        parameters.split(';').nth(field)?.split(':').nth(part)?.parse().ok()
    };
    let symbol = |field, part| char::from_u32(number(field, part)?);
    let (key, place) = (symbol(0, 0)?, symbol(0, 2));
    let modifiers = number(1, 0).unwrap_or(1).saturating_sub(1);
    if ('\u{e000}'..='\u{f8ff}').contains(&key) {
        let index = u32::from(key).checked_sub(KEYPAD)? as usize;
        return match KEYPAD_SYMBOLS.get(index) {
            Some(&symbol) => plain(symbol.into(), None),
            None => KEYPAD_KEYS.get(index - KEYPAD_SYMBOLS.len()).map(|&key| key.into()),
        };
    }
    if modifiers & COMMAND != 0 {
        return None;
    }
    if modifiers & CONTROL != 0 {
        return Input::controlled(key, place);
    }
    let shifted = symbol(0, 1).filter(|_| modifiers & SHIFT != 0);
    plain(symbol(2, 0).or(shifted).unwrap_or(key), place)
}

#[cfg(test)]
mod tests {
    use std::collections::VecDeque;

    use super::*;

    impl Bytes for VecDeque<u8> {
        fn next_if(&mut self, wanted: impl FnOnce(&u8) -> bool) -> Option<u8> {
            self.pop_front_if(|byte| wanted(byte))
        }
    }

    fn keys(bytes: &[u8]) -> String {
        let (mut bytes, mut keys) = (VecDeque::from(bytes.to_vec()), Vec::new());
        while !bytes.is_empty() {
            keys.extend(key(&mut bytes).map(|input| {
                match input {
                    Input::Key(press) => press
                        .place
                        .into_iter()
                        .fold(press.key.to_string(), |name, place| format!("{name}@{place}")),
                    other => format!("{other:?}"),
                }
            }));
        }
        keys.join(" ")
    }

    #[test]
    fn plain_terminals_are_understood() {
        for (sent, expected) in [
            ("\x1b", "escape"),
            ("\x1b[C\x1bOA\x1b[1;2B\x1b[5~\x1b[7~", "right up down pageup home"),
            ("\x1b[15~\x1bOP\x1b[[A\x1b[3~\x1b[?1u", ""),
            ("\x1bq\x1b\x1b[C", "escape q escape right"),
            ("W é\r\n\x7f\x08\t", "w space é enter enter backspace backspace tab"),
            ("Цς", "ц@w ς@w"),
            ("\x1b[\x03\x1a\x0c\x01\0", "Leave(None) Stop Redraw"),
        ] {
            assert_eq!(keys(sent.as_bytes()), expected, "{sent:?}");
        }
        assert_eq!(keys(b"\xe9d\xff\x80a"), "d a");
    }

    #[test]
    fn the_kitty_protocol_gives_places() {
        for (sent, expected) in [
            ("113::97;;113", "q@a"),
            ("1094::119;129;1094", "ц@w"),
            ("47:63;2", "?"),
            ("48;;64", "@"),
            ("0;;233", "é"),
            ("1089::99;5", "Leave(None)"),
            ("122::119;5", "Stop"),
            ("27", "escape"),
            ("13;129", "enter"),
            ("57406;129", "7"),
            ("57414", "enter"),
            ("57419", "up"),
            ("57441;2", ""),
            ("113;9", ""),
            ("99999999999", ""),
        ] {
            assert_eq!(keys(format!("\x1b[{sent}u").as_bytes()), expected, "{sent}");
        }
    }
}
