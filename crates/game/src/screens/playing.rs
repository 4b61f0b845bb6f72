//! A game in play, and its map.

use hedgerow_music::Effect;

use super::facts::name_of;
use super::go::Go;
use super::hints::Hints;
use super::offer::Offer;
use super::page::{Page, Reply};
use crate::contest::{Contest, Phase};
use crate::course::Move;
use crate::journey::Level;
use crate::keys::{Action, label_of};
use crate::message::{Command, Event, Glance};
use crate::play::{self, Advice, Earlier, Game};
use crate::puzzles::rule;
use crate::rules::Occasion;
use crate::table::Table;
use crate::terms::Sight;
use crate::ticks::{TICKS_A_SECOND, clock, stopwatch};
use crate::view::{Countdown, Framing, Hud, Scene, Screen, Urgency};
use crate::walker::{Push, slanting_keys};
use crate::world::World;

const AUTOSAVE_TICKS: u32 = 5 * TICKS_A_SECOND;
/// How long a level's tip stays after the first move.
const TIP_TICKS: u32 = 4 * TICKS_A_SECOND;
/// A puzzle's rule stays for this many moves.
const RULE_MOVES: usize = 6;
const GO_TICKS: u32 = TICKS_A_SECOND / 2;

#[derive(Default)]
pub(super) struct Playing {
    solution: Option<Offer>,
    /// The arrows pan the map. The clock goes on meanwhile.
    shows_map: bool,
}

impl Playing {
    fn banner(&self, game: &Game, world: &World) -> Option<String> {
        if self.solution.is_some() {
            let answer = match world.circumstances.has_only_fingers {
                true => "Tap Solution again to see it.",
                false => "Enter shows it.",
            };
            return Some(format!("Show the solution and lose this game? {answer}"));
        }
        if let Some(word) = puzzle_banner(game, world) {
            return Some(word);
        }
        if self.shows_map {
            return (game.contest().is_ticking() && !game.course().is_puzzle())
                .then(|| "The clock is still running.".to_owned());
        }
        let way_back = world.control(Action::Confirm, "Resume");
        match game.earlier() {
            Some(Earlier { is_slip: true, .. }) => {
                Some(format!("Was that a slip? {way_back} takes you back to your game."))
            }
            Some(Earlier { game, .. }) => {
                Some(format!("You left a game here: {}. {way_back} takes it up.", name_of(game)))
            }
            None => slants(game, world).or_else(|| tip(game).map(str::to_owned)),
        }
    }
}

impl Page for Playing {
    fn screen(&self) -> Screen {
        Screen::Playing
    }

    fn hud(&self, table: &Table) -> Option<Hud> {
        let game = table.game.as_ref()?;
        let count = match game.contest().phase() {
            Phase::CountingIn(left) => Some(left.div_ceil(TICKS_A_SECOND)),
            _ => game.contest().rival().filter(|_| game.contest().ticks() < GO_TICKS).map(|_| 0),
        };
        Some(Hud {
            banner: self.banner(game, &table.world),
            urgent: self.solution.is_some() || game.contest().state().is_caught(),
            count,
            ..figures(game)
        })
    }

    fn hints(&self, hints: &mut Hints, Table { world, game }: &Table) {
        let Some(game) = game else { return };
        if self.shows_map {
            hints.looking().back();
            return;
        }
        hints.fixed("Arrows", "move", None);
        if game.course().is_puzzle() {
            hints.bound(Action::Undo, "undo");
            if game.contest().state().minotaur().is_some() {
                hints.bound(Action::Wait, "wait");
            }
            hints.bound(Action::Hint, "hint");
        }
        hints.bound(Action::Solution, "solution").bound(Action::Pause, "pause");
        if game.rules.terms.sight == Sight::Daylight && !game.course().is_puzzle() {
            hints.bound(Action::Overview, "map");
        }
        match game.earlier() {
            Some(_) => hints.bound(Action::Confirm, "resume"),
            None => hints.bound(Action::Retry, "retry"),
        };
        hints.bound(Action::New, "new maze").help().mute();
        // The page opens on a full-sized maze, which is a lot for a small child.
        let is_newcomer =
            game.rules.occasion == Occasion::Free && world.profile.records().stars.is_empty();
        if is_newcomer && world.device.has_buttons {
            hints.fixed("", "level 1", Some(Action::FirstLevel));
        }
    }

    fn is_overlay(&self) -> bool {
        false
    }

    fn scene<'a>(&'a self, table: &'a Table) -> Option<Scene<'a>> {
        let framing = if self.shows_map { Framing::Overview } else { Framing::Play };
        Some(table.game.as_ref()?.scene(framing))
    }

    fn act(&mut self, action: Action, Table { world, game }: &mut Table) -> Reply {
        let Some(game) = game else { return Reply::Unused };
        let is_lit = game.rules.terms.sight == Sight::Daylight;
        match (action, self.solution.take(), Glance::of(action)) {
            (Action::Confirm, Some(_), _) => return Reply::Go(Go::Reveal),
            (Action::Back, Some(_), _) => {}
            (Action::Solution, offer, _) => {
                let mut offer = offer.unwrap_or_default();
                if offer.press() {
                    return Reply::Go(Go::Reveal);
                }
                self.solution = Some(offer);
                self.shows_map = false;
            }
            (Action::Overview | Action::Back | Action::Confirm, ..) if self.shows_map => {
                self.shows_map = false
            }
            (Action::Overview, ..) if is_lit => {
                self.shows_map = true;
                game.halt();
            }
            (Action::Undo, ..) => game.undo(world),
            (Action::Wait, ..) => game.wait(world),
            (Action::Hint, ..) => game.ask_for_hint(),
            (Action::Pause | Action::Back, ..) => return Reply::Go(Go::Pause),
            (Action::Confirm, ..) => {
                let earlier = game.earlier().map(|earlier| Go::Resume(earlier.game.clone()));
                return earlier.map_or(Reply::Done, Reply::Go);
            }
            (.., Some(Glance::Pan(_))) if !self.shows_map => game.push(Push::Key(action), world),
            (.., Some(glance)) if is_lit => world.events.push(Event::Glance(glance)),
            _ => return Reply::Unused,
        }
        Reply::Done
    }

