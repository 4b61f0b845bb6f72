//! What several of a room's screens show: its people, and the round's score line.

use hedgerow_music::Effect;
use hedgerow_words::Words;

use crate::party::scores::{measure, shown_of};
use crate::party::visit::{Round, Visit};
use crate::party::wire::{Member, Part, Score};
use crate::rules::ticks::{TICKS_A_SECOND, stopwatch};
use crate::screens::go::Go;
use crate::screens::menu::Menu;
use crate::screens::playing::GO_TICKS;
use crate::view::{Actor, Badge, Countdown, Guest, Hud, Item, ItemId, ItemKind, PartyItem, Role};
use crate::world::World;

pub(super) fn button<'a>(
    menu: &'a mut Menu,
    id: PartyItem,
    label: &str,
    hint: &str,
) -> &'a mut Item {
    menu.control(ItemId::Party(id), ItemKind::Button, label, hint)
}

pub(super) fn stepper(menu: &mut Menu, id: PartyItem, [label, hint]: [&str; 2], value: &str) {
    menu.control(ItemId::Party(id), ItemKind::Stepper, label, hint).value = Some(value.to_owned());
}

/// Where there are buttons, one of them is the menu's.
pub(super) fn add_way_to_menu(menu: &mut Menu, world: &World) {
    if !world.device.has_buttons {
        menu.link(Go::Title, world.words.play_menu(), "");
    }
}

pub(super) fn on_or_off(is_on: bool, words: Words) -> &'static str {
    if is_on { words.settings_on() } else { words.settings_off() }
}

pub(super) fn badge(member: &Member, visit: &Visit, note: String) -> Badge {
    Badge {
        animal: member.animal,
        name: member.name.clone(),
        note,
        is_away: !member.is_here,
        is_you: is_own(member, visit),
    }
}

pub(super) fn is_own(member: &Member, visit: &Visit) -> bool {
    visit.own().is_some_and(|own| own.seat == member.seat)
}

pub(super) fn role(member: &Member, is_named: bool) -> Role {
    Role::Guest(Guest::new(member.animal, if is_named { &member.name } else { "" }))
}

/// Those who run in this round and count: they are here, or have finished.
fn field<'a>(visit: &'a Visit, round: &Round) -> Vec<(&'a Member, Option<Score>)> {
    let runners = visit.members().iter().filter(|member| member.part == Part::Runs);
    let field = runners.map(|member| (member, member.score(round.billing.place)));
    field.filter(|(member, score)| member.is_here || score.is_some()).collect()
}

/// The first few to finish, best first.
pub(super) fn first_home<'a>(
    visit: &'a Visit,
    round: &Round,
    most: usize,
) -> Vec<(&'a Member, Score)> {
    let field = field(visit, round);
    let mut home =
        Vec::from_iter(field.iter().filter_map(|&(member, score)| Some((member, score?))));
    home.sort_by_cached_key(|&(_, score)| {
        u64::from(measure(round.billing.kind, score)) << 32 | u64::from(score.ticks)
    });
    home.truncate(shown_of(field.len(), most));
    home
}

/// Everyone else who runs. The last few still out lose their names.
pub(super) fn others(visit: &Visit, round: &Round, has_self: bool) -> Vec<Actor> {
    let field = field(visit, round);
    let home = field.iter().filter(|(_, score)| score.is_some()).count();
    let is_early = home < shown_of(field.len(), field.len().max(1)) || field.len() < 3;
    let shown = field.into_iter().filter(|(member, score)| {
        (has_self || !is_own(member, visit)) && (score.is_none() || has_self && home < 2)
    });
    let actor = |(member, _): (&Member, _)| {
        round.crowd.actor(round.course.grid(), member.seat, role(member, is_early))
    };
    shown.filter_map(actor).collect()
}

/// What a round is won by.
pub(super) fn result(score: Score, round: &Round, words: Words) -> String {
    match round.billing.kind.is_a_race() {
        true => stopwatch(score.ticks, words),
        false => words.play_move_count(score.moves),
    }
}

pub(super) fn title(visit: &Visit, round: &Round, words: Words) -> String {
    let rounds = visit.room.as_ref().map_or(0, |room| room.plan.rounds);
    let (number, kind) = (round.billing.place + 1, round.billing.kind.name(words));
    words.party_round_title(number, number.max(rounds.into()), kind)
}

pub(super) fn score_line(visit: &Visit, round: &Round, words: Words) -> Hud {
    let (field, clock) = (field(visit, round), round.billing.clock);
    let home = field.iter().filter(|(_, score)| score.is_some()).count();
    let (limit, home) = (round.billing.limit, format!("{home}/{}", field.len()));
    let count = match clock {
        ..0 => Some(clock.unsigned_abs().div_ceil(TICKS_A_SECOND)),
        _ => (round.ticks() < GO_TICKS).then_some(0),
    };
    Hud {
        count,
        countdown: Some(Countdown::of(
            words.play_time(),
            limit.saturating_sub(round.ticks()),
            limit,
        )),
        ..Hud::new(title(visit, round, words), [(words.party_home(), home)])
    }
}

pub(super) fn sound_the_count(world: &mut World) {
    let round = world.visit.as_ref().and_then(|visit| visit.round.as_ref());
    match round.map(|round| round.billing.clock) {
        Some(0) => world.sound(Effect::Go),
        Some(clock @ ..0) if (clock - 1) % TICKS_A_SECOND as i32 == 0 => world.sound(Effect::Count),
        _ => {}
    }
}
