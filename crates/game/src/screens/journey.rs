//! The journey's map.

use super::go::Go;
use super::menu::Menu;
use super::page::Page;
use crate::content::garden::LEVELS_A_GARDEN;
use crate::content::journey::{LEVELS, Level};
use crate::games::table::Table;
use crate::rules::occasion::Occasion;
use crate::view::{ItemId, Layout, Place, Screen};
use crate::world::World;

pub(super) struct Journey;

impl Journey {
    pub fn first_selection(world: &World) -> usize {
        world.profile.records().next_level().min(LEVELS + 1) as usize - 1
    }
}

impl Page for Journey {
    fn screen(&self) -> Screen {
        Screen::Journey
    }

    fn menu(&self, table: &Table) -> Option<Menu> {
        let words = table.world.words;
        let mut menu = Menu::new(words.journey_title());
        let records = table.world.profile.records();
        let stars_of = |level| records.stars.get(&level).copied().unwrap_or(0);
        let stars: u32 = (1..=LEVELS).map(|level| u32::from(stars_of(level))).sum();
        menu.fact(words.menu_stars(), words.menu_stars_of(stars, 3 * LEVELS));
        menu.panel.layout = Layout::Journey;
        for level in (1..=LEVELS).map(Level::new) {
            let is_open = records.is_open(Occasion::Level(level.number));
            let hint = match is_open {
                true => {
                    words.journey_level(&level.name(words), level.rules().terms.mode().name(words))
                }
                false => words.journey_closed(level.number - 1),
            };
            let item = menu.link(Go::Level(level.number), level.number.to_string(), hint);
            item.enabled = is_open;
            item.stars = is_open.then(|| stars_of(level.number));
            item.place = Place { garden: Some(level.garden), ..place(level.number) };
        }
        let endless = records.next_level().max(LEVELS + 1);
        let is_open = records.is_open(Occasion::Level(endless));
        let hint = match is_open {
            true => words.journey_wilds_open(endless),
            false => words.journey_wilds_closed().to_owned(),
        };
        let item = menu.link(Go::Level(endless), words.journey_wilds(), hint);
        item.id = ItemId::Endless;
        item.enabled = is_open;
        item.place = place(LEVELS + 1);
        Some(menu)
    }
}

fn place(level: u32) -> Place {
    let index = level as usize - 1;
    Place::at(index % LEVELS_A_GARDEN, index / LEVELS_A_GARDEN)
}
