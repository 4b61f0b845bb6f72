//! A game whose clock is stopped, and whose maze is hidden.

use super::adventure::add_ways_on;
use super::facts::{add_code, add_way_to_editor};
use super::go::Go;
use super::hints::Hints;
use super::menu::Menu;
use super::page::{Page, Reply};
use crate::games::table::Table;
use crate::input::keys::Action;
use crate::rules::ticks::clock;
use crate::view::Screen;

pub(super) struct Paused;

impl Page for Paused {
    fn screen(&self) -> Screen {
        Screen::Paused
    }

    fn menu(&self, table: &Table) -> Option<Menu> {
        let (mut menu, game) = (Menu::new("Paused"), table.game.as_ref()?);
        menu.fact("Game", game.title(table.world.words));
        match game.course().is_puzzle() {
            true => menu.fact("Moves", game.moves().to_string()),
            false => menu.fact("Time", clock(game.all_ticks())),
        }
        add_code(&mut menu, game);
        menu.link(Go::Unpause, "Resume", "");
        let from = if game.expedition().is_some() { "The same seed" } else { "The same maze" };
        menu.link(Go::Retry, "Retry", format!("{from}, from the start."));
        if game.expedition().is_some() {
            menu.link(Go::NewMaze, "New expedition", "This one will wait for you.");
        } else if !add_ways_on(&mut menu, table) {
            menu.link(Go::NewMaze, "New maze", "Another like this one.");
        }
        add_way_to_editor(&mut menu, table);
        menu.link(Go::Open(Screen::Settings), "Settings", "");
        if table.world.has_keys() {
            menu.link(Go::Open(Screen::Keys), "Keys", "");
        }
        menu.link(Go::Title, "Menu", "This game will wait for you.");
        Some(menu)
    }

    fn hints(&self, hints: &mut Hints, _: &Table) {
        hints.menu().bound(Action::Pause, "resume").mute().help();
    }

    fn act(&mut self, action: Action, _: &mut Table) -> Reply {
        match action {
            Action::Pause | Action::Back => Reply::Go(Go::Unpause),
            _ => Reply::Unused,
        }
    }
}
