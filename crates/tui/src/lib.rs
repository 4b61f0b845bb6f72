//! Hedgerow in a terminal. Internal: this crate has no stable API.
//!
//! It holds no rule of the game. [`run`] passes keys and time to an [`App`](hedgerow_game::App),
//! draws its view, and plays its sounds. [`Console`] does the same with no terminal, into a buffer.
//! [`run_spoken`] carries typed commands and plain lines instead. [`Disk`] is where saves go.

mod ascii;
pub mod bot;
mod clock;
mod console;
mod disk;
mod draw;
mod input;
mod line;
mod locale;
mod look;
mod palette;
mod results;
mod scene;
mod session;
mod sheet;
mod spoken;
mod terminal;
mod wire;

pub use console::Console;
pub use disk::Disk;
pub use line::Line;
pub use locale::system_language;
pub use look::{Colours, Look};
pub use session::{Options, Parting, run};
pub use spoken::run_spoken;
pub use terminal::{Error, check_terminal, room};
