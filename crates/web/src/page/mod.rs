//! The page: it runs the game at a fixed tick, rolls the ball, and shows the view.

mod clipboard;
mod dom;
mod draw;
mod files;
mod history;
mod hud;
mod inbox;
mod keyboard;
mod landscape;
mod language;
mod line;
mod listeners;
mod map;
mod opening;
mod pads;
mod panel;
mod pictures;
mod poster;
mod seats;
mod sensor;
mod sound;
mod state;
mod storage;
mod taps;
mod trail;
mod voice;

use hedgerow_game::Role;
use hedgerow_maze::puzzle::Board;
use wasm_bindgen::prelude::*;

use state::{Page, with_page};

thread_local! {
    static ON_FRAME: Closure<dyn Fn(f64)> = Closure::new(|milliseconds: f64| {
        with_page(|page| page.frame(milliseconds / 1000.0));
        request_frame();
    });
}

/// Starts the game in index.html, with one language's table and the tags that `language.js` found.
#[wasm_bindgen]
pub fn start(table: String, of_the_browser: &str, forced: Option<String>) -> Result<(), JsError> {
    let languages = language::open(table, of_the_browser, forced.as_deref());
    let languages = languages.ok_or_else(|| JsError::new("words.txt"))?;
    std::panic::set_hook(Box::new(|panic| {
        web_sys::console::error_1(&panic.to_string().into());
        dom::set_text(&dom::element("notice"), language::words().browser_bug());
    }));
    Page::open(languages);
    listeners::listen();
    // In another site's frame, the arrows would otherwise scroll that site until the first click.
    let _ = dom::window().focus();
    request_frame();
    Ok(())
}

/// The hash of the maze that a code names, for checking the catalogue of codes in a browser.
#[wasm_bindgen]
pub fn fingerprint(code: &str) -> Result<String, JsError> {
    Ok(format!("{:08x}", hedgerow_game::fingerprint(Board::from_code(code)?.maze())))
}

/// Where the player was last drawn: x and y in the maze, then on the screen, and then the pixels to
/// a cell, the way that they face, their cell, and the quarter turns from the screen to the ground.
/// Tests steer by it.
#[wasm_bindgen]
pub fn whereabouts() -> Vec<f32> {
    let of = |Page { picture, app, .. }: &mut Page| {
        let (place, pixel) = (picture.player(), picture.player_on_screen());
        vec![
            place.x,
            place.y,
            pixel.x,
            pixel.y,
            picture.scale(),
            app.controls().facing.unwrap_or(0.0) as f32,
            app.view().scene.and_then(|it| it.actor(Role::YOU)).map_or(0.0, |it| it.cell as f32),
            app.controls().to_the_ground.turns().into(),
        ]
    };
    with_page(of).unwrap_or_default()
}

fn request_frame() {
    let _ = ON_FRAME.with(|it| dom::window().request_animation_frame(it.as_ref().unchecked_ref()));
}
