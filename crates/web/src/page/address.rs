//! The page's address, which holds the maze's code after its `#`.

use hedgerow_game::{App, Command, Link};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::{JsFuture, spawn_local};

use super::{dom, with_page};

/// Plays the maze that the address names. False if it names none.
pub fn follow(app: &mut App) -> bool {
    let fragment = fragment();
    if fragment.is_empty() {
        return false;
    }
    app.command(Command::Suspend);
    if let Err(error) = app.open_link(&fragment) {
        app.report(&error.to_string());
    }
    true
}

/// Puts a code in the address. A friend's run stays there for as long as its maze does.
pub fn show(code: Option<&str>) {
    let fragment = fragment();
    let shown = Link::parse(&fragment).ok().map(|link| link.code);
    if shown.zip(code).is_some_and(|(shown, code)| shown.eq_ignore_ascii_case(code)) {
        return;
    }
    let address = code.map_or_else(bare, link);
    let history = dom::window().history();
    let _ = history.and_then(|it| it.replace_state_with_url(&JsValue::NULL, "", Some(&address)));
}

pub fn link(code: &str) -> String {
    format!("{}#{code}", bare())
}

/// Copies the text, and tells the player whether that worked. `fallback` says what to do if not.
pub fn copy(text: &str, fallback: &'static str) {
    let window = dom::window();
    let copying =
        window.is_secure_context().then(|| window.navigator().clipboard().write_text(text));
    spawn_local(async move {
        let is_copied = match copying {
            Some(promise) => JsFuture::from(promise).await.is_ok(),
            None => false,
        };
        let notice = match is_copied {
            true => "Copied.".to_owned(),
            false => format!("This browser does not let the page copy: {fallback}."),
        };
        with_page(|page| page.app.command(Command::Notify(notice)));
    });
}

fn fragment() -> String {
    dom::window().location().hash().unwrap_or_default()
}

fn bare() -> String {
    let address = dom::window().location().href().unwrap_or_default();
    address.split('#').next().unwrap_or_default().to_owned()
}
