//! The list of things, which makes a maze's JSON version 2.

use hedgerow_maze::puzzle::{Kind, Letter, ThingError};
use serde::{Deserialize, Serialize};

/// A thing as it is stored. Its `cell` is an index into the list of cells.
#[derive(Deserialize, Serialize)]
pub(super) struct StoredThing {
    pub cell: u32,
    kind: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    letter: Option<char>,
    #[serde(skip_serializing_if = "Option::is_none")]
    open: Option<bool>,
}

impl StoredThing {
    pub fn new(cell: u32, kind: Kind) -> Self {
        let open = if let Kind::Gate { open, .. } = kind { Some(open) } else { None };
        Self { cell, kind: kind.name().to_owned(), letter: kind.letter().map(char::from), open }
    }

    /// Its kind, or what is wrong with it. A gate is shut unless it is said to be open.
    pub fn kind(&self) -> Result<Kind, ThingError> {
        let letter = self.letter.map(|it| Letter::try_from(it.to_ascii_lowercase())).transpose()?;
        Ok(match Kind::named(&self.kind, letter)? {
            Kind::Gate { letter, .. } => Kind::Gate { letter, open: self.open.unwrap_or(false) },
            kind => kind,
        })
    }
}
