//! The end of an expedition, with the path through each of its floors in turn.

use super::go::{Go, Shared};
use super::hints::Hints;
use super::menu::Menu;
use super::page::{Page, Reply};
use crate::games::contest::Ending;
use crate::games::expedition::{FLOORS, Walked};
use crate::games::play::Game;
use crate::games::table::Table;
use crate::input::keys::Action;
use crate::profile::Feat;
use crate::rules::ticks::{TICKS_A_SECOND, clock};
use crate::view::motion;
use crate::view::{Actor, Framing, Hud, Role, Scene, Screen};
use crate::words::counted;
use crate::world::World;

const TICKS_A_MOVE: usize = 2;
/// Each floor is left to be looked at for so long.
const REST_TICKS: usize = TICKS_A_SECOND as usize;

pub(super) struct Homecoming {
    floors: Vec<Walked>,
    /// The one that is showing, and for how long it has been.
    floor: usize,
    ticks: usize,
    scenes: u64,
    screen: Screen,
}

impl Homecoming {
    /// A review has the whole screen for the floors, and no menu.
    pub fn new(game: &Game, is_a_review: bool, world: &mut World) -> Self {
        Self {
            floors: game.expedition().map(|it| it.floors(game.contest())).unwrap_or_default(),
            floor: 0,
            ticks: 0,
            scenes: world.fresh_scene_id(),
            screen: match game.ending() {
                _ if is_a_review => Screen::Review,
                Some(Ending::Won) => Screen::Victory,
                _ => Screen::Defeat,
            },
        }
    }

    fn turn_floor(&mut self, by: usize) {
        self.floor = (self.floor + by) % self.floors.len();
        self.ticks = 0;
    }
}

impl Page for Homecoming {
    fn screen(&self) -> Screen {
        self.screen
    }

    fn menu(&self, Table { world, game }: &Table) -> Option<Menu> {
        let game = game.as_ref().filter(|_| self.screen != Screen::Review)?;
        let (expedition, is_won) = (game.expedition()?, self.screen == Screen::Victory);
        let mut menu = Menu::new(if is_won { "Daylight!" } else { "The lantern is out" });
        menu.line(match is_won {
            true => format!("You came through, with {} oil left.", game.contest().lantern()?.oil),
            false => format!("It went out on floor {} of {FLOORS}.", expedition.floor()),
        });
        menu.fact("Steps", game.all_moves().to_string());
        menu.fact("Time", clock(game.all_ticks()));
        let feat = |feat| world.profile.records().feats.get(&feat).copied();
        menu.fact(
            "Record",
            match feat(Feat::ExpeditionOil) {
                Some(oil) => format!("through, with {oil} oil"),
                None => counted(feat(Feat::ExpeditionFloors).unwrap_or(0) as usize, "floor"),
            },
        );
        menu.fact("Seed", expedition.seed.to_string());
        menu.link(Go::NewMaze, "New expedition", "Twelve other floors.");
        menu.link(Go::Retry, "Retry", "The same seed, from the first floor.");
        menu.link(Go::Open(Screen::Review), "Review", "Your path, floor by floor.");
        menu.link(
            Go::Share(Shared::Expedition(expedition.code())),
            "Share seed",
            "Friends meet the same floors.",
        );
        menu.link(Go::Title, "Menu", "");
        Some(menu)
    }

    fn hud(&self, _: &Table) -> Option<Hud> {
        let floor = self.floors.get(self.floor).filter(|_| self.screen == Screen::Review)?;
        let facts = [("Your steps", floor.run.moves()), ("Shortest", floor.course.fewest())];
        Some(Hud {
            title: format!("Floor {} of {FLOORS}: {}", self.floor + 1, floor.danger.words().0),
            facts: facts.map(|(label, count)| (label, count.to_string())).to_vec(),
            ..Hud::default()
        })
    }

    fn hints(&self, hints: &mut Hints, _: &Table) {
        match self.screen {
            Screen::Review => {
                hints.bound(Action::Left, "earlier").bound(Action::Right, "later").back()
            }
            _ => hints.bound(Action::Confirm, "choose").bound(Action::Back, "menu"),
        };
    }

    fn is_overlay(&self) -> bool {
        false
    }

    fn scene<'a>(&'a self, _: &'a Table) -> Option<Scene<'a>> {
        let Walked { course, run, trail, .. } = self.floors.get(self.floor)?;
        let here = run.footprints()[(self.ticks / TICKS_A_MOVE).min(run.moves())].cell;
        let mut scene = Scene {
            actors: vec![Actor::on(Role::Player, course.grid(), here)],
            way: trail,
            ..Scene::of(self.scenes + self.floor as u64, course.maze(), Framing::Whole)
        };
        motion::dress(&mut scene, course.board(), course.start());
        Some(scene)
    }

    fn act(&mut self, action: Action, _: &mut Table) -> Reply {
        match (action, self.screen) {
            (Action::Left, Screen::Review) => self.turn_floor(self.floors.len() - 1),
            (Action::Right, Screen::Review) => self.turn_floor(1),
            _ => return Reply::Unused,
        }
        Reply::Done
    }

    fn tick(&mut self, _: &mut Table) -> Option<Go> {
        self.ticks += 1;
        if self.ticks > self.floors.get(self.floor)?.run.moves() * TICKS_A_MOVE + REST_TICKS {
            self.turn_floor(1);
        }
        None
    }

    fn is_animating(&self, _: &Table) -> bool {
        true
    }
}
