//! An expedition's oil and tools, seen and heard.

use hedgerow_words::Words;

use super::clues::Sign;
use super::deed::Deed;
use super::expedition::Expedition;
use super::gear::Gear;
use super::lantern::Lantern;
use crate::games::common::{Commentary, Help, Sitting};
use crate::input::keys::Action;
use crate::rules::contest::Contest;
use crate::rules::log::{Act, Entry};
use crate::view::{Countdown, Find, FindKind, Hud, Scene, Urgency};
use crate::world::World;

/// A floor's danger is told for this many moves.
const TIP_MOVES: usize = 12;

impl Commentary for Expedition {
    fn score_line(&self, _: &Sitting, words: Words) -> Hud {
        let lantern = &self.lantern;
        let urgency = match lantern.oil {
            ..25 => Urgency::Red,
            _ if lantern.is_low() => Urgency::Amber,
            _ => Urgency::Calm,
        };
        let share = (lantern.oil as f32 / Lantern::CAPACITY as f32).min(1.0);
        let (of, clock) = (words.delve_oil(), lantern.oil.to_string());
        let countdown = Some(Countdown { of, is_a_door: false, clock, share, urgency });
        let title = words.delve_title(self.floor(), self.danger.words(words).0);
        let tools = lantern.held().map(|(gear, uses)| (gear.name(words), uses));
        Hud { countdown, ..Hud::new(title, tools) }
    }

    fn warning(&self, sitting: &Sitting, &World { words, .. }: &World) -> Option<String> {
        sitting.is_aiming.then(|| words.delve_aim().to_owned())
    }

    fn tip(&self, sitting: &Sitting, world: &World) -> Option<String> {
        (sitting.moves() < TIP_MOVES).then(|| self.danger.words(world.words).1.to_owned())
    }

    fn help(&self, _: &Sitting, words: Words) -> Help {
        Help {
            rules: Some(words.delve_help().to_owned()),
            score: words.delve_help_score().to_owned(),
            controls: vec![
                (Action::Cut, words.delve_shears(), |words, key| words.delve_help_shears(key)),
                (Action::Overview, words.delve_flare(), |words, key| words.delve_help_flare(key)),
                (Action::Undo, words.delve_thread(), |words, key| words.delve_help_thread(key)),
                (Action::Hint, words.delve_rod(), |words, key| words.delve_help_rod(key)),
            ],
        }
    }

    fn dress<'a>(&'a self, scene: &mut Scene<'a>, _: &'a Sitting) {
        let flasks = self.lantern.flasks.iter();
        scene.finds = flasks.map(|&cell| Find { cell, kind: FindKind::Flask }).collect();
        let is_seen = |sign: &&Sign| scene.torch.is_none_or(|torch| torch.remembers(sign.cell));
        let seen = self.lantern.signs.iter().filter(is_seen);
        scene.finds.extend(seen.map(|it| Find { cell: it.cell, kind: FindKind::Clue(it.clue) }));
        scene.way = &self.lantern.marked;
    }

    fn recount(&self, sentences: &mut Vec<String>, since: usize, contest: &Contest, words: Words) {
        let used = contest.log()[since..].iter().filter_map(tool_used);
        sentences.splice(..0, used.map(|gear| words.delve_used(gear.label(words))));
        if self.last_find >= Some(since) {
            sentences.push(words.delve_took_flask().to_owned());
        }
    }

    fn belongings(&self, words: Words) -> Vec<String> {
        let held = self.lantern.held();
        held.map(|(gear, uses)| words.delve_in_hand(gear.name(words), uses)).collect()
    }
}

fn tool_used(entry: &Entry) -> Option<Gear> {
    let Act::Own(letter) = entry.act else { return None };
    match Deed::of(letter)? {
        Deed::Cut(_) => Some(Gear::Shears),
        Deed::Flare => Some(Gear::Flare),
        Deed::Dowse => Some(Gear::Rod),
        Deed::TakeThread => Some(Gear::Thread),
        Deed::FollowThread(_) | Deed::Descend { .. } => None,
    }
}
