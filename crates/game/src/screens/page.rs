//! What a screen can do. Most are only a menu.

use hedgerow_maze::puzzle::Board;

use super::go::Go;
use super::hints::Hints;
use super::menu::Menu;
use crate::content::garden::Garden;
use crate::games::table::Table;
use crate::input::keys::{Action, Key};
use crate::input::message::Command;
use crate::rules::terms::Terms;
use crate::view::{Hud, ItemId, Poster, Scene, Screen};

pub(crate) enum Reply {
    /// The action keeps its usual meaning.
    Unused,
    Done,
    Go(Go),
}

/// What was done to a menu's item.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Turn {
    Pressed,
    Forwards,
    Back,
}

/// A maze that a screen shows of its own, rather than the game's.
pub(crate) struct Exhibit<'a> {
    pub board: &'a Board,
    pub terms: Terms,
}

pub(crate) trait Page {
    fn screen(&self) -> Screen;

    fn menu(&self, _: &Table) -> Option<Menu> {
        None
    }

    /// Its own, in place of the game's.
    fn garden(&self) -> Option<&'static Garden> {
        None
    }

    fn hud(&self, _: &Table) -> Option<Hud> {
        None
    }

    fn poster(&self, _: &Table) -> Option<Poster> {
        None
    }

    fn hints(&self, hints: &mut Hints, _: &Table) {
        hints.menu().back();
    }

    /// Whether notices must wait until it is over.
    fn is_hushed(&self, _: &Table) -> bool {
        false
    }

    /// Whether it lies over the scene of the screen beneath, having none of its own.
    fn is_overlay(&self) -> bool {
        true
    }

    fn scene<'a>(&'a self, _: &'a Table) -> Option<Scene<'a>> {
        None
    }

    fn exhibit(&self, _: &Table) -> Option<Exhibit<'_>> {
        None
    }

    /// A meaning that a key has on this screen alone.
    fn meaning(&self, _: Key) -> Option<Action> {
        None
    }

    /// Whether the next key goes to [`capture`](Self::capture), whatever it is.
    fn is_capturing(&self) -> bool {
        false
    }

    /// Takes a key as text or as a new binding. `None` calls that off.
    fn capture(&mut self, _: Option<Key>, _: &mut Table) {}

    fn act(&mut self, _: Action, _: &mut Table) -> Reply {
        Reply::Unused
    }

    /// Deals with an item that leads nowhere.
    fn turn(&mut self, _: ItemId, _: Turn, _: &mut Table) {}

    /// Takes steering and typing. Every open screen also hears of a change of size.
    fn command(&mut self, _: &Command, _: &mut Table) {}

    fn tick(&mut self, _: &mut Table) -> Option<Go> {
        None
    }

    /// Whether it is making something, and wants calls of [`work`](Self::work).
    fn is_working(&self) -> bool {
        false
    }

    /// Works for a millisecond or two.
    fn work(&mut self, _: &mut Table) -> Option<Go> {
        None
    }

    /// Whether a tick could change anything.
    fn is_animating(&self, _: &Table) -> bool {
        false
    }
}
