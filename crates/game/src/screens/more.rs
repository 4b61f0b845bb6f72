//! The ways to play that lie further in.

use hedgerow_words::Words;

use super::go::Go;
use super::menu::Menu;
use super::page::Page;
use crate::games::roster::GAMES;
use crate::games::table::Table;
use crate::view::Screen;
use crate::words::Phrase;

const ENTRIES: &[(Screen, Phrase, Phrase)] = &[
    (Screen::Journey, Words::more_journey, Words::more_journey_hint),
    (Screen::Editor, Words::more_editor, Words::more_editor_hint),
    (Screen::Gardens, Words::own_gardens, Words::own_gardens_hint),
    (Screen::Watch, Words::more_watch, Words::more_watch_hint),
    (Screen::Unfinished, Words::more_unfinished, Words::more_unfinished_hint),
];

pub(super) struct More;

impl Page for More {
    fn screen(&self) -> Screen {
        Screen::More
    }

    fn menu(&self, Table { world, .. }: &Table) -> Option<Menu> {
        let words = world.words;
        let mut menu = Menu::new(words.more_title());
        for (place, kind) in GAMES.iter().enumerate() {
            if let Some([label, hint]) = kind.billing(words) {
                menu.link(Go::Venture(place), label, hint);
            }
        }
        let is_of_use = |screen| match screen {
            Screen::Editor => world.can_draw(),
            Screen::Watch => !world.is_spoken(),
            Screen::Unfinished => !world.profile.shelf().games.is_empty(),
            _ => true,
        };
        for &(screen, label, hint) in ENTRIES.iter().filter(|(screen, ..)| is_of_use(*screen)) {
            menu.link(Go::Open(screen), label(words), hint(words));
        }
        Some(menu)
    }
}
