//! The language that the page is in. Only those that the game asks for are fetched.

use std::cell::Cell;

use hedgerow_game::{App, Command, Languages, Words};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;

use super::inbox;

#[wasm_bindgen(raw_module = "./language.js")]
extern "C" {
    #[wasm_bindgen(catch, js_name = fetchForGame)]
    async fn fetch_table(tag: &str) -> Result<JsValue, JsValue>;
    fn show(tag: &str);
    #[wasm_bindgen(js_name = forgetForced)]
    fn forget_forced();
}

thread_local! {
    static SHOWN: Cell<Words> = const { Cell::new(Words::ENGLISH) };
    // A language that could not be fetched is tried again only when it is chosen again.
    static ASKED: Cell<Option<Words>> = const { Cell::new(None) };
}

pub fn words() -> Words {
    SHOWN.get()
}

/// Takes in the table that the loader fetched. None if that was made for another release.
pub fn open(table: String, of_the_browser: &str, forced: Option<&str>) -> Option<Languages> {
    SHOWN.set(Words::learn(table)?);
    let of_the_system = Words::from_tag(of_the_browser).unwrap_or_default();
    Some(Languages { of_the_system, forced: forced.and_then(Words::from_tag) })
}

/// Keeps the document in the game's language, and fetches the one that the game is waiting for.
pub fn follow(app: &App) {
    if SHOWN.replace(app.words()) != app.words() {
        show(app.words().tag());
    }
    let wanted = app.wanted_words();
    match ASKED.replace(Some(wanted)) {
        Some(before) if before == wanted => return,
        Some(_) => forget_forced(),
        None => {}
    }
    if !wanted.is_known() {
        spawn_local(async move {
            let table = fetch_table(wanted.tag()).await.ok().and_then(|it| it.as_string());
            inbox::send(match table.and_then(Words::learn) {
                Some(_) => Command::WordsArrived,
                None => Command::Notify(words().language_not_loaded(wanted.name())),
            });
        });
    }
}
