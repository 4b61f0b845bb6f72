//! The file that holds a book's description, with its pictures and fonts.

use std::collections::BTreeMap;

use data_encoding::BASE64;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::description::Book;
use super::error::BookError;
use super::json::Names;
use super::supplies::Supplies;
use crate::{Fonts, WriteError};

const MARK: &str = "hedgerow_book";
/// Every earlier version is read too.
const VERSION: u64 = 1;

/// A book as the print shop saves it. It never holds a pupil's name.
///
/// ```
/// use hedgerow_formats::book::{SavedBook, Supplies};
///
/// let file = SavedBook::new(r#"{"theme": "garden"}"#, "book", &Supplies::default())?.to_json()?;
/// let book = SavedBook::read(file.as_bytes())?.into_book(Default::default())?;
/// assert!(book.theme.is_some());
/// # Ok::<(), hedgerow_formats::WriteError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct SavedBook {
    /// What the shop started from: `sheet`, `class` or `book`.
    pub start: String,
    /// As [`Book::from_json`] takes it.
    pub description: Map<String, Value>,
    /// Those that the description names.
    pub files: BTreeMap<String, Vec<u8>>,
}

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
struct Stored {
    hedgerow_book: u64,
    start: String,
    book: Map<String, Value>,
    /// In base 64.
    files: BTreeMap<String, String>,
}

impl SavedBook {
    /// The limit on a file.
    pub const MOST_BYTES: usize = 128 << 20;

    /// With those of the supplies that the description names.
    pub fn new(description: &str, start: &str, supplies: &Supplies) -> Result<Self, WriteError> {
        let description: Map<_, _> =
            serde_json::from_str(description).map_err(BookError::BadDescription)?;
        let file = |name: &String| Some((name.clone(), supplies.bytes(name)?.to_vec()));
        let files = Names::take(&mut description.clone())?.files().filter_map(file).collect();
        Ok(Self { start: start.to_owned(), description, files })
    }

    /// Reads a file of any version so far.
    pub fn read(bytes: &[u8]) -> Result<Self, WriteError> {
        check_size(bytes.len())?;
        let (text, ..) = encoding_rs::UTF_8.decode(bytes);
        let fault =
            || if text.contains(MARK) { BookError::DamagedSave } else { BookError::NotSaved };
        let whole: Value = serde_json::from_str(&text).map_err(|_| fault())?;
        match whole[MARK].as_u64().ok_or_else(fault)? {
            0 => return Err(fault().into()),
            VERSION => {}
            newer => return Err(BookError::NewerSave(newer).into()),
        }
        let Stored { start, book, files, .. } =
            Stored::deserialize(whole).map_err(BookError::BadDescription)?;
        let decoded =
            |(name, text): (String, String)| Some((name, BASE64.decode(text.as_bytes()).ok()?));
        let files = files.into_iter().map(decoded).collect::<Option<_>>().ok_or_else(fault)?;
        Ok(Self { start, description: book, files })
    }

    /// It fails if the file would be too large to read again.
    pub fn to_json(self) -> Result<String, WriteError> {
        let files =
            self.files.into_iter().map(|(name, bytes)| (name, BASE64.encode(&bytes))).collect();
        let stored =
            Stored { hedgerow_book: VERSION, start: self.start, book: self.description, files };
        let json = serde_json::to_string_pretty(&stored).map_err(BookError::BadDescription)? + "\n";
        check_size(json.len())?;
        Ok(json)
    }

    /// `fonts` lends the letters that its own lack.
    pub fn into_book(self, fonts: Fonts) -> Result<Book, WriteError> {
        let mut supplies = Supplies::default();
        supplies.fonts = fonts;
        self.files.into_iter().for_each(|(name, bytes)| supplies.add(name, bytes));
        Book::from_json(&Value::Object(self.description).to_string(), &supplies)
    }
}

fn check_size(bytes: usize) -> Result<(), BookError> {
    let limit = SavedBook::MOST_BYTES >> 20;
    if bytes > SavedBook::MOST_BYTES { Err(BookError::LargeSave { limit }) } else { Ok(()) }
}
