//! The end of a party.

use super::cast::{badge, button, is_own};
use crate::games::table::Table;
use crate::input::message::Event;
use crate::party::scores::{leaders, table};
use crate::party::visit::Line;
use crate::screens::go::Go;
use crate::screens::menu::Menu;
use crate::screens::page::{Page, Turn};
use crate::view::{Illustration, ItemId, PartyItem, Poster, Screen};
use crate::world::World;

const STEPS: usize = 3;

pub(super) struct Podium;

pub(super) fn offer_results(world: &mut World) {
    let results = world.visit.as_ref().map(|visit| table(visit.members(), world.words));
    world.events.extend(results.map(Event::Results));
}

impl Page for Podium {
    fn screen(&self) -> Screen {
        Screen::Podium
    }

    fn menu(&self, Table { world, .. }: &Table) -> Option<Menu> {
        let (visit, words) = (world.visit.as_ref()?, world.words);
        let leaders = leaders(visit.members(), STEPS);
        let mut menu = Menu::new(match leaders.first() {
            Some(winner) if is_own(winner, visit) && !visit.is_host => words.party_you_win().into(),
            Some(winner) => words.party_winner(&winner.name),
            None => words.party_hedges_win().to_owned(),
        });
        for (place, leader) in leaders.iter().enumerate().filter(|_| world.is_spoken()) {
            menu.fact(
                format!("{}. {}", place + 1, leader.name),
                words.party_points(leader.points()),
            );
        }
        if let Some(own) = visit.own().filter(|_| !visit.is_host) {
            menu.panel.illustration = Some(Illustration::Animal(own.animal));
            menu.line(words.party_your_total(own.points()));
        }
        let is_over = matches!(visit.line, Line::Over(_));
        menu.panel.lines.extend(visit.farewell(words, world.device.has_buttons));
        if visit.is_host {
            // It comes first, since another party wipes the scores.
            button(
                &mut menu,
                PartyItem::Results,
                words.party_results(),
                words.party_results_hint(),
            );
        }
        if visit.is_host && !is_over {
            button(&mut menu, PartyItem::Advance, words.party_again(), words.party_again_hint());
        }
        menu.link(if is_over { Go::LeaveRoom } else { Go::Title }, words.play_menu(), "");
        Some(menu)
    }

    /// Those who are not on the podium stand round it in the order that they came.
    fn poster(&self, Table { world, .. }: &Table) -> Option<Poster> {
        let (visit, words) = (world.visit.as_ref()?, world.words);
        let leaders = leaders(visit.members(), STEPS);
        let rest = visit.members().iter().filter(|it| !leaders.contains(it));
        Some(Poster {
            invitation: None,
            crowd: rest.map(|it| badge(it, visit, String::new())).collect(),
            podium: leaders
                .iter()
                .map(|it| badge(it, visit, words.party_points(it.points())))
                .collect(),
        })
    }

    fn is_overlay(&self) -> bool {
        false
    }

    fn turn(&mut self, item: ItemId, _: Turn, Table { world, .. }: &mut Table) {
        match (item, &mut world.visit) {
            (ItemId::Party(PartyItem::Advance), Some(visit)) => visit.advance(),
            _ => offer_results(world),
        }
    }
}
