//! A game whose clock is stopped, and whose maze is hidden.

use super::adventure::add_ways_on;
use super::facts::add_way_to_editor;
use super::go::Go;
use super::hints::Hints;
use super::menu::Menu;
use super::page::{Page, Reply};
use super::playing::has_two_views;
use crate::games::play::Play;
use crate::games::table::Table;
use crate::input::keys::Action;
use crate::rules::ticks::clock;
use crate::view::{Illustration, Screen};
use crate::world::World;

pub(super) struct Paused;

impl Page for Paused {
    fn screen(&self) -> Screen {
        Screen::Paused
    }

    fn menu(&self, table: &Table) -> Option<Menu> {
        let (game, words) = (table.game.as_ref()?, table.world.words);
        let (mut menu, restarts) = (Menu::new(words.play_paused()), game.game.restarts(words));
        menu.panel.illustration = Some(Illustration::Resting);
        menu.fact(words.play_game(), game.title(words));
        match game.manner.has_a_clock {
            true => menu.fact(words.play_time(), clock(game.contest.ticks())),
            false => menu.fact(words.play_moves(), game.moves().to_string()),
        }
        game.add_code(&mut menu, words);
        menu.link(Go::Unpause, words.play_resume(), "");
        menu.link(Go::Retry, words.play_retry(), restarts.retry_hint);
        if !add_ways_on(&mut menu, table) {
            menu.link(Go::NewMaze, restarts.new_label, restarts.new_hint);
        }
        if table.world.device.has_buttons {
            add_spare_controls(&mut menu, game, &table.world);
        }
        add_way_to_editor(&mut menu, table);
        menu.link(Go::Open(Screen::Settings), words.play_settings(), "");
        if table.world.has_keys() {
            menu.link(Go::Open(Screen::Keys), words.play_keys(), "");
        }
        menu.link(Go::Title, words.play_menu(), words.play_game_waits());
        Some(menu)
    }

    fn hints(&self, hints: &mut Hints, table: &Table) {
        hints.menu().bound(Action::Pause, table.world.words.play_key_resume()).mute().help();
    }

    fn act(&mut self, action: Action, _: &mut Table) -> Reply {
        match action {
            Action::Pause | Action::Back => Reply::Go(Go::Unpause),
            _ => Reply::Unused,
        }
    }
}

/// Those that have a key, but no button beside the maze.
fn add_spare_controls(menu: &mut Menu, game: &Play, world: &World) {
    let words = world.words;
    if game.manner.has_a_solution {
        let offer = Go::UnpauseWith(Action::Solution);
        menu.link(offer, words.help_solution(), words.play_solution_hint());
    }
    if has_two_views(game, world) {
        let other = if world.is_inside() { words.play_go_above() } else { words.play_go_inside() };
        menu.link(Go::UnpauseWith(Action::View), other, "");
    }
}