    fn command(&mut self, command: &Command, Table { world, game }: &mut Table) {
        let Some(game) = game.as_mut().filter(|_| !self.shows_map) else { return };
        let moves = game.moves();
        match *command {
            Command::Steer(towards) => game.push(Push::Towards(towards), world),
            Command::Pushed => game.push_ball(),
            Command::Entered(cell) => game.roll_into(cell, world),
            Command::Bumped(impact) => world.sound(Effect::Bump(impact)),
            _ => {}
        }
        self.solution.take_if(|_| game.moves() != moves);
    }

    fn tick(&mut self, Table { world, game }: &mut Table) -> Option<Go> {
        self.solution.take_if(|offer| {
            offer.tick();
            offer.has_lapsed()
        });
        let game = game.as_mut()?;
        game.tick(world);
        if game.contest().ticks() % AUTOSAVE_TICKS == AUTOSAVE_TICKS - 1 {
            play::save(game, world);
        }
        None
    }

    fn is_animating(&self, table: &Table) -> bool {
        self.solution.is_some() || table.game.as_ref().is_some_and(|it| it.contest().is_ticking())
    }
}

/// The title, the clock and the other figures of a game.
pub(super) fn figures(game: &Game) -> Hud {
    if game.course().is_puzzle() {
        let facts = [
            Some(("Moves", game.moves())),
            Some(("Fewest", game.course().fewest())),
            Some(("Berries", game.course().board().berries_left(game.contest().state()) as usize))
                .filter(|&(_, left)| left > 0),
            (game.hints() > 0).then(|| ("Hints", game.hints().into())),
            game.ghost().map(|ghost| ("Ghost", ghost.moves())),
        ];
        let facts =
            facts.into_iter().flatten().map(|(label, count)| (label, count.to_string())).collect();
        return Hud { title: game.title(), facts, ..Hud::default() };
    }
    let countdown = countdown(game.contest());
    let facts = [
        countdown.is_none().then(|| ("Time", clock(game.contest().ticks()))),
        Some(("Moves", game.moves().to_string())),
        (game.rules.occasion != Occasion::Free).then(|| ("Par", clock(game.par().ticks))),
        game.ghost().map(|ghost| ("Ghost", stopwatch(ghost.ticks()))),
    ];
    let facts = facts.into_iter().flatten().collect();
    Hud { title: game.title(), facts, countdown, ..Hud::default() }
}

fn countdown(contest: &Contest) -> Option<Countdown> {
    let (left, share) = (contest.limit()?.saturating_sub(contest.ticks()), contest.door()?);
    let urgency = match share {
        ..0.2 => Urgency::Red,
        ..0.45 => Urgency::Amber,
        _ => Urgency::Calm,
    };
    Some(Countdown { clock: clock(left.saturating_add(TICKS_A_SECOND - 1)), share, urgency })
}

/// A capture, a hint, or what the exit is waiting for.
fn puzzle_banner(game: &Game, world: &World) -> Option<String> {
    let (state, undo) = (game.contest().state(), world.control(Action::Undo, "Undo"));
    Some(match game.advice() {
        _ if state.is_caught() => {
            format!("The Minotaur has caught you. {undo} takes the move back.")
        }
        Some(Advice::Undo) => format!("There is no way out from here. {undo} takes a move back."),
        Some(Advice::Make(Move::Wait)) => "Hint: wait, and let him come.".to_owned(),
        Some(Advice::Make(_)) => "Hint: the marked way is the best.".to_owned(),
        None if game.course().maze().is_goal(state.cell()) => {
            "Gather every berry first.".to_owned()
        }
        None => return None,
    })
}

/// Names the keys for any passages here that the arrows cannot reach.
fn slants(game: &Game, world: &World) -> Option<String> {
    if !game.is_walker_at_rest() || world.circumstances.has_only_fingers {
        return None;
    }
    let name =
        |key| format!("{} goes {}.", world.keys().caption(key), label_of(key).to_lowercase());
    let keys = slanting_keys(game.course(), game.contest().state());
    (!keys.is_empty()).then(|| keys.into_iter().map(name).collect::<Vec<_>>().join(" "))
}

fn tip(game: &Game) -> Option<&'static str> {
    let has_begun = game.contest().phase() == Phase::Running;
    let level_tip = match game.rules.occasion {
        Occasion::Level(number) if game.contest().ticks() < TIP_TICKS => Level::new(number).tip,
        _ => "",
    };
    let terms = game.rules.terms;
    match terms.rival {
        _ if game.is_helped() && !has_begun => {
            Some("You have seen the solution, so today this maze earns one star.")
        }
        _ if game.course().is_puzzle() => {
            (game.moves() < RULE_MOVES).then(|| rule(game.course().board().genre()))
        }
        _ if !level_tip.is_empty() => Some(level_tip),
        _ if has_begun => None,
        Some(rival) => Some(rival.summary()),
        None if terms == Default::default() && game.ghost().is_some() => {
            Some("A ghost sets off when you do. Beat it to the exit.")
        }
        None => Some(terms.mode().summary()),
    }
}
