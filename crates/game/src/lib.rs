//! The rules of Hedgerow. Internal: this crate has no stable API.
//!
//! [`App`] is a state machine. A front end feeds it keys ([`App::key`]), other input
//! ([`App::command`]) and time ([`App::tick`], [`TICKS_A_SECOND`] times a second). It then acts on
//! [`App::take_events`] and draws [`App::view`]. It lends the app a [`Store`] for saves.
//!
//! Nothing here touches a file, a clock or a source of entropy.

mod app;
mod content;
mod error;
mod games;
mod input;
mod party;
mod profile;
mod ring;
mod rules;
mod screens;
mod sound;
mod speech;
mod view;
mod words;
mod world;

pub use app::{App, Turn};
pub use content::adventure::{FINALE, STAGES, Stage};
pub use content::challenge::Challenge;
pub use content::custom::Field;
pub use content::daily::daily_recipe;
pub use content::daily_puzzle::DailyPuzzle;
pub use content::date::Date;
pub use content::garden::{ADVENTURE_GARDENS, GARDENS, Garden, Growth, Rgb};
pub use content::journey::{LEVELS, Level};
pub use content::link::Link;
pub use content::own_garden::OwnGarden;
pub use content::room::Room;
pub use content::show::Programme;
pub use error::{BadGarden, Error, Unsuited};
pub use games::Gear;
pub use games::play::Summary;
pub use games::roster::room_for;
pub use hedgerow_words::{Words, in_ascii};
pub use input::device::{Device, Speech};
pub use input::keys::{Action, Key, Press, Tool};
pub use input::message::{Command, Event, Glance};
pub use party::code::RoomCode;
pub use party::names::Animal;
pub use party::plan::RoundKind;
pub use party::visit::Call;
pub use profile::{
    ImportError, Imported, Languages, MemoryStore, Profile, Replacing, Settings, Store, Trouble,
};
pub use rules::body::{Body, Gait};
pub use rules::contest::Ending;
pub use rules::course::{Course, fingerprint};
pub use rules::log::{Act, Entry, Seat};
pub use rules::occasion::{Occasion, Rules};
pub use rules::outlook::Outlook;
pub use rules::pack::{Breed, Pack};
pub use rules::par::{Demands, Par};
pub use rules::route::Route;
pub use rules::run::Run;
pub use rules::terms::{Door, Mode, Rival, Sight, Terms};
pub use rules::ticks::{MOST_TICKS_AT_ONCE, TICKS_A_SECOND};
pub use view::sight::{Footing, Frame, Hedge, Panorama, Timber, TimberKind, Torch};
pub use view::*;
pub use world::Setup;

/// What a server needs to host rooms.
pub mod hosting {
    pub use crate::party::host::{Audience, Caller, Charter, MOST_PLAYERS, Party};
    pub use crate::party::plan::{Commission, LARGEST_SIDE, MOST_ROUNDS, Plan, Prepared};
    pub use crate::party::scores::standings;
    pub use crate::party::wire::*;
}
