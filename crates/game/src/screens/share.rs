//! A text to copy.

use super::go::Shared;
use super::hints::Hints;
use super::menu::Menu;
use super::page::Page;
use super::strip;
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
        let (words, has_address) = (world.words, address.is_some());
        let (advice, text) = match &shared {
            Shared::Run(link) if has_address => (words.share_run_link(), whole(link)),
            Shared::Run(link) => (words.share_run_code(), whole(link)),
            Shared::Garden(link) if has_address => (words.own_share_link(), whole(link)),
            Shared::Garden(link) => (words.own_share_code(), whole(link)),
            Shared::Maze(link) => (words.share_maze(), whole(link)),
            Shared::Seed(code) if has_address => (words.share_seed_link(), whole(code)),
            Shared::Seed(code) => (words.share_seed_code(), whole(code)),
            &Shared::DailyMaze(day) => {
                (words.share_result(), strip::of_maze(day, world).unwrap_or_default())
            }
            &Shared::DailyPuzzle(day) => {
                (words.share_result(), strip::of_puzzle(day, world).unwrap_or_default())
            }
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
        let words = table.world.words;
        let mut menu = Menu::new(words.share_title());
        menu.line(self.advice);
        menu.panel.copyable = Some(self.text.clone());
        menu.back(words);
        Some(menu)
    }

    fn hints(&self, hints: &mut Hints, _: &Table) {
        hints.back();
    }
}
