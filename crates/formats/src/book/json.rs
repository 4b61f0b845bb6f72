//! A book's description as JSON.

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use super::description::Book;
use super::error::BookError;
use super::mazes::Silhouette;
use super::pictures::{Errand, Theme};
use super::supplies::Supplies;
use super::words::Words;
use crate::WriteError;

/// The parts of a description that name files.
pub(super) struct Names {
    outlines: Vec<NamedOutline>,
    theme: Option<String>,
    errands: Option<Vec<NamedErrand>>,
    fonts: Vec<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum NamedOutline {
    Picture(String),
    Word(String),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct NamedErrand {
    start: String,
    goal: String,
    line: String,
}

impl Book {
    /// A book from an object with any of its fields, but for its pupils and preferences. Of those,
    /// `mazes` may have `bridges`.
    ///
    /// `page_size` is text such as `a4` or `6x9`, `language` one of [`Words::LANGUAGES`], and
    /// `words` the lines that [`Words::with_changes`] takes. `theme` is a [name](Theme::names), or
    /// else `errands` lists a `start`, a `goal` and a `line` for each. An outline is
    /// `{"picture": NAME}` or `{"word": TEXT}`. If `bound` is null, it is
    /// [as usual](Self::is_usually_bound). Pictures and `fonts` name files among the `supplies`.
    ///
    /// ```
    /// let json = r#"{"page_size": "a5", "mazes": {"count": 8, "activities": [{"puzzle": "ice"}]}}"#;
    /// assert_eq!(hedgerow_formats::Book::from_json(json, &Default::default())?.mazes.count, 8);
    /// # Ok::<(), hedgerow_formats::WriteError>(())
    /// ```
    pub fn from_json(json: &str, supplies: &Supplies) -> Result<Self, WriteError> {
        let mut fields: Map<String, Value> =
            serde_json::from_str(json).map_err(BookError::BadDescription)?;
        // People type these, so they are read apart, for a slip to have a cause of its own.
        let mut typed = |key| take::<String>(&mut fields, key);
        let (size, language, changes) = (typed("page_size")?, typed("language")?, typed("words")?);
        let is_bound_as_usual = fields.get("bound") == Some(&Value::Null);
        let (bound, names) = (take(&mut fields, "bound")?, Names::take(&mut fields)?);
        let mazes = fields.get_mut("mazes").and_then(Value::as_object_mut);
        let bridges = mazes.map_or(Ok(None), |it| take(it, "bridges"))?;
        let mut book =
            Self::deserialize(Value::Object(fields)).map_err(BookError::BadDescription)?;
        book.mazes.preferences.bridges = bridges;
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
        names.fill(&mut book, supplies)?;
        book.bound = bound.unwrap_or(is_bound_as_usual && book.is_usually_bound());
        Ok(book)
    }
}

impl Names {
    pub fn take(fields: &mut Map<String, Value>) -> Result<Self, BookError> {
        let mazes = fields.get_mut("mazes").and_then(Value::as_object_mut);
        Ok(Self {
            outlines: mazes.map_or(Ok(None), |it| take(it, "outlines"))?.unwrap_or_default(),
            theme: take(fields, "theme")?,
            errands: take(fields, "errands")?,
            fonts: take(fields, "fonts")?.unwrap_or_default(),
        })
    }

    /// Some are those of built-in pictures.
    pub fn files(&self) -> impl Iterator<Item = &String> {
        let outlines = self.outlines.iter().filter_map(|outline| match outline {
            NamedOutline::Picture(name) => Some(name),
            NamedOutline::Word(_) => None,
        });
        let errands = self.errands.iter().flatten().flat_map(|it| [&it.start, &it.goal]);
        outlines.chain(errands).chain(&self.fonts)
    }

    fn fill(self, book: &mut Book, supplies: &Supplies) -> Result<(), BookError> {
        let outline = |named| match named {
            NamedOutline::Picture(name) => supplies.silhouette(&name).map(|it| it.0),
            NamedOutline::Word(word) => Ok(Silhouette::Word(word)),
        };
        let errand = |NamedErrand { start, goal, line }| {
            Ok(Errand::new(supplies.picture(&start)?, supplies.picture(&goal)?, line))
        };
        book.mazes.outlines = self.outlines.into_iter().map(outline).collect::<Result<_, _>>()?;
        book.theme = match (self.errands, self.theme) {
            (Some(own), _) => {
                Some(Theme::of(own.into_iter().map(errand).collect::<Result<_, BookError>>()?)?)
            }
            (None, Some(name)) => Some(Theme::named(&name).ok_or(BookError::NoSuchTheme(name))?),
            (None, None) => None,
        };
        let fonts = self.fonts.iter().map(|name| supplies.font(name));
        book.fonts = supplies.fonts.clone().preferring(fonts.collect::<Result<Vec<_>, _>>()?);
        Ok(())
    }
}

/// Null is taken for nothing.
fn take<T: DeserializeOwned>(
    fields: &mut Map<String, Value>,
    key: &str,
) -> Result<Option<T>, BookError> {
    Option::deserialize(fields.remove(key).unwrap_or_default()).map_err(BookError::BadDescription)
}
