//! Says why the player is not, or is no longer, in the room.

use super::cast::button;
use crate::games::table::Table;
use crate::party::visit::{Line, Parting};
use crate::party::wire::Refusal;
use crate::screens::go::Go;
use crate::screens::menu::Menu;
use crate::screens::page::{Page, Turn};
use crate::view::{Illustration, ItemId, PartyItem, Screen};

pub(super) struct Parted;

impl Page for Parted {
    fn screen(&self) -> Screen {
        Screen::Parted
    }

    fn menu(&self, Table { world, .. }: &Table) -> Option<Menu> {
        let (visit, words) = (world.visit.as_ref()?, world.words);
        let Line::Over(parting) = visit.line else { return None };
        let mut menu = Menu::new(match visit.room {
            Some(_) => words.party_left_title(),
            None => words.party_not_in_title(),
        });
        menu.panel.illustration = Some(Illustration::Resting);
        menu.panel.lines.extend(visit.farewell(words, world.device.has_buttons));
        let is_final = |why| matches!(why, Refusal::Removed | Refusal::Closed | Refusal::Idle);
        if !matches!(parting, Parting::Refused(why) if is_final(why)) {
            button(&mut menu, PartyItem::TryAgain, words.party_try_again(), "");
        }
        menu.link(Go::LeaveRoom, words.play_menu(), "");
        Some(menu)
    }

    fn is_overlay(&self) -> bool {
        false
    }

    fn turn(&mut self, _: ItemId, _: Turn, table: &mut Table) {
        table.world.visit.iter_mut().for_each(|visit| visit.try_again());
    }
}
