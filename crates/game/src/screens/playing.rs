//! A game in play, and its map.

use hedgerow_music::Effect;

use super::commentary::{advice, figures};
use super::go::Go;
use super::hints::Hints;
use super::offer::Offer;
use super::page::{Page, Reply};
use crate::content::adventure::Stage;
use crate::games::contest::{Phase, Seat};
use crate::games::play::{self, Game};
use crate::games::table::Table;
use crate::input::keys::Action;
use crate::input::message::{Command, Event, Glance};
use crate::input::walker::Push;
use crate::rules::gear::Gear;
use crate::rules::occasion::Rules;
use crate::rules::terms::Sight;
use crate::rules::ticks::TICKS_A_SECOND;
use crate::view::{Framing, Hud, Scene, Screen};
use crate::world::World;

const AUTOSAVE_TICKS: u32 = 5 * TICKS_A_SECOND;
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
        if self.shows_map {
            return (game.contest().is_ticking() && !game.course().is_puzzle())
                .then(|| "The clock is still running.".to_owned());
        }
        advice(game, world)
    }
}

/// In the dark and from inside, the whole maze is not to be seen. Foxes and friends do not wait.
fn has_map(game: &Game) -> bool {
    game.rules.terms.sight == Sight::Daylight && game.eye().is_none() && game.rules.has_a_solution()
}

pub(super) fn has_its_own_view(game: &Game) -> bool {
    Stage::of(game.rules).is_some_and(Stage::is_inside)
}

impl Page for Playing {
    fn screen(&self) -> Screen {
        Screen::Playing
    }

    fn hud(&self, table: &Table) -> Option<Hud> {
        let game = table.game.as_ref()?;
        let is_a_race = game.contest().rival().is_some() || game.contest().friend().is_some();
        let count = match game.contest().phase() {
            Phase::CountingIn(left) => Some(left.div_ceil(TICKS_A_SECOND)),
            _ => (is_a_race && game.contest().ticks() < GO_TICKS).then_some(0),
        };
        Some(Hud {
            banner: self.banner(game, &table.world),
            urgent: self.solution.is_some()
                || game.is_aiming()
                || game.contest().state().is_caught()
                || game
                    .contest()
                    .hunt()
                    .is_some_and(|hunt| hunt.is_safe() || hunt.is_turned_round()),
            count,
            ..figures(game, table.world.words)
        })
    }

    fn hints(&self, hints: &mut Hints, Table { world, game }: &Table) {
        let Some(game) = game else { return };
        if self.shows_map {
            hints.looking().back();
            return;
        }
        if game.rules.terms.is_for_two {
            hints
                .fixed(&world.keys().cluster(world.words), "player 1", None)
                .fixed("Arrows", "player 2", None);
            hints.bound(Action::Pause, "pause").help().mute();
            return;
        }
        hints.fixed("Arrows", if game.eye().is_some() { "go, turn" } else { "move" }, None);
        if let Some(lantern) = game.contest().lantern() {
            let held = Gear::ALL.into_iter().filter(|&gear| lantern.kit[gear as usize] > 0);
            let tools = held.filter_map(|gear| Some((gear.action()?, gear.label())));
            for (action, label) in tools.chain(game.earlier().map(|_| (Action::Confirm, "resume")))
            {
                hints.bound(action, label);
            }
            hints.bound(Action::Pause, "pause").help().mute();
            return;
        }
        if game.course().is_puzzle() {
            hints.bound(Action::Undo, "undo");
            if game.contest().state().minotaur().is_some() {
                hints.bound(Action::Wait, "wait");
            }
            hints.bound(Action::Hint, "hint");
        }
        if game.rules.has_a_solution() {
            hints.bound(Action::Solution, "solution");
        }
        hints.bound(Action::Pause, "pause");
        // A stage is all in view, and there "Map" means the adventure's.
        if has_map(game) && !game.course().is_puzzle() && Stage::of(game.rules).is_none() {
            hints.bound(Action::Overview, "map");
        }
        // While the solution is on offer, the same key accepts that.
        match game.earlier().filter(|_| self.solution.is_none()) {
            Some(_) => hints.bound(Action::Confirm, "resume"),
            None => hints.bound(Action::Retry, "retry"),
        };
        if Stage::of(game.rules).is_none() {
            hints.bound(Action::New, "new maze");
        }
        hints.help();
        if !has_its_own_view(game) {
            hints.bound(Action::View, if world.is_inside() { "above" } else { "inside" });
        }
        hints.mute();
        // The page opens on a full-sized maze, which is a lot for a small child or a small screen.
        let is_newcomer = world.profile.records().has_no_stars();
        if is_newcomer && game.rules == Rules::default() && world.device.has_buttons {
            hints.fixed("", "start the adventure", Some(Action::FirstStage));
        }
    }

