//! The title screen, over a maze that is being carved.

use hedgerow_maze::{Recipe, Solver};
use hedgerow_words::Words;

use super::facts::name_of;
use super::go::Go;
use super::hints::Hints;
use super::menu::Menu;
use super::page::{Page, Reply};
use crate::content::adventure::{FINALE, Stage};
use crate::content::journey::Level;
use crate::content::room::Room;
use crate::content::show::{Act, Show};
use crate::games::table::Table;
use crate::input::keys::Action;
use crate::input::message::Command;
use crate::profile::SavedGame;
use crate::view::{Illustration, ItemId, Scene, Screen};
use crate::words::Phrase;
use crate::world::World;

/// More than this cannot be taken in at a glance.
const MOST_ENTRIES: usize = 7;

const ENTRIES: &[(Screen, Phrase, Phrase)] = &[
    (Screen::Adventure, Words::title_adventure, Words::title_adventure_premise),
    (Screen::Modes, Words::title_play, Words::title_play_hint),
    (Screen::Daily, Words::title_daily, Words::title_daily_hint),
    (Screen::Together, Words::title_together, Words::title_together_hint),
    (Screen::Settings, Words::title_settings, Words::title_settings_hint),
];

pub(super) struct Title {
    backdrop: Option<Show>,
    /// That for which the backdrop was made.
    room: Room,
}

impl Title {
    /// A first sight of the menu should already look like a maze.
    pub fn new(world: &mut World) -> Self {
        Self { backdrop: backdrop(world).map(Show::half_carved), room: world.room }
    }
}

fn backdrop(world: &mut World) -> Option<Show> {
    // It reaches under the lines that a game keeps for its figures and keys.
    let (room, shape) =
        (Room { rows: world.room.rows + 3, ..world.room }, world.device.usual_shape);
    let (width, height) = room.fit(shape);
    let maze = Recipe::new(shape, width, height).with_seed(world.fresh_seed()).build().ok()?;
    Some(Show::new(Act::new(maze, Solver::Bfs).ok()?, world.fresh_scene_id(), true))
}

/// What follows the last thing that the player finished, and its name.
fn next_up(world: &World) -> Option<(Go, String)> {
    let (records, words) = (world.profile.records(), world.words);
    let stage = records.stage_to_continue().filter(|_| !world.profile.shelf().has_left_adventure);
    if let Some(stage @ Stage { number, .. }) = stage.and_then(Stage::new) {
        return Some((Go::Stage(number), words.title_next_stage(number, &stage.name(words))));
    }
    let level = Some(records.next_level()).filter(|&level| level > 1)?;
    Some((Go::Level(level), words.title_next_level(level, &Level::new(level).name(words))))
}

/// Adds the ways back into a game. Continue leads to whatever the player last put effort into.
fn add_ways_back(menu: &mut Menu, table: &Table) {
    let (shelf, at_hand) = (table.world.profile.shelf(), table.unfinished_game());
    let words = table.world.words;
    let slipped = at_hand.and_then(|game| game.earlier()).filter(|earlier| earlier.is_slip);
    let resumed =
        |game: &SavedGame| (Go::Resume(game.clone()), words.title_back_to(&name_of(game, words)));
    let last_left = shelf.games.first().map(resumed);
    let elsewhere = match slipped {
        Some(slipped) => Some(resumed(&slipped.game)),
        None if at_hand.is_some_and(|game| game.moves() > 0) => None,
        None if shelf.is_mid_game => last_left.or(next_up(&table.world)),
        None => next_up(&table.world).or(last_left),
    };
    let here = at_hand.map(|game| (Go::Game, words.title_back_to(&game.title(words))));
    let names =
        [(ItemId::Continue, words.title_continue()), (ItemId::Resume, words.title_resume())];
    for ((go, hint), (id, label)) in elsewhere.into_iter().chain(here).zip(names) {
        menu.link(go, label, hint).id = id;
    }
}

impl Page for Title {
    fn screen(&self) -> Screen {
        Screen::Title
    }

    fn menu(&self, table: &Table) -> Option<Menu> {
        let words = table.world.words;
        let mut menu = Menu::new(words.title_name());
        let is_lit = table.world.profile.records().stages.contains_key(&FINALE);
        menu.panel.illustration = Some(Illustration::Title { is_lit });
        add_ways_back(&mut menu, table);
        for &(screen, label, hint) in ENTRIES {
            menu.link(Go::Open(screen), label(words), hint(words));
        }
        // These two have a key or a button as well, so they can make room.
        let can_quit = table.world.device.can_quit;
        if menu.targets.len() + usize::from(can_quit) < MOST_ENTRIES {
            menu.link(Go::Open(Screen::About), words.title_help(), words.title_help_hint());
        }
        if can_quit && menu.targets.len() < MOST_ENTRIES {
            menu.link(Go::Quit, words.title_quit(), words.title_quit_hint());
        }
        Some(menu)
    }

    fn hints(&self, hints: &mut Hints, table: &Table) {
        hints.menu().mute().help();
        if table.unfinished_game().is_some() {
            hints.back();
        }
    }

    fn is_overlay(&self) -> bool {
        false
    }

    fn scene<'a>(&'a self, _: &'a Table) -> Option<Scene<'a>> {
        self.backdrop.as_ref().map(Show::scene)
    }

    fn act(&mut self, action: Action, table: &mut Table) -> Reply {
        match action {
            Action::Back if table.unfinished_game().is_some() => Reply::Go(Go::Game),
            _ => Reply::Unused,
        }
    }

    fn command(&mut self, _: &Command, table: &mut Table) {
        if self.room != table.world.room {
            *self = Self::new(&mut table.world);
        }
    }

    fn tick(&mut self, table: &mut Table) -> Option<Go> {
        let show = self.backdrop.as_mut()?;
        show.tick();
        if show.is_over() {
            self.backdrop = backdrop(&mut table.world);
        }
        None
    }

    fn is_animating(&self, _: &Table) -> bool {
        true
    }
}
