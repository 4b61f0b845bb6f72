//! The journey's map.

use super::go::Go;
use super::menu::Menu;
use super::page::Page;
use crate::garden::GARDENS;
use crate::journey::{LEVELS, Level};
use crate::table::Table;
use crate::view::Screen;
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
        let mut menu = Menu::new("Journey");
        let records = table.world.profile.records();
        let stars_of = |level| records.stars.get(&level).map_or(0, |&stars| stars.min(3));
        let stars: u32 = (1..=LEVELS).map(|level| u32::from(stars_of(level))).sum();
        menu.fact("Stars", format!("{stars} of {}", 3 * LEVELS));
        menu.panel.rows = GARDENS.iter().collect();
        for level in (1..=LEVELS).map(Level::new) {
            let is_open = records.is_open(level.number);
            let hint = match is_open {
                true => format!("{} ({})", level.name, level.rules().terms.mode().name()),
                false => format!("Finish level {} first.", level.number - 1),
            };
            let item = menu.link(Go::Level(level.number), level.number.to_string(), hint);
            item.enabled = is_open;
            item.stars = is_open.then(|| stars_of(level.number));
        }
        let endless = records.next_level().max(LEVELS + 1);
        let hint = match records.is_open(endless) {
            true => format!("Level {endless}, and no end to them."),
            false => "Endless levels, beyond the last garden.".to_owned(),
        };
        menu.link(Go::Level(endless), "The Wilds", hint).enabled = records.is_open(endless);
        Some(menu)
    }
}
