//! The game's unit of time.

use hedgerow_words::Words;

pub const TICKS_A_SECOND: u32 = 60;
/// A front end makes up no more lost time than this, so a stall cannot close the door on a player.
pub const MOST_TICKS_AT_ONCE: u32 = TICKS_A_SECOND / 5;

/// Ticks as `M:SS`.
pub(crate) fn clock(ticks: u32) -> String {
    let seconds = ticks / TICKS_A_SECOND;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// Ticks as `M:SS.T`.
pub(crate) fn stopwatch(ticks: u32, words: Words) -> String {
    words.decimal(&format!("{}.{}", clock(ticks), ticks % TICKS_A_SECOND * 10 / TICKS_A_SECOND))
}
