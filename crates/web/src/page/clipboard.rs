//! Copying, which browsers refuse over plain http and in another site's frame.

use hedgerow_game::Command;
use wasm_bindgen_futures::{JsFuture, spawn_local};

use super::language::words;
use super::{dom, inbox};

/// Copies the text and says so, or else sends the game `if_refused`.
pub fn copy(text: &str, if_refused: Command) {
    let window = dom::window();
    let copying =
        window.is_secure_context().then(|| window.navigator().clipboard().write_text(text));
    spawn_local(async move {
        let is_copied = match copying {
            Some(promise) => JsFuture::from(promise).await.is_ok(),
            None => false,
        };
        inbox::send(if is_copied {
            Command::Notify(words().browser_copied().to_owned())
        } else {
            if_refused
        });
    });
}
