//! Mazes being carved and solved, one after another.

use super::go::Go;
use super::hints::Hints;
use super::page::{Exhibit, Page, Reply};
use crate::content::show::{Programme, Show};
use crate::error::Error;
use crate::games::table::Table;
use crate::input::keys::{Action, Key};
use crate::rules::terms::Terms;
use crate::view::{Hud, Scene, Screen};
use crate::world::World;

pub(super) struct Watch {
    show: Show,
    programme: Programme,
    turn: usize,
}

impl Watch {
    pub fn new(mut programme: Programme, world: &mut World) -> Result<Self, Error> {
        let act = programme.act(0, world.room, world.fresh_seed())?;
        Ok(Self { show: Show::new(act, world.fresh_scene_id(), false), programme, turn: 0 })
    }

    fn next_maze(&mut self, world: &mut World) -> Option<Go> {
        self.turn += 1;
        let act = self.programme.act(self.turn, world.room, world.fresh_seed());
        let changed = act.map(|act| self.show.change_to(act, world.fresh_scene_id()));
        changed.err().map(|error| Go::problem(&error, world.words))
    }
}

impl Page for Watch {
    fn screen(&self) -> Screen {
        Screen::Watch
    }

    fn hud(&self, table: &Table) -> Option<Hud> {
        Some(self.show.hud(table.world.words))
    }

    fn hints(&self, hints: &mut Hints, table: &Table) {
        let words = table.world.words;
        hints.bound(
            Action::Pause,
            if self.show.paused { words.watch_key_resume() } else { words.watch_key_pause() },
        );
        hints.fixed(".", words.watch_key_step(), Some(Action::Step));
        hints.fixed("-", words.watch_key_slower(), Some(Action::Slower)).fixed(
            "+",
            words.watch_key_faster(),
            Some(Action::Faster),
        );
        hints
            .fixed("H", words.watch_key_heat(), Some(Action::Heat))
            .bound(Action::New, words.watch_key_next())
            .back();
    }

    fn is_overlay(&self) -> bool {
        false
    }

    fn scene<'a>(&'a self, _: &'a Table) -> Option<Scene<'a>> {
        Some(self.show.scene())
    }

    fn exhibit(&self, _: &Table) -> Option<Exhibit<'_>> {
        Some(Exhibit { board: self.show.board(), terms: Terms::default() })
    }

    fn meaning(&self, key: Key) -> Option<Action> {
        match key {
            Key::Character('h') => Some(Action::Heat),
            Key::Character('.') => Some(Action::Step),
            Key::Character('+' | '=') => Some(Action::Faster),
            Key::Character('-') => Some(Action::Slower),
            _ => None,
        }
    }

    fn act(&mut self, action: Action, table: &mut Table) -> Reply {
        if action == Action::New {
            return self.next_maze(&mut table.world).map_or(Reply::Done, Reply::Go);
        }
        self.show.control(action);
        Reply::Unused
    }

    fn tick(&mut self, table: &mut Table) -> Option<Go> {
        self.show.tick();
        self.show.is_over().then(|| self.next_maze(&mut table.world))?
    }

    fn is_animating(&self, _: &Table) -> bool {
        !self.show.paused
    }
}
