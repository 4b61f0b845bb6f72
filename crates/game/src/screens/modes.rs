//! Choosing a game to play alone, and then perhaps a rival.

use super::facts::score_to_beat;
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

    fn menu(&self, table: &Table) -> Option<Menu> {
        let words = table.world.words;
        let mut menu = Menu::new(words.modes_title());
        for mode in Mode::ALL {
            let go =
                if mode == Mode::Race { Go::Open(Screen::Rivals) } else { Go::Usual(mode.into()) };
            let item = menu.link(go, mode.name(words), mode.summary(words));
            (item.id, item.value) = (ItemId::Mode(mode), score_to_beat(mode.into(), &table.world));
        }
        menu.link(Go::Open(Screen::Puzzles), words.genre_any(), words.modes_puzzle_hint());
        menu.link(Go::Open(Screen::Custom), words.more_custom(), words.more_custom_hint());
        menu.link(Go::Open(Screen::More), words.more_title(), words.more_hint());
        Some(menu)
    }
}

pub(super) struct Rivals;

impl Page for Rivals {
    fn screen(&self) -> Screen {
        Screen::Rivals
    }

    fn menu(&self, table: &Table) -> Option<Menu> {
        let words = table.world.words;
        let mut menu = Menu::new(words.modes_rivals());
        for rival in Rival::ALL {
            menu.link(Go::Usual(Terms::race(rival)), rival.name(words), rival.summary(words)).id =
                ItemId::Rival(rival);
        }
        Some(menu)
    }
}
