//! Saves, in local storage.

use hedgerow_game::{Command, Store};
use js_sys::Promise;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Storage, StorageManager};

use super::language::words;
use super::{dom, inbox};

pub struct LocalStore;

/// Tells the game whether the browser may clear the store, as Safari does after a week away.
pub fn report_fragility() {
    report(StorageManager::persisted);
}

/// Asks it not to, once in a visit. Firefox puts that to the player, so it waits for a win.
pub fn ask_to_keep() {
    static ASKED: std::sync::Once = std::sync::Once::new();
    ASKED.call_once(|| report(StorageManager::persist));
}

fn report(ask: fn(&StorageManager) -> Result<Promise, JsValue>) {
    // Over plain http there is no manager, and the call fails.
    let answer = ask(&dom::window().navigator().storage());
    spawn_local(async move {
        let is_kept = match answer {
            Ok(answer) => JsFuture::from(answer).await.is_ok_and(|it| it.is_truthy()),
            Err(_) => false,
        };
        inbox::send(Command::Fragile(!is_kept));
    });
}

fn storage() -> Result<Storage, String> {
    let storage = dom::window().local_storage().ok().flatten();
    storage.ok_or_else(|| words().browser_storage_denied().to_owned())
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
        stored.map_err(|_| words().browser_storage_full().to_owned())
    }

    fn rename(&mut self, from: &str, to: &str) -> Result<(), String> {
        let text = self.read(from)?.unwrap_or_default();
        self.write(to, &text)?;
        storage()?.remove_item(&key(from)).map_err(dom::cause)
    }

    fn place(&self, name: &str) -> String {
        words().browser_storage_place(&key(name))
    }
}
