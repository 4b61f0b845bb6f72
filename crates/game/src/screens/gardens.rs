//! The list of the player's gardens.

use super::go::Go;
use super::menu::Menu;
use super::page::Page;
use crate::games::table::Table;
use crate::view::{ItemId, Screen};

pub(super) struct Gardens;

impl Page for Gardens {
    fn screen(&self) -> Screen {
        Screen::Gardens
    }

    fn menu(&self, Table { world, .. }: &Table) -> Option<Menu> {
        let words = world.words;
        let mut menu = Menu::new(words.own_gardens());
        for garden in world.profile.gardens() {
            let (title, hint) =
                (garden.title(words).to_owned(), words.own_boards(garden.codes().len()));
            menu.link(Go::Arrange(garden), title, hint);
        }
        let new = Go::Arrange(Default::default());
        menu.link(new, words.own_new(), words.own_gardens_hint()).id = ItemId::Blank;
        menu.back(words);
        Some(menu)
    }
}
