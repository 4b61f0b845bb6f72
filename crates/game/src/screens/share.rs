//! A text to copy.

use super::go::Shared;
use super::hints::Hints;
use super::menu::Menu;
use super::page::Page;
use crate::games::table::Table;
use crate::input::message::Event;
use crate::view::Screen;
use crate::world::World;

pub(super) struct Share {
    advice: &'static str,
    text: String,
}

impl Share {
    pub fn new(shared: Shared, world: &mut World) -> Self {
        let address = world.circumstances.address.as_deref();
        let whole = |link: &str| format!("{}{link}", address.unwrap_or_default());
        let (advice, text) = match &shared {
            Shared::Run(link) if address.is_some() => (
                "Friends who open this link race your ghost, in the browser or in a terminal.",
                whole(link),
            ),
            Shared::Run(link) => (
                "Friends race your ghost by giving this code to hedgerow play, or by putting it \
                 after the # of the browser game's address.",
                whole(link),
            ),
            Shared::Maze(link) => ("Select this link, and copy it.", whole(link)),
            Shared::Expedition(code) if address.is_some() => {
                ("Friends who open this link meet the same floors.", whole(code))
            }
            Shared::Expedition(code) => (
                "Friends meet the same floors by giving this to hedgerow play, or by putting it \
                 after the # of the browser game's address.",
                whole(code),
            ),
            Shared::Line(line) => ("Paste this to your friends.", line.clone()),
        };
        // A maze's link is shown only once copying it has failed.
        if !matches!(shared, Shared::Maze(_)) {
            world.events.push(Event::Share(text.clone()));
        }
        Self { advice, text }
    }
}

impl Page for Share {
    fn screen(&self) -> Screen {
        Screen::Share
    }

    fn menu(&self, table: &Table) -> Option<Menu> {
        let mut menu = Menu::new("Share");
        menu.line(self.advice);
        menu.panel.copyable = Some(self.text.clone());
        menu.back(table.world.words);
        Some(menu)
    }

    fn hints(&self, hints: &mut Hints, _: &Table) {
        hints.back();
    }
}
