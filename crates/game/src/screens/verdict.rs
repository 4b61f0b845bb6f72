//! An ending for which a game has a menu of its own.

use super::facts::outcome;
use super::go::Go;
use super::hints::Hints;
use super::menu::Menu;
use super::offer::Afterglow;
use super::page::{Page, Reply};
use crate::games::common::Reel;
use crate::games::play::Play;
use crate::games::table::Table;
use crate::input::keys::Action;
use crate::view::{Framing, Scene, Screen};
use crate::world::World;

pub(super) struct Verdict {
    is_won: bool,
    /// The item of the same menu that led here.
    choice: Option<u8>,
    /// While it lasts, a press is the second half of the double tap that chose it.
    afterglow: Afterglow,
    backdrop: Option<Box<dyn Reel>>,
}

impl Verdict {
    pub fn new(play: &Play, choice: Option<u8>, world: &mut World) -> Self {
        let has_a_backdrop = play.game.ends_in_review(&play.contest);
        Self {
            is_won: play.contest.is_won(),
            choice,
            afterglow: choice.map(|_| Afterglow::DOUBLE_TAP).unwrap_or_default(),
            backdrop: has_a_backdrop.then(|| play.game.review(play, world)),
        }
    }
}

impl Page for Verdict {
    fn screen(&self) -> Screen {
        if self.is_won { Screen::Victory } else { Screen::Defeat }
    }

    fn menu(&self, Table { world, game }: &Table) -> Option<Menu> {
        let play = game.as_ref()?;
        let mut menu = play.game.verdict(play, self.choice, world)?;
        menu.panel.illustration.get_or_insert(outcome(play));
        if self.afterglow.lasts() && !world.is_spoken() {
            menu.targets.fill_with(|| None);
        }
        Some(menu)
    }

    fn hints(&self, hints: &mut Hints, Table { world, game }: &Table) {
        let words = world.words;
        match game.as_ref().is_some_and(Play::is_over) {
            true => hints.bound(Action::Confirm, words.play_key_choose()),
            false => hints.menu(),
        };
        match self.choice {
            Some(_) => hints.back(),
            None => hints.bound(Action::Back, words.play_key_menu()).spare(true),
        };
    }

    fn is_overlay(&self) -> bool {
        false
    }

    fn scene<'a>(&'a self, table: &'a Table) -> Option<Scene<'a>> {
        let play = table.game.as_ref()?;
        let scene = play.scene(Framing::Whole);
        Some(if let Some(reel) = &self.backdrop { reel.show(scene, play) } else { scene })
    }

    /// A game that goes on is not to be left by one key.
    fn act(&mut self, action: Action, table: &mut Table) -> Reply {
        let is_over = table.game.as_ref().is_some_and(Play::is_over);
        if action == Action::New && !is_over { Reply::Done } else { Reply::Unused }
    }

    fn tick(&mut self, Table { world, game }: &mut Table) -> Option<Go> {
        self.afterglow.tick();
        self.backdrop.as_mut()?.tick(game.as_ref()?, world);
        None
    }

    fn is_animating(&self, _: &Table) -> bool {
        self.afterglow.lasts() || self.backdrop.as_ref().is_some_and(|reel| !reel.is_over())
    }
}
