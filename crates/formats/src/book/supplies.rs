//! The pictures and fonts that a book's description names.

use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

use super::error::BookError;
use super::mazes::Silhouette;
use super::pictures::Picture;
use crate::{FontFile, Fonts, ReadError};

/// Files by their names. Each is read once, when it is first needed.
#[derive(Default)]
pub struct Supplies {
    files: BTreeMap<String, File>,
    /// Where the letters come from that no other font has.
    pub fonts: Fonts,
}

#[derive(Default)]
struct File {
    bytes: Vec<u8>,
    silhouette: OnceLock<Result<(Silhouette, String), ReadError>>,
    picture: OnceLock<Result<Picture, ReadError>>,
    font: OnceLock<Option<Arc<FontFile>>>,
}

impl Supplies {
    /// It takes the place of any file of that name, and comes before a built-in picture.
    pub fn add(&mut self, name: impl Into<String>, bytes: Vec<u8>) {
        self.files.insert(name.into(), File { bytes, ..File::default() });
    }

    /// Forgets a file that was added.
    pub fn remove(&mut self, name: &str) {
        self.files.remove(name);
    }

    /// Those of a file that was added.
    pub fn bytes(&self, name: &str) -> Option<&[u8]> {
        self.files.get(name).map(|file| &file.bytes[..])
    }

    /// With a note of what was taken from a file.
    pub fn silhouette(&self, name: &str) -> Result<(Silhouette, String), BookError> {
        let Some(file) = self.files.get(name) else {
            return Ok((Silhouette::named(name).ok_or_else(|| missing(name))?, String::new()));
        };
        let read = file.silhouette.get_or_init(|| Silhouette::read(&file.bytes));
        read.clone().map_err(|fault| BookError::BadPicture { name: name.to_owned(), fault })
    }

    /// For an errand.
    pub fn picture(&self, name: &str) -> Result<Picture, BookError> {
        let Some(file) = self.files.get(name) else {
            return Picture::named(name).ok_or_else(|| missing(name));
        };
        let read = file.picture.get_or_init(|| Picture::read(&file.bytes));
        read.clone().map_err(|fault| BookError::BadPicture { name: name.to_owned(), fault })
    }

    /// The first font in a file.
    pub fn font(&self, name: &str) -> Result<Arc<FontFile>, BookError> {
        let file = self.files.get(name).ok_or_else(|| missing(name))?;
        let font = file.font.get_or_init(|| FontFile::new(file.bytes.clone(), 0).map(Arc::new));
        font.clone().ok_or_else(|| BookError::BadFont(name.to_owned()))
    }
}

fn missing(name: &str) -> BookError {
    BookError::NoSuchFile(name.to_owned())
}
