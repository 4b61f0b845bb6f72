//! A page of the story, on leaving a garden.

use super::go::Go;
use super::menu::Menu;
use super::page::Page;
use crate::content::adventure::Stage;
use crate::content::garden::Garden;
use crate::games::table::Table;
use crate::view::{Illustration, ItemId, Screen};

/// After this stage, which is the last of its garden, or the summit.
pub(super) struct Farewell(pub Stage);

impl Page for Farewell {
    fn screen(&self) -> Screen {
        Screen::Farewell
    }

    fn garden(&self) -> Option<&'static Garden> {
        Some(self.0.garden)
    }

    fn menu(&self, table: &Table) -> Option<Menu> {
        let (stage, words) = (self.0, table.world.words);
        let mut menu = Menu::new(stage.garden.name(words));
        menu.panel.illustration = Some(Illustration::Farewell(stage.chapter()));
        menu.line(stage.farewell(words)?);
        let (next, label) = match stage.is_finale() {
            true => (Screen::Ending, words.adventure_look_back()),
            false => (Screen::Adventure, words.adventure_go_on()),
        };
        menu.link(Go::Open(next), label, "").id = ItemId::Next;
        Some(menu)
    }

    fn is_hushed(&self, _: &Table) -> bool {
        self.0.is_finale()
    }

    fn is_overlay(&self) -> bool {
        false
    }
}
