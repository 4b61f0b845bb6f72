//! Settings, records and unfinished games, and the rules that keep them from being lost.

mod document;
mod drafts;
mod gardens;
mod language;
mod older;
mod records;
mod settings;
mod shelf;
mod store;
mod story;
mod transfer;
mod trouble;

use std::collections::BTreeMap;

use hedgerow_maze::puzzle::Board;

pub(crate) use document::Progress;
use document::{Document, Unreadable};
pub use language::Languages;
pub(crate) use records::{Best, Finish, Records, Score, record_key};
pub(crate) use settings::LOUDEST;
pub use settings::Settings;
pub(crate) use shelf::{SavedGame, Shelf};
pub use store::{MemoryStore, Store};
pub(crate) use story::{Mark, Story};
pub use transfer::{Imported, Replacing};
pub use trouble::{ImportError, Trouble};

const SETTINGS: &str = "settings.json";
const SAVE: &str = "save.json";

/// Every change reads the store first, so that two games open at once keep each other's work.
/// Whatever cannot be stored still holds for as long as the game is open.
pub struct Profile {
    store: Box<dyn Store>,
    settings: Settings,
    progress: Progress,
    /// Whether the store lacks a change that was made here.
    unsaved_settings: bool,
    unsaved_progress: bool,
    has_damaged_settings: bool,
    /// How many times an import has put the settings aside.
    earlier_settings: usize,
    /// Each trouble is told once.
    troubles: Vec<Trouble>,
    told: usize,
}

impl Profile {
    /// The names under which it is stored.
    pub const FILES: [&str; 2] = [SETTINGS, SAVE];

    pub fn open(store: Box<dyn Store>) -> Self {
        let mut profile = Self {
            store,
            settings: Settings::default(),
            progress: Progress::default(),
            unsaved_settings: false,
            unsaved_progress: false,
            has_damaged_settings: false,
            earlier_settings: 0,
            troubles: Vec::new(),
            told: 0,
        };
        profile.refresh();
        profile
    }

    /// What has gone wrong since this was last asked.
    pub fn take_troubles(&mut self) -> &[Trouble] {
        &self.troubles[std::mem::replace(&mut self.told, self.troubles.len())..]
    }

    pub(crate) fn settings(&self) -> &Settings {
        &self.settings
    }

    pub(crate) fn records(&self) -> &Records {
        &self.progress.records
    }

    pub(crate) fn shelf(&self) -> &Shelf {
        &self.progress.shelf
    }

    pub(crate) fn draft(&self) -> Option<&str> {
        self.progress.draft.as_deref()
    }

    pub(crate) fn draft_board(&self) -> Option<Board> {
        Board::from_code(self.draft()?).ok()
    }

    pub(crate) fn custom(&self) -> &BTreeMap<String, String> {
        &self.progress.custom
    }

    pub(crate) fn has_damaged_settings(&self) -> bool {
        self.has_damaged_settings
    }

    /// Takes in what other windows have stored.
    pub(crate) fn refresh(&mut self) {
        self.read_settings();
        self.read_progress();
        self.count_earlier_settings();
    }

    pub(crate) fn change_settings<T>(&mut self, change: impl FnOnce(&mut Settings) -> T) -> T {
        self.store.lock();
        let is_writable = self.read_settings();
        let outcome = change(&mut self.settings);
        let document = Document { settings: Some(self.settings.clone()), progress: None };
        self.unsaved_settings = !(is_writable && self.write(SETTINGS, document));
        self.store.unlock();
        outcome
    }

    pub(crate) fn change_progress(&mut self, change: impl FnOnce(&mut Progress)) {
        self.store.lock();
        let is_writable = self.read_progress();
        change(&mut self.progress);
        let document = Document { settings: None, progress: Some(self.progress.clone()) };
        self.unsaved_progress = !(is_writable && self.write(SAVE, document));
        self.store.unlock();
    }

    /// Starts the settings afresh. Damaged ones are set aside, and this tells where.
    pub(crate) fn reset_settings(&mut self) -> Option<String> {
        self.read_settings();
        let place = self.has_damaged_settings.then(|| self.set_aside(SETTINGS)).flatten();
        self.change_settings(|settings| *settings = Settings::default());
        place
    }

    /// Tells whether the settings may be written. A file with a mistake is someone's work, and stays.
    fn read_settings(&mut self) -> bool {
        let stored = self.read(SETTINGS);
        self.has_damaged_settings = matches!(stored, Some(Err(_)));
        match stored {
            Some(Ok(Document { settings, .. })) => {
                if let Some(settings) = settings.filter(|_| !self.unsaved_settings) {
                    self.settings = settings;
                }
                true
            }
            Some(Err(cause)) => {
                self.note(Trouble::DamagedSettings { cause, place: self.store.place(SETTINGS) });
                false
            }
            None => false,
        }
    }

    /// Tells whether the progress may be written.
    fn read_progress(&mut self) -> bool {
        match self.read(SAVE) {
            Some(Ok(Document { progress: Some(stored), .. })) => {
                self.progress.records.merge(stored.records);
                match self.unsaved_progress {
                    true => {
                        self.progress.shelf.merge(stored.shelf);
                        self.progress.add_gardens(stored.gardens);
                    }
                    false => {
                        self.progress.shelf = stored.shelf;
                        self.progress.draft = stored.draft;
                        self.progress.earlier_drafts = stored.earlier_drafts;
                        self.progress.custom = stored.custom;
                        self.progress.gardens = stored.gardens;
                    }
                }
                true
            }
            Some(Ok(_)) => true,
            Some(Err(cause)) => {
                let Some(place) = self.set_aside(SAVE) else { return false };
                self.note(Trouble::SaveSetAside { cause, place });
                true
            }
            None => false,
        }
    }

    /// The stored document, or the damage to it; `None` if it must be left alone.
    fn read(&mut self, name: &str) -> Option<Result<Document, String>> {
        let trouble = match self.store.read(name).map(|text| text.as_deref().map(Document::parse)) {
            Ok(None) => return Some(Ok(Document::default())),
            Ok(Some(Ok(document))) => return Some(Ok(document)),
            Ok(Some(Err(Unreadable::Damaged(cause)))) => return Some(Err(cause)),
            Ok(Some(Err(Unreadable::Newer))) => Trouble::Newer { place: self.store.place(name) },
            Err(cause) => Trouble::CannotSave { cause },
        };
        self.note(trouble);
        None
    }

    /// Moves a damaged file out of the way, and tells where to.
    fn set_aside(&mut self, name: &str) -> Option<String> {
        let mut names = (1..1000).map(|it| name.replace(".json", &format!(".damaged-{it}.json")));
        let free_name = names.find(|name| self.store.read(name) == Ok(None));
        let moved = free_name.ok_or(Trouble::TooManyDamaged).and_then(|free_name| {
            self.store.rename(name, &free_name).map_err(|cause| Trouble::CannotSave { cause })?;
            Ok(self.store.place(&free_name))
        });
        moved.map_err(|trouble| self.note(trouble)).ok()
    }

    fn write(&mut self, name: &str, document: Document) -> bool {
        let written = self.store.write(name, &document.text());
        written.map_err(|cause| self.note(Trouble::CannotSave { cause })).is_ok()
    }

    fn note(&mut self, trouble: Trouble) {
        if !self.troubles.contains(&trouble) {
            self.troubles.push(trouble);
        }
    }
}
