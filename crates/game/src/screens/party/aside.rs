//! The menu inside a room. The round goes on behind it.

use super::cast::button;
use crate::games::table::Table;
use crate::party::wire::{Request, Stage};
use crate::screens::go::Go;
use crate::screens::menu::Menu;
use crate::screens::page::{Page, Turn};
use crate::view::{ItemId, PartyItem, Screen};

#[derive(Default)]
pub(super) struct Aside {
    has_closed: bool,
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
        if visit.is_host && visit.members().iter().any(|member| member.points() > 0) {
            button(
                &mut menu,
                PartyItem::Results,
                words.party_results(),
                words.party_results_hint(),
            );
        }
        menu.link(Go::Open(Screen::Settings), words.play_settings(), "");
        match visit.is_host {
            true => {
                button(&mut menu, PartyItem::Close, words.party_close(), words.party_close_hint())
            }
            false => menu.link(Go::LeaveRoom, words.party_leave(), ""),
        };
        Some(menu)
    }

    fn turn(&mut self, item: ItemId, _: Turn, table: &mut Table) {
        let (Some(visit), ItemId::Party(item)) = (&mut table.world.visit, item) else { return };
        match item {
            PartyItem::Advance => visit.advance(),
            PartyItem::Results => super::podium::offer_results(&mut table.world),
            _ => {
                visit.ask(&Request::Close);
                self.has_closed = true;
            }
        }
    }

    fn tick(&mut self, _: &mut Table) -> Option<Go> {
        self.has_closed.then_some(Go::LeaveRoom)
    }
}