    fn is_overlay(&self) -> bool {
        false
    }

    fn scene<'a>(&'a self, table: &'a Table) -> Option<Scene<'a>> {
        let framing = if self.shows_map { Framing::Overview } else { Framing::Play };
        Some(play::scene(table.game.as_ref()?, framing))
    }

    fn act(&mut self, action: Action, Table { world, game }: &mut Table) -> Reply {
        let Some(game) = game else { return Reply::Unused };
        if game.use_gear(action, world) {
            return Reply::Done;
        }
        let is_lit = has_map(game);
        match (action, self.solution.take(), Glance::of(action)) {
            (Action::Confirm, Some(_), _) => return Reply::Go(Go::Reveal),
            (Action::Back, Some(_), _) => {}
            (Action::Solution, ..) if !game.rules.has_a_solution() => {}
            // The first player's hand is beside these keys, and a slip would cost both their game.
            (Action::View | Action::Retry | Action::New, ..) if game.rules.terms.is_for_two => {}
            (Action::Retry | Action::New, ..) if game.expedition().is_some() => {}
            (Action::Back, ..) if game.is_aiming() => game.halt(),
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
            (Action::View, ..) if has_its_own_view(game) => {
                world.notify("The yews are too tall to look over.")
            }
            (Action::View, ..) => {
                self.shows_map = false;
                world.change_view();
                if game.rules.has_a_solution() && (game.is_only_inside() || world.is_inside()) {
                    world.notify("This maze counts as seen from above. A new one starts afresh.");
                }
            }
            (Action::Undo, ..) => game.undo(world),
            (Action::Wait, ..) => game.wait(world),
            (Action::Hint, ..) => game.ask_for_hint(world),
            (Action::Pause | Action::Back, ..) => return Reply::Go(Go::Pause),
            (Action::Confirm, ..) => {
                let earlier = game.earlier().map(|earlier| Go::Resume(earlier.game.clone()));
                return earlier.map_or(Reply::Done, Reply::Go);
            }
            (.., Some(Glance::Pan(_))) if !self.shows_map => {
                game.push(Seat::First, Push::Key(action), world)
            }
            (.., Some(glance)) if is_lit => world.events.push(Event::Glance(glance)),
            _ => return Reply::Unused,
        }
        Reply::Done
    }

    fn command(&mut self, command: &Command, Table { world, game }: &mut Table) {
        let Some(game) = game.as_mut().filter(|_| !self.shows_map) else { return };
        let moves = game.moves();
        match *command {
            Command::Steer(towards) => game.push(Seat::First, Push::Towards(towards), world),
            Command::SteerFriend(towards) => game.push(Seat::Second, Push::Towards(towards), world),
            Command::Swivel(radians) => game.swivel(radians),
            Command::Pushed => game.push_ball(),
            Command::Entered(cell) => game.roll_into(Seat::First, cell, world),
            Command::FriendEntered(cell) => game.roll_into(Seat::Second, cell, world),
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
        self.solution.is_some()
            || table.game.as_ref().is_some_and(|it| it.contest().is_ticking() || it.is_in_motion())
    }
}
