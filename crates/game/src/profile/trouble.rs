//! What can go wrong with saves.

/// A `cause` is the store's or the parser's, and a `place` is where the player would find the file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Trouble {
    #[error("Cannot save: {cause}.")]
    CannotSave { cause: String },
    #[error("Cannot save: a newer Hedgerow wrote {place}, so it is left untouched.")]
    Newer { place: String },
    #[error("The save was damaged ({cause}), and is set aside as {place}.")]
    SaveSetAside { cause: String, place: String },
    #[error("Settings cannot be saved until this is mended: {cause}, in {place}.")]
    DamagedSettings { cause: String, place: String },
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ImportError {
    #[error("this save comes from a newer Hedgerow; upgrade to import it")]
    Newer,
    #[error("this is not a Hedgerow save: {cause}")]
    NotASave { cause: String },
    /// It holds for as long as the game is open.
    #[error("the import could not be stored whole")]
    NotStored,
}

impl Trouble {
    pub(super) fn hides_a_save(&self) -> bool {
        matches!(self, Self::Newer { .. } | Self::SaveSetAside { .. })
    }

    /// For a player who cannot edit the store, and so has no use for a parser's words.
    pub(crate) fn plainly(&self) -> String {
        match self {
            Self::CannotSave { .. } => format!("{self} Export save, in Settings, keeps your stars."),
            Self::Newer { .. } => format!("{self} Reload the page to get that one."),
            Self::SaveSetAside { place, .. } => format!(
                "The save was damaged, and is set aside as {place}. If you have an exported one, \
                 import it in Settings."
            ),
            Self::DamagedSettings { .. } => {
                "The settings are damaged, so no change is kept. Choose Reset settings, in Settings."
                    .to_owned()
            }
        }
    }
}

impl ImportError {
    pub(crate) fn plainly(&self) -> &'static str {
        match self {
            Self::Newer => {
                "Nothing was imported: a newer Hedgerow made that save. Reload, and try again."
            }
            Self::NotASave { .. } => {
                "Nothing was imported: that is not a Hedgerow save. Choose a file that Export save made."
            }
            Self::NotStored => {
                "That save cannot be stored here, so it holds only until you leave. Keep the file."
            }
        }
    }
}
