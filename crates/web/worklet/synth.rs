//! The synthesiser as a WebAssembly module of its own, for static/worklet.js.
//!
//! An audio worklet lacks the text decoder that wasm-bindgen's glue needs, so these functions are
//! exported by hand, and take and give only numbers.
#![allow(unsafe_code, reason = "exporting a function under its own name counts as unsafe")]

use std::cell::RefCell;

use hedgerow_music::{Cue, Player};

/// The frames in one of Web Audio's blocks.
const FRAMES: usize = 128;

thread_local! {
    static PLAYER: RefCell<Option<Player>> = const { RefCell::new(None) };
    static BLOCK: RefCell<[f32; 2 * FRAMES]> = const { RefCell::new([0.0; 2 * FRAMES]) };
}

/// Makes the player, and gives the address of the interleaved stereo block that `fill` writes.
#[unsafe(no_mangle)]
pub extern "C" fn start(sample_rate: u32) -> *const f32 {
    PLAYER.set(Some(Player::new(sample_rate)));
    BLOCK.with_borrow(|block| block.as_ptr())
}

/// Acts on a cue in its wire form.
#[unsafe(no_mangle)]
pub extern "C" fn cue(tag: f32, first: f32, second: f32) {
    if let Some(cue) = Cue::from_wire([tag, first, second]) {
        with_player(|player| player.cue(cue));
    }
}

/// Writes the next block.
#[unsafe(no_mangle)]
pub extern "C" fn fill() {
    BLOCK.with_borrow_mut(|block| with_player(|player| player.fill(block)));
}

fn with_player(act: impl FnOnce(&mut Player)) {
    PLAYER.with_borrow_mut(|player| player.as_mut().map(act));
}
