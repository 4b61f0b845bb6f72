//! Saves, in local storage.

use hedgerow_game::Store;
use web_sys::Storage;

use super::dom;

pub struct LocalStore;

fn storage() -> Result<Storage, String> {
    let storage = dom::window().local_storage().ok().flatten();
    storage.ok_or_else(|| "this browser denies the page its storage".to_owned())
}

fn key(name: &str) -> String {
    format!("hedgerow/{name}")
}

impl Store for LocalStore {
    fn read(&mut self, name: &str) -> Result<Option<String>, String> {
        storage()?.get_item(&key(name)).map_err(dom::cause)
    }

    fn write(&mut self, name: &str, text: &str) -> Result<(), String> {
        let stored = storage()?.set_item(&key(name), text);
        stored.map_err(|_| "this browser's storage is full or denied".to_owned())
    }

    fn rename(&mut self, from: &str, to: &str) -> Result<(), String> {
        let text = self.read(from)?.unwrap_or_default();
        self.write(to, &text)?;
        storage()?.remove_item(&key(from)).map_err(dom::cause)
    }

    fn place(&self, name: &str) -> String {
        format!("{} in local storage", key(name))
    }
}
