//! Choosing a mode, and then perhaps a rival.

use super::go::Go;
use super::menu::Menu;
use super::page::Page;
use crate::games::table::Table;
use crate::rules::terms::{Mode, Rival, Terms};
use crate::view::{ItemId, Screen};

pub(super) struct Modes;

impl Page for Modes {
    fn screen(&self) -> Screen {
        Screen::Modes
    }

    fn menu(&self, _: &Table) -> Option<Menu> {
        let mut menu = Menu::new("Choose a mode");
        for mode in Mode::ALL {
            let go =
                if mode == Mode::Race { Go::Open(Screen::Rivals) } else { Go::Usual(mode.into()) };
            menu.link(go, mode.name(), mode.summary()).id = ItemId::Mode(mode);
        }
        menu.link(
            Go::Open(Screen::Puzzles),
            "Puzzle",
            "Keys, levers, ice or the Minotaur. No clock.",
        );
        Some(menu)
    }
}

pub(super) struct Rivals;

impl Page for Rivals {
    fn screen(&self) -> Screen {
        Screen::Rivals
    }

    fn menu(&self, _: &Table) -> Option<Menu> {
        let mut menu = Menu::new("Choose a rival");
        for rival in Rival::ALL {
            menu.link(Go::Usual(Terms::race(rival)), rival.name(), rival.summary()).id =
                ItemId::Rival(rival);
        }
        Some(menu)
    }
}
