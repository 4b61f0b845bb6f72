//! Letters that no other font has, from the browser's.

use hedgerow_formats::{Fonts, Letters};
use wasm_bindgen::prelude::*;

/// In pixels. The height has room for tall stacks of marks, above and below.
const EM: u32 = 160;
const BASELINE: u32 = EM * 3 / 2;
const HEIGHT: u32 = EM * 5 / 2;

#[wasm_bindgen(raw_module = "./print-letters.js")]
extern "C" {
    #[wasm_bindgen(js_name = drawWord)]
    fn draw_word(word: &str, is_bold: bool, em: u32, baseline: u32, height: u32)
    -> Option<Vec<u8>>;
}

pub fn of_the_browser() -> Fonts {
    Fonts::new(|word, is_bold| {
        let ink = draw_word(word, is_bold, EM, BASELINE, HEIGHT)?;
        Some(Letters::trace(word, &ink, ink.len() / HEIGHT as usize, EM as f32, BASELINE as f32))
    })
}
