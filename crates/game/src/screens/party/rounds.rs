//! The host chooses the party's rounds.

use hedgerow_words::Words;

use super::cast::{on_or_off, stepper};
use crate::games::table::Table;
use crate::party::plan::{HARDEST, MOST_ROUNDS, Plan, RoundKind};
use crate::ring::next_place;
use crate::screens::menu::Menu;
use crate::screens::page::{Page, Turn};
use crate::view::{ItemId, PartyItem, Screen};

pub(super) struct Rounds;

pub(super) fn difficulty(level: u8, words: Words) -> &'static str {
    match level {
        0 => words.party_gentle(),
        1 => words.party_middling(),
        _ => words.party_hard(),
    }
}

impl Page for Rounds {
    fn screen(&self) -> Screen {
        Screen::Rounds
    }

    fn menu(&self, Table { world, .. }: &Table) -> Option<Menu> {
        let (plan, words) = (world.visit.as_ref()?.plan(), world.words);
        let mut menu = Menu::new(words.party_rounds());
        let texts = [words.party_how_many(), words.party_how_many_hint()];
        stepper(&mut menu, PartyItem::HowMany, texts, &plan.rounds.to_string());
        let texts = [words.party_difficulty(), words.party_difficulty_hint()];
        stepper(&mut menu, PartyItem::Difficulty, texts, difficulty(plan.difficulty, words));
        for kind in RoundKind::ALL {
            let value = on_or_off(plan.kinds.contains(&kind), words);
            stepper(&mut menu, PartyItem::Kind(kind), [kind.name(words), kind.rule(words)], value);
        }
        menu.back(words);
        Some(menu)
    }

    fn turn(&mut self, item: ItemId, turn: Turn, table: &mut Table) {
        let (Some(visit), ItemId::Party(item)) = (&mut table.world.visit, item) else { return };
        let turned =
            |value: u8, count: u8| next_place(value.into(), count.into(), turn != Turn::Back) as u8;
        visit.replan(|plan| match item {
            PartyItem::HowMany => plan.rounds = turned(plan.rounds.max(1) - 1, MOST_ROUNDS) + 1,
            PartyItem::Kind(kind) => toggle(plan, kind),
            _ => plan.difficulty = turned(plan.difficulty, HARDEST + 1),
        });
    }
}

/// One kind must stay, and each that is chosen gets a round.
fn toggle(plan: &mut Plan, turned: RoundKind) {
    let is_chosen = |kind: &RoundKind| plan.kinds.contains(kind) != (*kind == turned);
    let kinds = Vec::from_iter(RoundKind::ALL.into_iter().filter(is_chosen));
    if kinds.len() > plan.kinds.len() {
        plan.rounds = plan.rounds.max(kinds.len() as u8);
    }
    if !kinds.is_empty() {
        plan.kinds = kinds;
    }
}
