//! Looking back over a finished game.

use super::go::Go;
use super::hints::Hints;
use super::page::{Page, Reply};
use crate::games::common::Reel;
use crate::games::table::Table;
use crate::input::keys::Action;
use crate::input::message::{Event, Glance};
use crate::view::{Framing, Hud, Scene, Screen};

pub(super) struct Review(pub Box<dyn Reel>);

impl Page for Review {
    fn screen(&self) -> Screen {
        Screen::Review
    }

    fn hud(&self, Table { world, game }: &Table) -> Option<Hud> {
        Some(self.0.hud(game.as_ref()?, world.words))
    }

    fn hints(&self, hints: &mut Hints, table: &Table) {
        let words = table.world.words;
        let own = self.0.keys(words);
        if !own.is_empty() {
            own.into_iter().fold(hints, |hints, (action, label)| hints.bound(action, label)).back();
            return;
        }
        hints.bound(Action::Confirm, words.review_key_replay()).back();
        if table.may_retry() {
            hints.bound(Action::Retry, words.play_key_retry());
        }
        hints.looking();
    }

    fn is_overlay(&self) -> bool {
        false
    }

    fn scene<'a>(&'a self, table: &'a Table) -> Option<Scene<'a>> {
        let play = table.game.as_ref()?;
        Some(self.0.show(Scene { body: None, door: None, ..play.scene(Framing::Overview) }, play))
    }

    fn act(&mut self, action: Action, Table { world, game }: &mut Table) -> Reply {
        match (action, game) {
            _ if self.0.heed(action) => return Reply::Done,
            (Action::Confirm | Action::Pause, Some(play)) => self.0 = play.game.review(play, world),
            _ => world.events.extend(Glance::of(action).map(Event::Glance)),
        }
        Reply::Unused
    }

    fn tick(&mut self, Table { world, game }: &mut Table) -> Option<Go> {
        self.0.tick(game.as_ref()?, world);
        None
    }

    fn is_animating(&self, _: &Table) -> bool {
        !self.0.is_over()
    }
}
