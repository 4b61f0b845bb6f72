//! Where saves are kept.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

/// Named texts that outlast the game: files, or the browser's local storage. An error is its
/// cause, in words for the player.
pub trait Store {
    /// `None` if nothing has that name.
    fn read(&mut self, name: &str) -> Result<Option<String>, String>;

    /// Must leave either the old text or the new one, whenever it is interrupted.
    fn write(&mut self, name: &str, text: &str) -> Result<(), String>;

    /// Moves a text to a name that is not in use.
    fn rename(&mut self, from: &str, to: &str) -> Result<(), String>;

    /// Where the player would find this name.
    fn place(&self, name: &str) -> String {
        name.to_owned()
    }

    /// Keeps other copies of the game from writing until `unlock`, where they could.
    fn lock(&mut self) {}

    fn unlock(&mut self) {}
}

/// A store that lasts as long as the process, for tests and benchmarks. Its clones share it.
#[derive(Clone, Debug, Default)]
pub struct MemoryStore(Rc<RefCell<BTreeMap<String, String>>>);

impl Store for MemoryStore {
    fn read(&mut self, name: &str) -> Result<Option<String>, String> {
        Ok(self.0.borrow().get(name).cloned())
    }

    fn write(&mut self, name: &str, text: &str) -> Result<(), String> {
        self.0.borrow_mut().insert(name.to_owned(), text.to_owned());
        Ok(())
    }

    fn rename(&mut self, from: &str, to: &str) -> Result<(), String> {
        let text = self.0.borrow_mut().remove(from).unwrap_or_default();
        self.write(to, &text)
    }
}
