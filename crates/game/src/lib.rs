//! The rules of Hedgerow. Internal: this crate has no stable API.
//!
//! [`App`] is a state machine. A front end feeds it keys ([`App::key`]), other input
//! ([`App::command`]) and time ([`App::tick`], [`TICKS_A_SECOND`] times a second). It then acts on
//! [`App::take_events`] and draws [`App::view`]. It lends the app a [`Store`] for saves.
//!
//! Nothing here touches a file, a clock or a source of entropy.

mod app;
mod cell_set;
mod custom;
mod daily;
mod date;
mod garden;
mod journey;
mod keys;
mod link;
mod message;
mod play;
mod room;
mod run;
mod save;
mod show;
mod view;

pub use app::{App, Front, Setup};
pub use cell_set::CellSet;
pub use daily::daily_recipe;
pub use date::Date;
pub use garden::{GARDENS, Garden, Rgb};
pub use journey::{LEVELS, Level};
pub use keys::Action;
pub use link::Link;
pub use message::{Command, Error, Event};
pub use play::{Body, Challenge, Demands, Ending, Mode, Occasion, Par, Rival, Rules, Torch};
pub use room::Room;
pub use run::{Run, fingerprint};
pub use save::{MemoryStore, Profile, Settings, Store};
pub use show::Programme;
pub use view::*;

pub const TICKS_A_SECOND: u32 = 60;
