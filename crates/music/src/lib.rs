//! Hedgerow's scores and the synthesiser that plays them: cues in, samples out.
//!
//! Internal to Hedgerow, with no stable API. The crate is pure (no files, clock, threads or
//! entropy), so the terminal and the browser make the same sound.
//!
//! ```
//! use hedgerow_music::{Cue, Player, Track};
//!
//! let mut player = Player::new(48_000);
//! player.cue(Cue::Play(Track::Menu));
//! let mut stereo = [0.0; 9_600];
//! player.fill(&mut stereo);
//! assert!(stereo.iter().any(|&sample| sample != 0.0));
//! ```

mod cue;
mod deck;
mod effects;
mod instrument;
mod mix;
mod player;
mod render;
mod reverb;
mod score;
mod track;
mod voice;

pub use cue::{Cue, Effect};
pub use player::Player;
pub use render::render;
pub use track::Track;
