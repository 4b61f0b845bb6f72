//! What a first visit opens on. The title lies under it.

use super::go::Go;
use super::hints::Hints;
use super::menu::Menu;
use super::page::Page;
use crate::games::table::Table;
use crate::rules::terms::Terms;
use crate::view::{Illustration, Screen};

pub(super) struct Welcome;

impl Page for Welcome {
    fn screen(&self) -> Screen {
        Screen::Welcome
    }

    fn menu(&self, table: &Table) -> Option<Menu> {
        let words = table.world.words;
        let mut menu = Menu::new(words.title_name());
        menu.panel.illustration = Some(Illustration::Title { is_lit: false });
        menu.line(words.welcome_story());
        menu.link(Go::Stage(1), words.welcome_adventure(), "");
        menu.link(Go::Usual(Terms::default()), words.welcome_maze(), "");
        Some(menu)
    }

    fn hints(&self, hints: &mut Hints, _: &Table) {
        hints.menu();
    }

    fn is_overlay(&self) -> bool {
        false
    }
}
