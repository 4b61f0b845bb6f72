//! Settings and progress, and the rules that keep them from being lost.

mod document;
mod store;

pub use document::Settings;
pub(crate) use document::{Best, LOUDEST, Progress, SavedGame, Score, record_key};
pub use store::{MemoryStore, Store};

use document::{Document, Unreadable};

const SETTINGS: &str = "settings.json";
const SAVE: &str = "save.json";

/// Every change reads the store first, so that two games open at once keep each other's records.
/// Whatever cannot be stored still holds for as long as the game is open.
pub struct Profile {
    store: Box<dyn Store>,
    pub(crate) settings: Settings,
    pub(crate) progress: Progress,
    /// Whether the store lacks a change that was made here.
    unsaved_settings: bool,
    unsaved_progress: bool,
    /// Each trouble is told once.
    troubles: Vec<String>,
    told: usize,
}

impl Profile {
    pub fn open(store: Box<dyn Store>) -> Self {
        let mut profile = Self {
            store,
            settings: Settings::default(),
            progress: Progress::default(),
            unsaved_settings: false,
            unsaved_progress: false,
            troubles: Vec::new(),
            told: 0,
        };
        profile.read_settings();
        profile.read_progress();
        profile
    }

    /// What has gone wrong since this was last asked.
    pub fn take_troubles(&mut self) -> Option<String> {
        let fresh = &self.troubles[std::mem::replace(&mut self.told, self.troubles.len())..];
        (!fresh.is_empty()).then(|| fresh.join(" "))
    }

    /// Whether every change made here is in the store.
    pub fn is_saved(&self) -> bool {
        !self.unsaved_settings && !self.unsaved_progress
    }

    /// Everything, as one document.
    pub fn export(&self) -> String {
        Document::text(Some(&self.settings), Some(&self.progress))
    }

    /// Takes the document's settings, and the better of each record.
    pub fn import(&mut self, text: &str) -> Result<(), String> {
        let document = Document::parse(text).map_err(|fault| match fault {
            Unreadable::Newer => {
                "this save comes from a newer Hedgerow; upgrade to import it".to_owned()
            }
            Unreadable::Damaged(cause) => format!("this is not a Hedgerow save: {cause}"),
        })?;
        if let Some(imported) = document.settings {
            self.change_settings(|settings| *settings = imported);
        }
        if let Some(imported) = document.progress {
            self.change_progress(|progress| progress.merge(imported));
        }
        Ok(())
    }

    pub(crate) fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        self.store.lock();
        let writable = self.read_settings();
        change(&mut self.settings);
        self.unsaved_settings =
            !(writable && self.write(SETTINGS, &Document::text(Some(&self.settings), None)));
        self.store.unlock();
    }

    pub(crate) fn change_progress(&mut self, change: impl FnOnce(&mut Progress)) {
        self.store.lock();
        let writable = self.read_progress();
        change(&mut self.progress);
        self.unsaved_progress =
            !(writable && self.write(SAVE, &Document::text(None, Some(&self.progress))));
        self.store.unlock();
    }

    /// Tells whether the settings may be written. A file with a mistake is someone's work, and stays.
    fn read_settings(&mut self) -> bool {
        match self.read(SETTINGS) {
            Some(Ok(stored)) => {
                if let Some(stored) =
                    stored.and_then(|it| it.settings).filter(|_| !self.unsaved_settings)
                {
                    self.settings = stored;
                }
                true
            }
            Some(Err(cause)) => {
                let place = self.store.place(SETTINGS);
                self.trouble(format!(
                    "Settings cannot be saved until this is mended: {cause}, in {place}."
                ))
            }
            None => false,
        }
    }

    /// Tells whether the progress may be written.
    fn read_progress(&mut self) -> bool {
        match self.read(SAVE) {
            Some(Ok(stored)) => {
                if let Some(stored) = stored.and_then(|it| it.progress) {
                    let game =
                        if self.unsaved_progress { &self.progress.game } else { &stored.game }
                            .clone();
                    self.progress.merge(stored);
                    self.progress.game = game;
                }
                true
            }
            Some(Err(cause)) => self.set_aside(&cause),
            None => false,
        }
    }

    /// The stored document, or the damage to it; `None` if it must be left alone.
    fn read(&mut self, name: &str) -> Option<Result<Option<Document>, String>> {
        let place = self.store.place(name);
        let trouble = match self
            .store
            .read(name)
            .map(|text| text.as_deref().map(Document::parse).transpose())
        {
            Ok(Ok(document)) => return Some(Ok(document)),
            Ok(Err(Unreadable::Damaged(cause))) => return Some(Err(cause)),
            Ok(Err(Unreadable::Newer)) => {
                format!("Cannot save: a newer Hedgerow wrote {place}, so it is left untouched.")
            }
            Err(cause) => cannot_save(&cause),
        };
        self.trouble(trouble);
        None
    }

    fn set_aside(&mut self, damage: &str) -> bool {
        let mut names = (1..1000).map(|number| format!("save.damaged-{number}.json"));
        let free_name = names
            .find(|name| self.store.read(name) == Ok(None))
            .ok_or("too many damaged saves".to_owned());
        match free_name
            .and_then(|name| self.store.rename(SAVE, &name).map(|()| self.store.place(&name)))
        {
            Ok(place) => {
                self.trouble(format!(
                    "The save was damaged ({damage}), and is set aside as {place}."
                ));
                true
            }
            Err(cause) => {
                self.trouble(format!("The save is damaged ({damage}). {}", cannot_save(&cause)))
            }
        }
    }

    fn write(&mut self, name: &str, text: &str) -> bool {
        self.store
            .write(name, text)
            .map_or_else(|cause| self.trouble(cannot_save(&cause)), |()| true)
    }

    /// Notes a trouble, and returns false for the caller to pass on.
    fn trouble(&mut self, trouble: String) -> bool {
        if !self.troubles.contains(&trouble) {
            self.troubles.push(trouble);
        }
        false
    }
}

fn cannot_save(cause: &str) -> String {
    format!("Cannot save: {cause}.")
}
