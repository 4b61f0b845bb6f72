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

    fn menu(&self, _: &Table) -> Option<Menu> {
        let mut menu = Menu::new("Quit?");
        menu.link(Go::Quit, "Quit", "A game in progress is kept.");
        menu.link(Go::Back, "Keep playing", "");
        menu.link(
            Go::Open(Screen::Keys),
            "Keys",
            "Change them, if they do not suit your keyboard.",
        );
        Some(menu)
    }

    fn hints(&self, hints: &mut Hints, _: &Table) {
        hints.menu().bound(Action::Back, "keep playing");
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
