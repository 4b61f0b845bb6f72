//! A game in play, and its map.

use hedgerow_maze::Shape;

use super::commentary::{advice, how_to_move};
use super::garden_map::board_at_hand;
use super::go::Go;
use super::hints::Hints;
use super::offer::Offer;
use super::page::{Page, Reply};
use crate::content::adventure::Stage;
use crate::games::play::Play;
use crate::games::table::Table;
use crate::input::keys::Action;
use crate::input::message::{Command, Event, Glance};
use crate::input::walker::Push;
use crate::rules::contest::Phase;
use crate::rules::occasion::Occasion;
use crate::rules::ticks::TICKS_A_SECOND;
use crate::view::{Framing, Hud, Scene, Screen};
use crate::world::World;

const AUTOSAVE_TICKS: u32 = 5 * TICKS_A_SECOND;
/// How long "Go" shows after a count.
pub(super) const GO_TICKS: u32 = TICKS_A_SECOND / 2;

#[derive(Default)]
pub(super) struct Playing {
    solution: Option<Offer>,
    /// The arrows pan the map. The clock goes on meanwhile.
    shows_map: bool,
}

impl Playing {
    fn banner(&self, game: &Play, world: &World) -> Option<String> {
        let words = world.words;
        let banner = match (self.solution, world.circumstances.has_only_fingers) {
            (Some(_), true) => words.play_offer_solution_by_tap(),
            (Some(_), false) => words.play_offer_solution(),
            _ if !self.shows_map => return advice(game, world),
            _ if game.contest.is_ticking() && game.manner.has_a_clock => words.play_clock_runs(),
            _ if game.is_on_a_cube() && world.device.has_buttons => words.play_drag_the_cube(),
            _ => return None,
        };
        Some(banner.to_owned())
    }
}

/// In the dark and from inside, the whole maze is not to be seen. Foxes and friends do not wait.
pub(super) fn has_map(game: &Play) -> bool {
    !game.contest.is_dark() && game.eye().is_none() && game.manner.has_a_solution
}

/// Whether the page has room for the whole maze, at a size that can be played.
pub(super) fn is_all_in_view(game: &Play, world: &World) -> bool {
    let (grid, room) = (game.course().grid(), world.room);
    let tiles_a_cell = if grid.shape() == Shape::Triangle { 1.6 } else { 1.1 };
    grid.cube().is_none()
        && grid.extent().x * tiles_a_cell <= room.columns.into()
        && grid.extent().y * tiles_a_cell <= room.rows.into()
}

/// Whether it counts towards nothing, and one press may put another in its place.
pub(super) fn is_free(game: &Play) -> bool {
    game.occasion() == Occasion::Free && restarts_by_key(game)
}

pub(super) fn has_two_views(game: &Play, world: &World) -> bool {
    !world.is_spoken() && game.is_alone() && !has_its_own_view(game)
}

fn has_its_own_view(game: &Play) -> bool {
    game.is_on_a_cube() || Stage::of(game.rules()).is_some_and(Stage::is_inside)
}

/// Where hands are crowded or the game is long, a slip of the finger would cost too much.
pub(super) fn restarts_by_key(game: &Play) -> bool {
    game.is_alone() && !game.manner.is_long
}

impl Page for Playing {
    fn screen(&self) -> Screen {
        Screen::Playing
    }

    fn hud(&self, table @ Table { world, game }: &Table) -> Option<Hud> {
        let game = game.as_ref()?;
        let is_a_race = game.terms().rival.is_some() || !game.is_alone();
        let count = match game.contest.phase() {
            Phase::CountingIn(left) => Some(left.div_ceil(TICKS_A_SECOND)),
            _ => (is_a_race && game.contest.ticks() < GO_TICKS).then_some(0),
        };
        let mut figures = game.figures(world.words);
        if let Some((garden, place)) = board_at_hand(table) {
            figures.title = world.words.own_board_title(garden.title(world.words), place + 1);
        }
        let urgent = figures.urgent || self.solution.is_some() || game.is_aiming;
        let how_to_move = how_to_move(game, world).filter(|_| !urgent && !self.shows_map);
        Some(Hud { banner: self.banner(game, world), how_to_move, urgent, count, ..figures })
    }

