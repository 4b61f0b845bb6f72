//! The list of things, which makes a maze's JSON version 2.

use hedgerow_maze::puzzle::{Kind, Letter};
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
    pub fn kind(&self) -> Result<Kind, String> {
        let letter = || {
            let letter = self.letter.ok_or_else(|| format!("a {} needs a letter", self.kind))?;
            Letter::try_from(letter.to_ascii_lowercase()).map_err(|error| error.to_string())
        };
        Ok(match self.kind.to_ascii_lowercase().as_str() {
            "gate" => Kind::Gate { letter: letter()?, open: self.open.unwrap_or(false) },
            "key" => Kind::Key { letter: letter()? },
            "lever" => Kind::Lever { letter: letter()? },
            "ice" => Kind::Ice,
            "berry" => Kind::Berry,
            "minotaur" => Kind::Minotaur,
            other => {
                return Err(format!(
                    "there is no kind called {other:.40}; choose from gate, key, lever, ice, berry and minotaur"
                ));
            }
        })
    }
}
