//! Asks before one letter ends the program in mid-game. On some keyboards Q lies where A is expected.

use super::go::Go;
use super::hints::Hints;
use super::menu::Menu;
use super::offer::Offer;
use super::page::{Page, Reply};
use crate::games::table::Table;
use crate::input::keys::Action;
use crate::view::Screen;

#[derive(Default)]
pub(super) struct Leaving {
    offer: Offer,
}

impl Page for Leaving {
    fn screen(&self) -> Screen {
        Screen::Leaving
    }

    fn menu(&self, table: &Table) -> Option<Menu> {
        let words = table.world.words;
        let mut menu = Menu::new(words.play_leaving());
        let hint = if table.world.visit.is_some() { "" } else { words.play_quit_hint() };
        menu.link(Go::Quit, words.play_quit(), hint);
        menu.link(Go::Back, words.play_stay(), "");
        menu.link(Go::Open(Screen::Keys), words.play_keys(), words.play_keys_hint());
        Some(menu)
    }

    fn hints(&self, hints: &mut Hints, table: &Table) {
        let words = table.world.words;
        hints.menu().bound(Action::Back, words.play_key_stay());
    }

    fn act(&mut self, action: Action, _: &mut Table) -> Reply {
        match action {
            Action::Quit if self.offer.press() => Reply::Go(Go::Quit),
            Action::Quit => Reply::Done,
            _ => Reply::Unused,
        }
    }

    fn tick(&mut self, _: &mut Table) -> Option<Go> {
        self.offer.tick();
        None
    }

    fn is_animating(&self, _: &Table) -> bool {
        !self.offer.has_lapsed()
    }
}
