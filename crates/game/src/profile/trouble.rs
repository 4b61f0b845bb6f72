//! What can go wrong with saves.

use hedgerow_words::Words;

/// A `cause` is the store's or the parser's, and a `place` is where the player would find the file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.worded(Words::ENGLISH))]
pub enum Trouble {
    CannotSave {
        cause: String,
    },
    /// No name is left to set another aside as.
    TooManyDamaged,
    Newer {
        place: String,
    },
    SaveSetAside {
        cause: String,
        place: String,
    },
    DamagedSettings {
        cause: String,
        place: String,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.worded(Words::ENGLISH))]
pub enum ImportError {
    Newer,
    NotASave {
        cause: String,
    },
    /// It holds for as long as the game is open.
    NotStored,
}

impl Trouble {
    pub(super) fn hides_a_save(&self) -> bool {
        matches!(self, Self::Newer { .. } | Self::SaveSetAside { .. })
    }

    pub(crate) fn worded(&self, words: Words) -> String {
        match self {
            Self::CannotSave { cause } => words.trouble_cannot_save(cause),
            Self::TooManyDamaged => words.trouble_too_many().to_owned(),
            Self::Newer { place } => words.trouble_newer(place),
            Self::SaveSetAside { cause, place } => words.trouble_set_aside(cause, place),
            Self::DamagedSettings { cause, place } => words.trouble_settings(cause, place),
        }
    }

    /// For a player who cannot edit the store, and so has no use for a parser's words.
    pub(crate) fn plainly(&self, words: Words) -> String {
        match self {
            Self::CannotSave { .. } | Self::TooManyDamaged => {
                words.trouble_then_export(&self.worded(words))
            }
            Self::Newer { .. } => words.trouble_then_reload(&self.worded(words)),
            Self::SaveSetAside { place, .. } => words.trouble_set_aside_plainly(place),
            Self::DamagedSettings { .. } => words.trouble_settings_plainly().to_owned(),
        }
    }
}

impl ImportError {
    fn worded(&self, words: Words) -> String {
        match self {
            Self::Newer => words.import_newer().to_owned(),
            Self::NotASave { cause } => words.import_not_a_save(cause),
            Self::NotStored => words.import_not_stored().to_owned(),
        }
    }

    pub(crate) fn plainly(&self, words: Words) -> &'static str {
        match self {
            Self::Newer => words.import_newer_plainly(),
            Self::NotASave { .. } => words.import_not_a_save_plainly(),
            Self::NotStored => words.import_not_stored_plainly(),
        }
    }
}
