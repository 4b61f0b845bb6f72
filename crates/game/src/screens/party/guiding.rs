//! The guide's half of a pair: the map, the partner on it, and a few signals.

use hedgerow_music::Effect;

use super::cast::{result, score_line, sound_the_count};
use crate::games::table::Table;
use crate::input::keys::Action;
use crate::input::message::Event;
use crate::party::visit::{Round, Visit};
use crate::party::wire::{Member, Part, Signal};
use crate::screens::go::Go;
use crate::screens::hints::Hints;
use crate::screens::page::{Page, Reply};
use crate::speech::{self, Compass};
use crate::view::{Framing, Hud, Role, Scene, Screen};

pub(super) struct Guiding {
    pub scene: u64,
}

fn pair(table: &Table) -> Option<(&Visit, &Round, &Member)> {
    let visit = table.world.visit.as_ref()?;
    let Part::Guides(runner) = visit.own_part() else { return None };
    Some((visit, visit.round.as_ref()?, visit.room.as_ref()?.member(runner)?))
}

impl Page for Guiding {
    fn screen(&self) -> Screen {
        Screen::Guiding
    }

    fn hud(&self, table: &Table) -> Option<Hud> {
        let (visit, words) = (table.world.visit.as_ref()?, table.world.words);
        let round = visit.round.as_ref()?;
        let partner = pair(table).map(|(.., partner)| partner).filter(|partner| partner.is_here);
        let score = visit.own()?.score(round.billing.place);
        let banner = match (score, partner, round.signal().filter(|_| !table.world.is_spoken())) {
            (Some(score), ..) => words.party_pair_home(&result(score, round, words)),
            (_, None, _) => words.party_partner_away().to_owned(),
            (_, Some(_), Some(signal)) => sent(signal, table),
            (_, Some(partner), None) => words.party_you_guide(&partner.name),
        };
        Some(Hud { banner: Some(banner), ..score_line(visit, round, words) })
    }

    fn hints(&self, hints: &mut Hints, table: &Table) {
        let words = table.world.words;
        let shape =
            pair(table).map(|(_, round, _)| round.course.grid().shape()).unwrap_or_default();
        for point in Compass::used_in(shape) {
            hints.bound(point.action(), point.name(words));
        }
        hints.bound(Action::Wait, words.party_key_stop());
        if table.world.is_spoken() {
            hints.bound(Action::Overview, words.ear_key_map());
        }
        hints.bound(Action::Back, words.play_key_menu()).spare(true);
    }

    fn is_overlay(&self) -> bool {
        false
    }

    /// The partner stands where a player would.
    fn scene<'a>(&'a self, table: &'a Table) -> Option<Scene<'a>> {
        let maze = table.world.visit.as_ref()?.round.as_ref()?.course.maze();
        let mut scene = Scene::of(self.scene, maze, Framing::Whole);
        if let Some((_, round, partner)) = pair(table) {
            scene.actors.extend(round.crowd.actor(maze.grid(), partner.seat, Role::YOU));
            scene.guise = Some(partner.animal);
        }
        Some(scene)
    }

    fn act(&mut self, action: Action, table: &mut Table) -> Reply {
        let signal = match (action, Compass::of_action(action)) {
            (_, Some(point)) => Signal::Go(point.number()),
            (Action::Wait, _) => Signal::Stop,
            (Action::Pause, _) => return Reply::Go(Go::Pause),
            (Action::Overview, _) if table.world.is_spoken() => {
                let chart = self.scene(table).map(|scene| speech::chart(&scene, table.world.words));
                table.world.events.extend(chart.into_iter().flatten().map(Event::Say));
                return Reply::Done;
            }
            _ => return Reply::Unused,
        };
        let said = table.world.is_spoken().then(|| Event::Say(sent(signal, table)));
        table.world.events.extend(said);
        table.world.visit.iter_mut().for_each(|visit| visit.signal(signal));
        table.world.sound(Effect::MenuMove);
        Reply::Done
    }

    fn tick(&mut self, table: &mut Table) -> Option<Go> {
        sound_the_count(&mut table.world);
        None
    }
}

fn sent(signal: Signal, table: &Table) -> String {
    let words = table.world.words;
    words.party_signalled(match signal {
        Signal::Go(point) => Compass::numbered(point).name(words),
        Signal::Stop => words.party_key_stop(),
    })
}
