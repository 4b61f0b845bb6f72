//! One character for each tile, whether it was written as a character, a number or a word.

use std::ops::RangeInclusive;

use super::error::printable;

/// A whole number that is no digit has for its symbol the character this far on, which is of a
/// private plane and so in nobody's file.
const WIDE_ZERO: i32 = 0xF_1000;
const WIDE: RangeInclusive<i32> = -4096..=61000;

/// In the next private plane.
const STAND_INS: u32 = 0x10_0000;

const WORDS: [(char, &[&str]); 6] = [
    ('1', &["true"]),
    ('0', &["false"]),
    ('#', &["wall", "block", "blocked"]),
    ('.', &["floor", "path", "open", "empty", "free", "passage"]),
    ('S', &["start", "begin", "entry", "enter", "entrance", "in", "source", "player"]),
    ('E', &["goal", "end", "exit", "finish", "out", "target", "destination"]),
];

/// The symbol that a field stands for. An empty field is a blank, and `1.0` is `1`.
pub(super) fn of(field: &str) -> Option<char> {
    let field = unquoted(field).trim().trim_end_matches(is_invisible);
    let mut chars = field.chars();
    if let (only, None) = (chars.next(), chars.next()) {
        return only.or(Some(' '));
    }
    let number = match field.strip_prefix("0x").or(field.strip_prefix("0X")) {
        Some(digits) => i32::from_str_radix(digits, 16).ok(),
        None => field.parse().ok().filter(|it: &f64| it.fract() == 0.0).map(|it| it as i32),
    };
    match number {
        Some(number @ 0..10) => char::from_digit(number as u32, 10),
        Some(number) if WIDE.contains(&number) => char::from_u32((WIDE_ZERO + number) as u32),
        _ => {
            let has = |words: &[&str]| words.iter().any(|word| word.eq_ignore_ascii_case(field));
            WORDS.iter().find(|(_, words)| has(words)).map(|&(symbol, _)| symbol)
        }
    }
}

/// A stand-in for a word or a number that has no symbol, in case it marks an end. Unlike words get
/// unlike stand-ins, but for a rare clash, which has the file refused.
pub(super) fn stand_in(field: &str) -> Option<char> {
    let field = unquoted(field).trim();
    let is_word = field.chars().all(|c| c.is_alphanumeric() || "._-".contains(c));
    let is_missing = ["nan", "null", "none", "na"].contains(&&*field.to_ascii_lowercase());
    char::from_u32(STAND_INS + crc32fast::hash(field.as_bytes()) % 0xFF00)
        .filter(|_| is_word && !is_missing)
}

pub(super) fn is_stand_in(symbol: char) -> bool {
    (STAND_INS..STAND_INS + 0xFF00).contains(&symbol.into())
}

/// The whole number that a symbol stands for.
pub(super) fn number(symbol: char) -> Option<i32> {
    let wide = || Some(symbol as i32 - WIDE_ZERO).filter(|it| WIDE.contains(it));
    symbol.to_digit(10).map(|digit| digit as i32).or_else(wide)
}

/// A symbol as it was written.
pub(super) fn name(symbol: char) -> String {
    if is_stand_in(symbol) {
        return "the odd value".into();
    }
    number(symbol).map_or_else(|| printable(&symbol.to_string()), |number| number.to_string())
}

pub(super) fn is_invisible(symbol: char) -> bool {
    matches!(symbol, '\u{200b}'..='\u{200d}' | '\u{fe0e}' | '\u{fe0f}' | '\u{feff}')
}

/// A field or a whole row without the quotes round it.
pub(super) fn unquoted(text: &str) -> &str {
    let bare = text.trim().trim_end_matches([',', ';']);
    let inside = |quote: char| bare.strip_prefix(quote)?.strip_suffix(quote);
    inside('"').or_else(|| inside('\'')).unwrap_or(text)
}
