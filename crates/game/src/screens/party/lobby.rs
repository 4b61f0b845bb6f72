//! Where everyone gathers. The host's is made to be shown to the whole room.

use std::cell::OnceCell;
use std::rc::Rc;

use super::cast::{add_way_to_menu, badge, button, on_or_off, stepper};
use super::rounds::difficulty;
use crate::games::table::Table;
use crate::input::keys::Key;
use crate::input::message::Command;
use crate::party::names::LONGEST_NAME;
use crate::party::visit::Visit;
use crate::party::wire::Reach;
use crate::screens::go::Go;
use crate::screens::menu::Menu;
use crate::screens::page::{Page, Turn};
use crate::screens::typing::typed_name;
use crate::view::{Illustration, Invitation, ItemId, ItemKind, PartyItem, Poster, Screen};
use crate::world::World;

#[derive(Default)]
pub(super) struct Lobby {
    is_typing: bool,
    invitation: OnceCell<Rc<Invitation>>,
}

impl Lobby {
    fn invitation(&self, visit: &Visit, world: &World) -> Rc<Invitation> {
        let make = || {
            let own = world.circumstances.address.as_deref().unwrap_or_default();
            let own = own.split(['?', '#']).next().unwrap_or_default();
            let site = match &visit.reach {
                Reach::At(site) => site,
                _ => &own[..own.rfind('/').map_or(0, |slash| slash + 1)],
            };
            // A code that no phone could use would only mislead.
            Rc::new(Invitation::new(site, visit.code, visit.reach != Reach::Loopback))
        };
        self.invitation.get_or_init(make).clone()
    }

    fn for_the_host(&self, visit: &Visit, world: &World) -> Menu {
        let (words, plan) = (world.words, visit.plan());
        let here = players_here(visit);
        let mut menu = Menu::new(words.party_room(&visit.code.to_string()));
        if world.is_spoken() {
            menu.line(words.party_join_at(&self.invitation(visit, world).address));
        }
        if visit.reach == Reach::Loopback {
            menu.line(words.party_loopback());
            menu.line(match world.device.has_buttons {
                true => words.party_serve_command(),
                false => words.party_room_command(),
            });
        }
        let hint = if here > 0 { words.party_start_hint() } else { words.party_nobody_yet() };
        button(&mut menu, PartyItem::Advance, words.party_start(), hint).enabled = here > 0;
        let texts = [words.party_host_plays(), words.party_host_plays_hint()];
        stepper(&mut menu, PartyItem::HostPlays, texts, on_or_off(plan.host_plays, words));
        menu.link(Go::Open(Screen::Rounds), words.party_rounds(), words.party_rounds_hint())
            .value = Some(format!("{}, {}", plan.rounds, difficulty(plan.difficulty, words)));
        menu.link(Go::Open(Screen::Guests), words.party_players(), words.party_players_hint())
            .value = Some(match plan.is_locked {
            true => words.party_players_locked(here),
            false => here.to_string(),
        });
        menu
    }
}

fn players_here(visit: &Visit) -> usize {
    visit.members().iter().filter(|member| member.is_here).count()
}

fn for_a_player(visit: &Visit, world: &World) -> Menu {
    let words = world.words;
    let Some(own) = visit.own() else {
        return Menu::new(words.party_knocking(&visit.code.to_string()));
    };
    let mut menu = Menu::new(words.party_you_are(&own.name, own.animal.name(words)));
    menu.panel.illustration = Some(Illustration::Animal(own.animal));
    menu.line(words.party_wait_for_host());
    menu.fact(words.party_code(), visit.code.to_string());
    let here = players_here(visit);
    menu.fact(words.party_players(), here.to_string());
    menu
}

impl Page for Lobby {
    fn screen(&self) -> Screen {
        Screen::Lobby
    }

    fn menu(&self, Table { world, .. }: &Table) -> Option<Menu> {
        let (visit, words) = (world.visit.as_ref()?, world.words);
        let mut menu = match visit.is_host && visit.room.is_some() {
            true => self.for_the_host(visit, world),
            false => for_a_player(visit, world),
        };
        if visit.plan().has_typed_names && visit.own().is_some() {
            let (id, hint) = (ItemId::Party(PartyItem::Name), words.party_name_hint(LONGEST_NAME));
            menu.control(id, ItemKind::Text, words.party_name(), hint).value =
                Some(visit.typed_name().to_owned());
        }
        add_way_to_menu(&mut menu, world);
        Some(menu)
    }

    fn poster(&self, Table { world, .. }: &Table) -> Option<Poster> {
        let visit = world.visit.as_ref().filter(|visit| visit.room.is_some())?;
        Some(Poster {
            invitation: visit.is_host.then(|| self.invitation(visit, world)),
            podium: Vec::new(),
            crowd: visit.members().iter().map(|it| badge(it, visit, String::new())).collect(),
        })
    }

    fn is_overlay(&self) -> bool {
        false
    }

    fn is_capturing(&self) -> bool {
        self.is_typing
    }

    fn capture(&mut self, key: Option<Key>, table: &mut Table) {
        let name = table.world.visit.as_ref().and_then(|visit| typed_name(visit.typed_name(), key));
        match name {
            Some(name) => self.command(&Command::Type(name), table),
            None => self.is_typing = false,
        }
    }

    fn command(&mut self, command: &Command, table: &mut Table) {
        if let (Command::Type(name), Some(visit)) = (command, &mut table.world.visit) {
            visit.rename(name.chars().take(LONGEST_NAME).collect());
        }
    }

    fn turn(&mut self, item: ItemId, _: Turn, table: &mut Table) {
        let (Some(visit), ItemId::Party(item)) = (&mut table.world.visit, item) else { return };
        match item {
            PartyItem::Advance => visit.advance(),
            PartyItem::HostPlays => visit.replan(|plan| plan.host_plays ^= true),
            _ => self.is_typing = true,
        }
    }
}
