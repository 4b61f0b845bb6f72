//! The address holds the game's link after its `#`, and each screen or maze is a step of history.

use hedgerow_game::{App, Screen};
use wasm_bindgen::JsValue;

use super::dom;

/// What the browser's current entry stands for.
#[derive(Default)]
pub struct History {
    /// `None` while the entry is one that the page did not make, and so is to be written over.
    places: Option<Vec<Screen>>,
    link: Option<String>,
}

impl History {
    /// Opens what the address names, or else something to play.
    pub fn start(app: &mut App) -> Self {
        match fragment() {
            Some(link) => app.open_link(&link),
            None => app.play_something(),
        }
        // A reload stays where something is being made. Anywhere else it comes back to the game.
        let is_a_workshop = |place: &Screen| matches!(place, Screen::Editor | Screen::Custom);
        let places =
            places_in(&dom::window().history().and_then(|it| it.state()).unwrap_or_default());
        if let Some(places) = places.filter(|places| places.iter().any(is_a_workshop)) {
            app.revisit(None, &places);
        }
        Self::default()
    }

    /// Follows the player's Back or Forward, or an address that they typed.
    pub fn follow(&mut self, app: &mut App, state: &JsValue) {
        match (places_in(state), fragment()) {
            (Some(places), link) => app.revisit(link.as_deref(), &places),
            (None, Some(link)) => app.open_link(&link),
            (None, None) => {}
        }
        self.places = None;
    }

    /// Adds an entry if the player has gone somewhere else.
    pub fn record(&mut self, app: &App) {
        let places = app.places();
        if self.places.as_ref() == Some(&places) && self.link.as_deref() == app.address() {
            return;
        }
        let Ok(history) = dom::window().history() else { return };
        let state = places.iter().map(dom::css_name).collect::<Vec<_>>().join(" ").into();
        self.link = app.address().map(str::to_owned);
        // Before there is any game, a link that could not be opened stays there to be looked at.
        let address = app.played_maze().map(|_| self.link.as_deref().map_or_else(bare, address_of));
        let _ = match self.places.replace(places) {
            Some(_) => history.push_state_with_url(&state, "", address.as_deref()),
            None => history.replace_state_with_url(&state, "", address.as_deref()),
        };
    }
}

fn places_in(state: &JsValue) -> Option<Vec<Screen>> {
    let named = |name| Screen::PLACES.iter().copied().find(|&screen| dom::css_name(screen) == name);
    Some(state.as_string()?.split(' ').filter_map(named).collect())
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
