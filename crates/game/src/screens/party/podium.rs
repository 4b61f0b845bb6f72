//! The end of a party.

use super::cast::{add_way_to_menu, badge, button, is_own};
use super::lifelines;
use crate::games::table::Table;
use crate::party::scores::leaders;
use crate::party::visit::Line;
use crate::screens::go::Go;
use crate::screens::menu::Menu;
use crate::screens::page::{Page, Turn};
use crate::view::{Badge, Illustration, ItemId, PartyItem, Poster, Screen};

const STEPS: usize = 3;

pub(super) struct Podium;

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
        // They come first, since another party wipes the scores.
        lifelines::add_results(&mut menu, visit, world);
        lifelines::add_another_try(&mut menu, visit, world);
        if visit.is_host && !is_over {
            button(&mut menu, PartyItem::Advance, words.party_again(), words.party_again_hint());
        }
        match is_over {
            true => _ = menu.link(Go::LeaveRoom, words.play_menu(), ""),
            false => add_way_to_menu(&mut menu, world),
        }
        Some(menu)
    }

    /// Those who are not on the podium stand round it in the order that they came.
    fn poster(&self, Table { world, .. }: &Table) -> Option<Poster> {
        let (visit, words) = (world.visit.as_ref()?, world.words);
        let leaders = leaders(visit.members(), STEPS);
        let honoured = |member, note| Badge { is_away: false, ..badge(member, visit, note) };
        let rest = visit.members().iter().filter(|it| !leaders.contains(it));
        Some(Poster {
            invitation: None,
            crowd: rest.map(|it| honoured(it, String::new())).collect(),
            podium: leaders
                .iter()
                .map(|it| honoured(it, words.party_points(it.points())))
                .collect(),
        })
    }

    fn is_overlay(&self) -> bool {
        false
    }

    fn turn(&mut self, item: ItemId, _: Turn, Table { world, .. }: &mut Table) {
        lifelines::press(item, world);
    }
}
