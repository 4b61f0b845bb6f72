//! Which language the player is to be spoken to in.

use hedgerow_words::Words;

use super::settings::Settings;

/// What a front end knows of that. The setting ranks between the two.
#[derive(Clone, Copy, Debug, Default)]
pub struct Languages {
    /// The browser's, or the locale's.
    pub of_the_system: Words,
    /// One that holds for now, whatever the settings say.
    pub forced: Option<Words>,
}

impl Languages {
    /// A language that only a later release has stays in the settings, and is passed over.
    pub fn wanted(self, settings: &Settings) -> Words {
        let chosen = || Words::for_locale(settings.language.as_deref()?);
        self.forced.or_else(chosen).unwrap_or(self.of_the_system)
    }
}