    fn hints(&self, hints: &mut Hints, Table { world, game }: &Table) {
        let (Some(game), words) = (game, world.words) else { return };
        if self.shows_map {
            hints.looking().back();
            return;
        }
        let (arrows, resume) = (words.play_arrows(), words.play_key_resume());
        match game.eye() {
            _ if !game.is_alone() => hints
                .fixed(&world.keys().cluster(words), words.play_key_first_player(), None)
                .spare(true)
                .fixed(arrows, words.play_key_second_player(), None),
            Some(_) => hints.fixed(arrows, words.play_key_go_turn(), None),
            None => hints.fixed(arrows, words.play_key_move(), None),
        }
        .spare(true);
        game.game.keys(game, hints, world);
        if !restarts_by_key(game) {
            if game.earlier().is_some() && game.is_alone() {
                hints.bound(Action::Confirm, resume);
            }
            hints.bound(Action::Pause, words.play_key_pause()).help().mute();
            return;
        }
        if game.manner.has_a_solution {
            hints.bound(Action::Solution, words.play_key_solution()).spare(self.solution.is_none());
        }
        hints.bound(Action::Pause, words.play_key_pause()).spare(!game.manner.has_a_clock);
        // A flat stage is all in view, and there "Map" means the adventure's.
        let is_a_stage = Stage::of(game.rules()).is_some();
        if has_map(game) && game.is_on_a_cube() && game.course().has_things() {
            // Its far side cannot be thought about unless it can be seen.
            hints.bound(Action::Overview, words.play_key_map());
        } else if has_map(game) && !game.course().has_things() && !is_a_stage {
            hints.bound(Action::Overview, words.play_key_map()).spare(is_all_in_view(game, world));
        }
        // While the solution is on offer, the same key accepts that.
        match game.earlier().filter(|_| self.solution.is_none()) {
            Some(_) => hints.bound(Action::Confirm, resume),
            None => hints.bound(Action::Retry, words.play_key_retry()).spare(true),
        };
        if world.device.has_buttons && is_free(game) {
            hints.bound(Action::About, words.play_key_about());
            hints.bound(Action::New, words.play_key_generate());
        } else if !is_a_stage {
            hints.bound(Action::New, words.play_key_new_maze()).spare(true);
        }
        hints.help();
        if !has_its_own_view(game) {
            let other =
                if world.is_inside() { words.play_key_above() } else { words.play_key_inside() };
            hints.bound(Action::View, other).spare(true);
        }
        hints.mute();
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
        let (is_lit, words) = (has_map(game), world.words);
        match (action, self.solution.take(), Glance::of(action)) {
            _ if game.heed(action, world) => {}
            (Action::Confirm, Some(_), _) => return Reply::Go(Go::Reveal),
            (Action::Back, Some(_), _) => {}
            (Action::Solution, ..) if !game.manner.has_a_solution => {}
            (Action::Retry | Action::New, ..) if !restarts_by_key(game) => {}
            (Action::View, ..) if !game.is_alone() => {}
            (Action::Back, ..) if game.is_aiming => game.sitting.halt(),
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
                game.sitting.halt();
            }
            (Action::View, ..) if game.is_on_a_cube() => {
                world.notify(words.play_cube_has_no_inside())
            }
            (Action::View, ..) if has_its_own_view(game) => {
                world.notify(words.play_yews_too_tall())
            }
            (Action::View, ..) => {
                self.shows_map = false;
                world.change_view();
                if game.manner.has_a_solution && (game.is_only_inside || world.is_inside()) {
                    world.notify(words.play_seen_from_above());
                }
            }
            (Action::Pause | Action::Back, ..) => return Reply::Go(Go::Pause),
            (Action::Confirm, ..) => {
                let earlier = game.earlier().map(|earlier| Go::Resume(earlier.game.clone()));
                return earlier.map_or(Reply::Done, Reply::Go);
            }
            (.., Some(Glance::Pan(_))) if !self.shows_map => game.push(0, Push::Key(action), world),
            (.., Some(glance)) if is_lit => world.events.push(Event::Glance(glance)),
            _ => return Reply::Unused,
        }
        Reply::Done
    }

    fn command(&mut self, command: &Command, Table { world, game }: &mut Table) {
        let Some(game) = game.as_mut().filter(|_| !self.shows_map) else { return };
        let moves = game.moves();
        game.obey(command, world);
        self.solution.take_if(|_| game.moves() != moves);
    }

    fn tick(&mut self, Table { world, game }: &mut Table) -> Option<Go> {
        self.solution.take_if(Offer::lapses);
        let game = game.as_mut()?;
        game.tick(world);
        if game.contest.ticks() % AUTOSAVE_TICKS == AUTOSAVE_TICKS - 1 {
            game.save(world);
        }
        None
    }

    fn is_animating(&self, table: &Table) -> bool {
        self.solution.is_some()
            || table.game.as_ref().is_some_and(|it| {
                it.contest.is_ticking() || it.times_thought() || it.is_in_motion()
            })
    }
}
