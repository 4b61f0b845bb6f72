//! A book's description as JSON.

use serde::Deserialize;
use serde_json::{Map, Value};

use super::description::Book;
use super::error::BookError;
use super::words::Words;
use crate::WriteError;

impl Book {
    /// A book from an object with any of its fields, but for its pupils, fonts and preferences.
    ///
    /// `page_size` is text such as `a4` or `6x9`, `language` one of [`Words::LANGUAGES`], and
    /// `words` the lines that [`Words::with_changes`] takes.
    ///
    /// ```
    /// let json = r#"{"page_size": "a5", "mazes": {"count": 8, "activities": [{"puzzle": "ice"}]}}"#;
    /// assert_eq!(hedgerow_formats::Book::from_json(json)?.mazes.count, 8);
    /// # Ok::<(), hedgerow_formats::WriteError>(())
    /// ```
    pub fn from_json(json: &str) -> Result<Self, WriteError> {
        let mut fields: Map<String, Value> =
            serde_json::from_str(json).map_err(BookError::BadDescription)?;
        // People type these, so they are read apart, for a slip to have a cause of its own.
        let mut typed = |key| {
            let text = fields.remove(key).map(String::deserialize);
            text.transpose().map_err(BookError::BadDescription)
        };
        let (size, language, changes) = (typed("page_size")?, typed("language")?, typed("words")?);
        let mut book =
            Self::deserialize(Value::Object(fields)).map_err(BookError::BadDescription)?;
        if let Some(size) = size {
            book.page_size = size.parse().map_err(|_| BookError::BadPaper(size))?;
        }
        if let Some(language) = language {
            let unknown = || serde::de::Error::unknown_variant(&language, Words::LANGUAGES);
            book.words = Words::built_in(&language)
                .ok_or_else(unknown)
                .map_err(BookError::BadDescription)?;
        }
        book.words = book.words.with_changes(&changes.unwrap_or_default())?;
        Ok(book)
    }
}
