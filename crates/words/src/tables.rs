//! Each language's messages, by their places.

use std::sync::OnceLock;

use super::marks::NEXT;

include!(concat!(env!("OUT_DIR"), "/languages.rs"));

/// Whether a table must be [learnt](learn) first, so that a module ships with none.
const IS_FETCHED: bool = cfg!(all(feature = "fetched", target_arch = "wasm32"));

type Table = Vec<&'static str>;

static OPENED: [OnceLock<Table>; COUNT] = [const { OnceLock::new() }; COUNT];
static OPENED_BOOKS: [OnceLock<Table>; COUNT] = [const { OnceLock::new() }; COUNT];

fn open(text: &'static str) -> Table {
    text.split(NEXT).skip(1).collect()
}

/// A language that has not been learnt borrows the words of one that has.
#[inline(never)]
pub fn message(language: u8, place: usize) -> &'static str {
    let language = usize::from(language);
    let table = if IS_FETCHED {
        OPENED[language].get().or_else(|| OPENED.iter().find_map(OnceLock::get))
    } else {
        Some(OPENED[language].get_or_init(|| open(ALL[language])))
    };
    table.and_then(|table| table.get(place)).copied().unwrap_or_default()
}

#[inline(never)]
#[allow(dead_code, reason = "a catalogue need have nothing for books")]
pub fn for_books(language: u8, place: usize) -> &'static str {
    let language = usize::from(language);
    OPENED_BOOKS[language].get_or_init(|| open(BOOKS[language]))[place]
}

pub fn is_known(language: u8) -> bool {
    !IS_FETCHED || OPENED[usize::from(language)].get().is_some()
}

/// Tells which language it was, unless the table was made for other methods than these.
pub fn learn(text: String) -> Option<u8> {
    let tag = text.split(NEXT).next()?.strip_prefix(EDITION)?.trim_start();
    let language = TAGS.iter().position(|it| *it == tag)?;
    if IS_FETCHED {
        OPENED[language].get_or_init(|| open(text.leak()));
    }
    Some(language as u8)
}
