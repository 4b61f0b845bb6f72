//! The host's say over who is in the room.

use super::cast::{button, is_own, on_or_off, stepper};
use crate::games::table::Table;
use crate::party::wire::Request;
use crate::rules::log::Seat;
use crate::screens::go::Go;
use crate::screens::menu::Menu;
use crate::screens::offer::Offer;
use crate::screens::page::{Page, Turn};
use crate::view::{ItemId, PartyItem, Screen};

#[derive(Default)]
pub(super) struct Guests {
    /// Whom another press would remove.
    removal: Option<(Seat, Offer)>,
}

impl Page for Guests {
    fn screen(&self) -> Screen {
        Screen::Guests
    }

    fn menu(&self, Table { world, .. }: &Table) -> Option<Menu> {
        let (visit, words) = (world.visit.as_ref()?, world.words);
        let (mut menu, plan) = (Menu::new(words.party_players()), visit.plan());
        let texts = [words.party_lock(), words.party_lock_hint()];
        stepper(&mut menu, PartyItem::Lock, texts, on_or_off(plan.is_locked, words));
        let texts = [words.party_typed_names(), words.party_typed_names_hint()];
        stepper(&mut menu, PartyItem::TypedNames, texts, on_or_off(plan.has_typed_names, words));
        menu.back(words);
        for member in visit.members().iter().filter(|member| !is_own(member, visit)) {
            let id = PartyItem::Remove(member.seat);
            let value = match self.removal {
                Some((seat, _)) if seat == member.seat => words.party_remove_again(),
                _ if member.is_here => words.party_remove(),
                _ => words.party_away(),
            };
            button(&mut menu, id, &member.name, words.party_remove_hint()).value =
                Some(value.into());
        }
        Some(menu)
    }

    fn turn(&mut self, item: ItemId, _: Turn, table: &mut Table) {
        let (Some(visit), ItemId::Party(item)) = (&mut table.world.visit, item) else { return };
        match (item, &mut self.removal) {
            (PartyItem::Remove(seat), Some((chosen, offer))) if seat == *chosen => {
                if offer.press() {
                    visit.ask(&Request::Remove(seat));
                }
            }
            (PartyItem::Remove(seat), removal) => *removal = Some((seat, Offer::default())),
            (PartyItem::Lock, _) => visit.replan(|plan| plan.is_locked ^= true),
            _ => visit.replan(|plan| plan.has_typed_names ^= true),
        }
    }

    fn tick(&mut self, _: &mut Table) -> Option<Go> {
        self.removal.take_if(|(_, offer)| offer.lapses());
        None
    }
}
