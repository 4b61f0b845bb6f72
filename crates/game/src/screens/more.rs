//! The ways to play that the title has no room for.

use super::go::Go;
use super::menu::Menu;
use super::page::Page;
use crate::games::table::Table;
use crate::view::Screen;

const ENTRIES: &[(Screen, &str, &str)] = &[
    (Screen::TwoPlayers, "Two players", "A race at one keyboard, or a chase together."),
    (Screen::Journey, "Journey", "The classic forty levels, and endless ones after."),
    (Screen::Custom, "Custom", "Any shape, size and outline."),
    (Screen::Editor, "Editor", "Draw a maze or a puzzle, and dare a friend."),
    (Screen::Watch, "Watch", "See mazes carved and solved."),
    (Screen::Unfinished, "Unfinished games", "Each waits where you left it."),
];

pub(super) struct More;

impl Page for More {
    fn screen(&self) -> Screen {
        Screen::More
    }

    fn menu(&self, Table { world, .. }: &Table) -> Option<Menu> {
        let mut menu = Menu::new("More games");
        let hint = "Twelve dark floors and one lantern, different each time.";
        menu.link(Go::Expedition(None), "Expedition", hint);
        let is_of_use = |screen| match screen {
            Screen::Editor => world.device.has_buttons && !world.is_spoken(),
            Screen::Watch | Screen::TwoPlayers => !world.is_spoken(),
            Screen::Unfinished => !world.profile.shelf().games.is_empty(),
            _ => true,
        };
        for &(screen, label, hint) in ENTRIES.iter().filter(|(screen, ..)| is_of_use(*screen)) {
            menu.link(Go::Open(screen), label, hint);
        }
        Some(menu)
    }
}
