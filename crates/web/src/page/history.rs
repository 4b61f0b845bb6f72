//! The address holds the game's link after its `#`, and each screen or maze is a step of history.

use hedgerow_game::{App, Bookmark, Screen};
use wasm_bindgen::JsValue;

use super::{dom, seats};

/// What the browser's current entry stands for.
#[derive(Default)]
pub struct History {
    /// `None` while the entry is one that the page did not make, and so is to be written over.
    places: Option<Vec<Screen>>,
    link: Option<String>,
    result: Option<String>,
}

impl History {
    /// Opens what the address names, or else something to play.
    pub fn start(app: &mut App) -> Self {
        let state = dom::window().history().and_then(|it| it.state()).unwrap_or_default();
        seats::lend(app);
        app.reopen(&bookmark(fragment().as_deref(), state.as_string().as_deref()));
        Self::default()
    }

    /// Follows the player's Back or Forward, or an address that they typed.
    pub fn follow(&mut self, app: &mut App, state: &JsValue) {
        seats::lend(app);
        match (state.as_string(), fragment()) {
            (Some(state), link) => app.revisit(&bookmark(link.as_deref(), Some(&state))),
            (None, Some(link)) => app.open_link(&link),
            (None, None) => {}
        }
        self.places = None;
    }

    /// Adds an entry if the player has gone somewhere else. An ending only amends the one there is.
    pub fn record(&mut self, app: &App) {
        let Bookmark { address, places, result } = app.bookmark();
        let has_stayed = self.places.as_ref() == Some(&places) && self.link.as_deref() == address;
        if has_stayed && self.result.as_deref() == result {
            return;
        }
        result.filter(|_| app.turn().is_some()).inspect(|secret| seats::keep(secret));
        let Ok(history) = dom::window().history() else { return };
        let names = places.iter().map(dom::css_name).collect::<Vec<_>>().join(" ");
        let state = format!("{names}\n{}", result.unwrap_or_default()).into();
        let had_link = self.link.is_some();
        (self.link, self.result) = (address.map(str::to_owned), result.map(str::to_owned));
        // Before there is any game, a link that could not be opened stays there to be looked at.
        let address = address.map(address_of).or((had_link || app.summary().is_some()).then(bare));
        let _ = match self.places.replace(places).filter(|_| !has_stayed) {
            Some(_) => history.push_state_with_url(&state, "", address.as_deref()),
            None => history.replace_state_with_url(&state, "", address.as_deref()),
        };
    }
}

/// An entry's state is a line of places, and then any result.
fn bookmark<'a>(address: Option<&'a str>, state: Option<&'a str>) -> Bookmark<'a> {
    let mut lines = state.unwrap_or_default().lines();
    let named = |name| Screen::PLACES.iter().copied().find(|&screen| dom::css_name(screen) == name);
    let places = lines.next().unwrap_or_default().split(' ').filter_map(named).collect();
    Bookmark { address, places, result: lines.next() }
}

pub fn address_of(link: &str) -> String {
    format!("{}#{link}", bare())
}

fn fragment() -> Option<String> {
    dom::window()
        .location()
        .hash()
        .ok()
        .filter(|fragment| !fragment.is_empty())
        .map(|it| it[1..].to_owned())
}

fn bare() -> String {
    let address = dom::window().location().href().unwrap_or_default();
    address.split('#').next().unwrap_or_default().to_owned()
}
