//! What there is to draw.

mod bookmark;
mod controls;
mod hud;
mod illustration;
mod inside;
mod item;
mod layout;
pub(crate) mod motion;
mod panel;
mod plan;
mod poster;
mod scene;
mod screen;
pub(crate) mod sight;
mod things;
pub(crate) mod turntable;

pub use bookmark::Bookmark;
pub use controls::{Controls, Ground, Pace};
pub use hud::{Countdown, Hud, KeyHint, Urgency};
pub use illustration::{Illustration, Opponent};
pub use inside::{Feature, Vista};
pub use item::{Item, ItemId, ItemKind, PartyItem, Setting};
pub use layout::{Layout, Path, Place};
pub use panel::Panel;
pub use plan::{Plan, Plot};
pub use poster::{Badge, Invitation, Poster};
pub use scene::{Actor, Bearing, Cursor, Eye, Framing, Guest, Mood, Role, Scene};
pub(crate) use scene::{agreement, arrival, heading, octant, unit};
pub use screen::Screen;
pub use things::{Change, Clue, Find, FindKind, Omen, Prop, Things};

use hedgerow_maze::puzzle::Board;
use hedgerow_words::Words;

use crate::content::garden::Garden;

/// A maze that the player may download or print.
pub struct Handout<'a> {
    pub whole: &'a Board,
    /// As its code gives it, without a chase's berries, which are too many to solve for.
    pub plain: &'a Board,
}

pub struct View<'a> {
    /// For what a front end says of its own.
    pub words: Words,
    pub screen: Screen,
    pub garden: &'static Garden,
    /// A game, a preview or a show. Behind menus it is a backdrop, and in a pause there is none.
    pub scene: Option<Scene<'a>>,
    /// A screen has either this or a `hud`.
    pub panel: Option<Panel>,
    pub hud: Option<Hud>,
    /// In a room, it goes beside the panel in place of a scene.
    pub poster: Option<Poster>,
    /// The keys that work here, most important first.
    pub keys: Vec<KeyHint>,
    /// Something that the player must be told, such as that saving failed. It may hold text from
    /// a file, so it is never markup.
    pub notice: Option<&'a str>,
    /// Whether the story is at its height, and nothing may interrupt it. Notices wait meanwhile.
    pub is_hushed: bool,
    pub muted: bool,
}
