//! The title screen, over a maze that is being carved.

use hedgerow_maze::{Recipe, Solver};

use super::facts::name_of;
use super::go::Go;
use super::hints::Hints;
use super::menu::Menu;
use super::page::{Page, Reply};
use crate::journey::Level;
use crate::keys::Action;
use crate::message::Command;
use crate::profile::SavedGame;
use crate::room::Room;
use crate::show::{Act, Show};
use crate::table::Table;
use crate::view::{Scene, Screen};
use crate::world::World;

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

/// Adds the ways back into a game. Continue leads to whatever the player last put effort into.
fn add_ways_back(menu: &mut Menu, table: &Table) {
    let (shelf, at_hand) = (table.world.profile.shelf(), table.unfinished_game());
    let slipped = at_hand.and_then(|game| game.earlier()).filter(|earlier| earlier.is_slip);
    let next_level = Some(table.world.profile.records().next_level()).filter(|&level| level > 1);
    let left: Option<&SavedGame> = match (slipped, at_hand) {
        (Some(slipped), _) => Some(&slipped.game),
        (_, Some(game)) if game.moves() > 0 => None,
        _ => shelf.games.first().filter(|_| shelf.is_mid_game || next_level.is_none()),
    };
    if let Some(game) = left {
        menu.link(Go::Resume(game.clone()), "Continue", format!("Back to {}.", name_of(game)));
    } else if let Some(level) = next_level.filter(|_| at_hand.is_none_or(|it| it.moves() == 0)) {
        menu.link(
            Go::Level(level),
            "Continue",
            format!("Level {level}: {}.", Level::new(level).name),
        );
    }
    if let Some(game) = at_hand {
        let label = if menu.targets.is_empty() { "Continue" } else { "Back to the maze" };
        menu.link(Go::Game, label, format!("Back to {}.", game.title()));
    }
    let offered = [left, at_hand.and_then(|game| game.saved())];
    if shelf.games.iter().any(|game| !offered.contains(&Some(game))) {
        menu.link(
            Go::Open(Screen::Unfinished),
            "Unfinished games",
            "Each waits where you left it.",
        );
    }
}

impl Page for Title {
    fn screen(&self) -> Screen {
        Screen::Title
    }

    fn menu(&self, table: &Table) -> Option<Menu> {
        let mut menu = Menu::new("Hedgerow");
        add_ways_back(&mut menu, table);
        let has_keys = !table.world.circumstances.has_only_fingers;
        for (screen, label, hint) in [
            (Screen::Modes, "Play", "Easy, Blind, Timed, a race or a puzzle."),
            (Screen::Journey, "Journey", "Forty levels through five gardens."),
            (Screen::Daily, "Daily maze", "One a day, the same for everyone."),
            (Screen::Custom, "Custom", "Any shape, size and outline."),
            (Screen::Editor, "Editor", "Draw a maze or a puzzle, and dare a friend."),
            (Screen::Watch, "Watch", "See mazes carved and solved."),
            (Screen::Settings, "Settings", "Sound, steering and the torch."),
            (Screen::Keys, "Keys", "See them, and change them."),
            (Screen::About, "About", "How to play."),
        ] {
            if (screen != Screen::Keys || has_keys)
                && (screen != Screen::Editor || table.world.device.has_buttons)
            {
                menu.link(Go::Open(screen), label, hint);
            }
        }
        if table.world.device.can_quit {
            menu.link(Go::Quit, "Quit", "A game in progress is kept.");
        }
        Some(menu)
    }

    fn hints(&self, hints: &mut Hints, table: &Table) {
        hints.menu().mute();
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
