//! The two items that must be at hand wherever a party can come to a stop.

use super::cast::button;
use crate::input::message::Event;
use crate::party::scores::table;
use crate::party::visit::{Line, Parting, Visit};
use crate::party::wire::Refusal;
use crate::screens::menu::Menu;
use crate::view::{ItemId, PartyItem};
use crate::world::World;

pub(super) fn add_results(menu: &mut Menu, visit: &Visit, world: &World) {
    let words = world.words;
    if visit.is_host && visit.members().iter().any(|member| member.points() > 0) {
        button(menu, PartyItem::Results, words.party_results(), words.party_results_hint());
    }
}

pub(super) fn add_another_try(menu: &mut Menu, visit: &Visit, world: &World) {
    use Refusal::{Closed, Idle, Removed};
    if matches!(visit.line, Line::Over(why) if !matches!(why, Parting::Refused(Removed | Closed | Idle)))
    {
        button(menu, PartyItem::TryAgain, world.words.party_try_again(), "");
    }
}

/// Deals with either, and with the host's way on.
pub(super) fn press(item: ItemId, world: &mut World) {
    let (ItemId::Party(item), Some(visit)) = (item, &mut world.visit) else { return };
    match item {
        PartyItem::Results => {
            world.events.push(Event::Results(table(visit.members(), world.words)))
        }
        PartyItem::TryAgain => visit.try_again(),
        _ => visit.advance(),
    }
}
