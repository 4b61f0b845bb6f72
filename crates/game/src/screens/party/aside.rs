//! The menu inside a room. The round goes on behind it.

use super::cast::button;
use super::lifelines;
use crate::games::table::Table;
use crate::party::visit::Line;
use crate::party::wire::Stage;
use crate::screens::go::Go;
use crate::screens::menu::Menu;
use crate::screens::offer::Offer;
use crate::screens::page::{Page, Turn};
use crate::view::{ItemId, PartyItem, Screen};

#[derive(Default)]
pub(super) struct Aside {
    /// It takes a second press to close the room.
    closing: Option<Offer>,
}

impl Page for Aside {
    fn screen(&self) -> Screen {
        Screen::Aside
    }

    fn menu(&self, Table { world, .. }: &Table) -> Option<Menu> {
        let (visit, words) = (world.visit.as_ref()?, world.words);
        let mut menu = Menu::new(words.party_room(&visit.code.to_string()));
        menu.panel
            .lines
            .extend((visit.stage() == Stage::Round).then(|| words.party_goes_on().into()));
        menu.link(Go::Back, words.party_stay(), "");
        if visit.is_host && visit.stage() == Stage::Round {
            button(
                &mut menu,
                PartyItem::Advance,
                words.party_end_round(),
                words.party_end_round_hint(),
            );
        }
        if visit.is_host {
            menu.link(Go::Open(Screen::Guests), words.party_players(), words.party_players_hint());
        }
        lifelines::add_results(&mut menu, visit, world);
        menu.link(Go::Open(Screen::Settings), words.play_settings(), "");
        if visit.is_host && visit.line == Line::Up {
            let (again, hint) = (words.party_close_again(), words.party_close_hint());
            match self.closing {
                Some(offer) if offer.is_ripe() => menu.link(Go::CloseRoom, again, hint),
                Some(_) => button(&mut menu, PartyItem::Close, again, hint),
                None => button(&mut menu, PartyItem::Close, words.party_close(), hint),
            };
        } else {
            menu.link(Go::LeaveRoom, words.party_leave(), "");
        }
        Some(menu)
    }

    fn turn(&mut self, item: ItemId, _: Turn, Table { world, .. }: &mut Table) {
        match item {
            ItemId::Party(PartyItem::Close) => self.closing = Some(Offer::default()),
            _ => lifelines::press(item, world),
        }
    }

    fn tick(&mut self, _: &mut Table) -> Option<Go> {
        self.closing.take_if(Offer::lapses);
        None
    }
}
