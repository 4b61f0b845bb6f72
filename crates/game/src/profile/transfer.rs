//! Export and import, neither of which may lose anything.

use hedgerow_words::Words;

use super::document::{Document, Progress, Unreadable};
use super::settings::Settings;
use super::trouble::ImportError;
use super::{Profile, SETTINGS};

/// What an import did besides taking the file in.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    /// Where the settings that it replaced are kept.
    pub earlier_settings: Option<String>,
    /// The editor has a drawing already, so the file's was left out.
    pub has_other_drawing: bool,
}

/// What comes of writing an export over a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Replacing {
    /// The export holds all that the file does.
    LosesNothing,
    /// The file holds something else, and needs a copy.
    LosesSome,
    /// The export has nothing to put in its place.
    LosesAll,
}

impl Profile {
    /// Everything, as one document.
    pub fn export(&mut self) -> String {
        self.refresh();
        Document { settings: Some(self.settings.clone()), progress: Some(self.progress.clone()) }
            .text()
    }

    /// Compares an export with the text of the file whose name it would take.
    pub fn replacing(&self, old: &str) -> Replacing {
        let (lacks_settings, lacks_progress) = match Document::parse(old) {
            Ok(Document { settings, progress }) => (
                settings.is_some_and(|it| it != self.settings && it != Settings::default()),
                progress.is_some_and(|it| !self.progress.holds(it)),
            ),
            // A newer or a torn backup may hold anything.
            Err(_) => (false, !old.trim().is_empty()),
        };
        match (lacks_settings, lacks_progress) {
            (false, false) => Replacing::LosesNothing,
            (_, true) if self.progress.is_empty() => Replacing::LosesAll,
            _ if self.is_empty() => Replacing::LosesAll,
            _ => Replacing::LosesSome,
        }
    }

    /// Takes the document's settings, the better of each record, and every unfinished game and garden. Its
    /// drawing and Custom's choices are taken only if there are none here.
    pub fn import(&mut self, text: &str) -> Result<Imported, ImportError> {
        let document = Document::parse(text).map_err(|fault| match fault {
            Unreadable::Newer => ImportError::Newer,
            Unreadable::Damaged(cause) => ImportError::NotASave { cause },
        })?;
        let (mut imported, mut is_stored) = (Imported::default(), true);
        if let Some(settings) = document.settings {
            imported.earlier_settings = self.take_settings(settings);
            is_stored &= !self.unsaved_settings;
        }
        if let Some(Progress { records, shelf, draft, earlier_drafts, custom, gardens }) =
            document.progress
        {
            self.change_progress(|progress| {
                progress.records.merge(records);
                progress.shelf.merge(shelf);
                progress.add_gardens(gardens);
                if progress.draft.is_none() {
                    (progress.draft, progress.earlier_drafts) = (draft.clone(), earlier_drafts);
                }
                if progress.custom.is_empty() {
                    progress.custom = custom;
                }
                imported.has_other_drawing = draft.is_some() && draft != progress.draft;
            });
            is_stored &= !self.unsaved_progress;
        }
        is_stored.then_some(imported).ok_or(ImportError::NotStored)
    }

    /// Whether an export would be of no use, or would pass for a save that could not be read.
    pub(crate) fn has_nothing_to_export(&self) -> bool {
        self.is_empty()
            || self.progress.is_empty() && self.troubles.iter().any(|it| it.hides_a_save())
    }

    pub(crate) fn has_earlier_settings(&self) -> bool {
        self.earlier_settings > 0
    }

    /// Goes back to the settings that were last put aside, and puts these aside in their turn.
    pub(crate) fn restore_settings(&mut self) {
        self.count_earlier_settings();
        let earlier = self.read(&earlier_name(self.earlier_settings));
        if let Some(Ok(Document { settings: Some(settings), .. })) = earlier {
            self.take_settings(settings);
        }
    }

    pub(super) fn count_earlier_settings(&mut self) {
        while let Ok(Some(_)) = self.store.read(&earlier_name(self.earlier_settings + 1)) {
            self.earlier_settings += 1;
        }
    }

    fn is_empty(&self) -> bool {
        self.progress.is_empty() && self.settings == Settings::default()
    }

    /// The stored settings are replaced only once they have a copy. Tells where that is.
    fn take_settings(&mut self, new: Settings) -> Option<String> {
        self.store.lock();
        let mut is_writable = self.read_settings();
        let old = std::mem::replace(&mut self.settings, new);
        let mut place = None;
        if is_writable
            && old != self.settings
            && (old != Settings::default() || self.has_earlier_settings())
        {
            self.count_earlier_settings();
            let name = earlier_name(self.earlier_settings + 1);
            is_writable = self.write(&name, Document { settings: Some(old), progress: None });
            self.earlier_settings += usize::from(is_writable);
            place = Some(self.store.place(&name));
        }
        let document = Document { settings: Some(self.settings.clone()), progress: None };
        self.unsaved_settings = !(is_writable && self.write(SETTINGS, document));
        self.store.unlock();
        place
    }
}

fn earlier_name(number: usize) -> String {
    format!("settings.old-{number}.json")
}

impl Progress {
    fn is_empty(&self) -> bool {
        Self::default().holds(self.clone())
    }

    /// A game counts as held if it has been played on since.
    fn holds(&self, other: Self) -> bool {
        let mut records = self.records.clone();
        records.merge(other.records);
        // These hold only for their own day.
        records.revealed.clone_from(&self.records.revealed);
        records.hinted.clone_from(&self.records.hinted);
        records == self.records
            && other.shelf.games.iter().all(|game| self.shelf.goes_on_from(game))
            && other.gardens.iter().all(|link| self.gardens.contains(link))
            && other.draft.is_none_or(|draft| Some(draft) == self.draft)
            && other
                .earlier_drafts
                .iter()
                .all(|it| !it.set_aside || self.earlier_drafts.contains(it))
    }
}

impl Imported {
    pub fn worded(&self, words: Words) -> &'static str {
        match self.has_other_drawing {
            true => words.import_done_but_drawing(),
            false => words.import_done(),
        }
    }
}
