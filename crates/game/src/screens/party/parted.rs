//! Says why the player is not, or is no longer, in the room.

use super::lifelines;
use crate::games::table::Table;
use crate::screens::go::Go;
use crate::screens::menu::Menu;
use crate::screens::page::{Page, Turn};
use crate::view::{Illustration, ItemId, Screen};

pub(super) struct Parted;

impl Page for Parted {
    fn screen(&self) -> Screen {
        Screen::Parted
    }

    fn menu(&self, Table { world, .. }: &Table) -> Option<Menu> {
        let (visit, words) = (world.visit.as_ref()?, world.words);
        let mut menu = Menu::new(match visit.room {
            Some(_) => words.party_left_title(),
            None => words.party_not_in_title(),
        });
        menu.panel.illustration = Some(Illustration::Resting);
        menu.panel.lines.extend(visit.farewell(words, world.device.has_buttons));
        lifelines::add_results(&mut menu, visit, world);
        lifelines::add_another_try(&mut menu, visit, world);
        menu.link(Go::LeaveRoom, words.play_menu(), "");
        Some(menu)
    }

    fn is_overlay(&self) -> bool {
        false
    }

    fn turn(&mut self, item: ItemId, _: Turn, table: &mut Table) {
        lifelines::press(item, &mut table.world);
    }
}
