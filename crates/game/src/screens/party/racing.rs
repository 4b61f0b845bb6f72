//! The player's own run in a round.

use std::collections::VecDeque;
use std::f64::consts::{FRAC_PI_2, FRAC_PI_4};

use hedgerow_music::Effect;

use super::cast::{others, score_line, sound_the_count};
use crate::games::play::Play;
use crate::games::table::Table;
use crate::input::keys::Action;
use crate::input::message::{Command, Event, Glance};
use crate::input::walker::Push;
use crate::party::plan::RoundKind;
use crate::party::visit::{Round, Visit};
use crate::party::wire::{Part, Signal};
use crate::rules::body::Gait;
use crate::screens::commentary::{advice, how_to_move};
use crate::screens::go::Go;
use crate::screens::hints::Hints;
use crate::screens::page::{Page, Reply};
use crate::speech::Compass;
use crate::view::{Framing, Hud, Scene, Screen};
use crate::world::World;

/// The round's rule stays for this many moves.
const RULE_MOVES: usize = 4;

#[derive(Default)]
pub(super) struct Racing {
    /// Single steps that came faster than the pace, each with the tick of its press.
    waiting: VecDeque<(Push, u32)>,
    last_signal: Option<Signal>,
}

impl Racing {
    fn push(&mut self, push: Push, game: &mut Play, world: &mut World) {
        let Some(round) = world.visit.as_ref().and_then(Visit::running) else { return };
        let must_wait = round.is_ahead_of_the_pace() || !self.waiting.is_empty();
        if !must_wait || game.gait != Gait::Stepping || world.is_spoken() {
            return game.push(0, push, world);
        }
        // A held key must not run up steps that go on after it is let go.
        if self.waiting.back().is_none_or(|&(last, tick)| last != push || tick == round.ticks()) {
            self.waiting.push_back((push, round.ticks()));
        }
    }
}

fn banner(visit: &Visit, round: &Round, game: &Play, world: &World) -> Option<String> {
    let (words, kind) = (world.words, round.billing.kind);
    let guides = |part| visit.own().is_some_and(|own| part == Part::Guides(own.seat));
    let guide = visit.members().iter().find(|member| guides(member.part));
    Some(match (round.signal(), guide) {
        _ if round.ticks() > round.billing.limit => words.party_time_up().to_owned(),
        (Some(signal), _) => signalled(signal, game, world),
        _ if kind == RoundKind::Puzzle && round.is_running() => return advice(game, world),
        _ if world.is_spoken() && round.is_running() => {
            return (game.moves() == 0).then(|| words.count_go().into());
        }
        _ if game.moves() >= RULE_MOVES => return None,
        (_, Some(guide)) => words.party_guided_by(&guide.name),
        _ if kind == RoundKind::Guide => RoundKind::Inside.rule(words).to_owned(),
        _ => kind.rule(words).to_owned(),
    })
}

/// A guide points on the map, and whoever stands inside is told which way to turn for that.
fn signalled(signal: Signal, game: &Play, world: &World) -> String {
    let (words, Signal::Go(point)) = (world.words, signal) else {
        return world.words.party_signal_stop().to_owned();
    };
    let Some(eye) = game.eye() else {
        return words.party_signal_point(Compass::numbered(point).name(words));
    };
    let turn = f64::from(point) * FRAC_PI_4 - FRAC_PI_2 - eye.aim;
    match (turn / FRAC_PI_2).round().rem_euclid(4.0) as u8 {
        0 => words.party_signal_ahead(),
        1 => words.party_signal_right(),
        2 => words.party_signal_round(),
        _ => words.party_signal_left(),
    }
    .to_owned()
}

impl Page for Racing {
    fn screen(&self) -> Screen {
        Screen::Playing
    }

    fn hud(&self, Table { world, game }: &Table) -> Option<Hud> {
        let (visit, game, words) = (world.visit.as_ref()?, game.as_ref()?, world.words);
        let round = visit.round.as_ref()?;
        let (mut hud, own) = (score_line(visit, round, words), game.figures(words));
        // A race's own clock starts at the first move, and the round's does not.
        let facts = own.facts.into_iter().take(match round.billing.kind.is_a_race() {
            true => usize::from(game.eye().is_some()),
            false => usize::MAX,
        });
        hud.facts.splice(..0, facts);
        hud.urgent = own.urgent || round.signal().is_some();
        hud.how_to_move = how_to_move(game, world).filter(|_| !hud.urgent);
        Some(Hud { banner: banner(visit, round, game, world), ..hud })
    }

    fn hints(&self, hints: &mut Hints, Table { world, game }: &Table) {
        let (Some(game), words) = (game, world.words) else { return };
        let label =
            if game.eye().is_some() { words.play_key_go_turn() } else { words.play_key_move() };
        hints.fixed(words.play_arrows(), label, None).spare(true);
        game.game.keys(game, hints, world);
        if !game.manner.has_a_clock {
            hints.bound(Action::Retry, words.play_key_retry());
        }
        hints.bound(Action::Back, words.play_key_menu()).spare(true).mute();
    }

    fn is_overlay(&self) -> bool {
        false
    }

    fn scene<'a>(&'a self, Table { world, game }: &'a Table) -> Option<Scene<'a>> {
        let (visit, mut scene) = (world.visit.as_ref()?, game.as_ref()?.scene(Framing::Play));
        // By ear they could only be heard of too late.
        if !world.is_spoken() {
            scene.actors.splice(..0, others(visit, visit.round.as_ref()?, false));
        }
        Some(Scene { guise: Some(visit.own()?.animal), ..scene })
    }

    fn act(&mut self, action: Action, Table { world, game }: &mut Table) -> Reply {
        let Some(game) = game else { return Reply::Unused };
        let is_running = world.visit.as_ref().and_then(Visit::running).is_some();
        match (action, Glance::of(action)) {
            _ if is_running && game.heed(action, world) => {}
            (Action::Retry, _) if is_running => while game.heed(Action::Undo, world) {},
            (Action::Pause, _) => return Reply::Go(Go::Pause),
            (_, Some(Glance::Pan(_))) => self.push(Push::Key(action), game, world),
            (_, Some(glance)) if !game.hides_its_map() => world.events.push(Event::Glance(glance)),
            _ => return Reply::Unused,
        }
        Reply::Done
    }

    fn command(&mut self, command: &Command, Table { world, game }: &mut Table) {
        let is_running = world.visit.as_ref().and_then(Visit::running).is_some();
        match (command, game.as_mut().filter(|_| is_running)) {
            (&Command::Steer(_, way), Some(game)) => self.push(Push::Towards(way), game, world),
            (_, Some(game)) => game.obey(command, world),
            (_, None) => {}
        }
    }

    fn tick(&mut self, Table { world, game }: &mut Table) -> Option<Go> {
        let game = game.as_mut()?;
        sound_the_count(world);
        let round = world.visit.as_ref()?.round.as_ref()?;
        let (signal, is_free) =
            (round.signal(), round.is_running() && !round.is_ahead_of_the_pace());
        if let Some((push, _)) = self.waiting.pop_front_if(|_| is_free) {
            game.push(0, push, world);
        }
        if std::mem::replace(&mut self.last_signal, signal) != signal && signal.is_some() {
            world.sound(Effect::Key);
        }
        game.tick(world);
        None
    }
}
