//! The maze, lit, with the way drawn in.

use super::commentary::figures;
use super::go::Go;
use super::hints::Hints;
use super::page::{Page, Reply};
use crate::games::play::{self, Game};
use crate::games::table::Table;
use crate::input::keys::Action;
use crate::input::message::{Event, Glance};
use crate::view::motion::Replay;
use crate::view::{Framing, Hud, Scene, Screen};
use crate::words::counted;

pub(super) struct Solution {
    /// A puzzle's way crosses itself, so it is played as well as drawn.
    replay: Option<Replay>,
}

impl Solution {
    pub fn new(game: &Game) -> Self {
        let solution = game.solution().filter(|_| game.course().is_puzzle());
        Self { replay: solution.map(|it| Replay::new(it.from, it.moves.clone())) }
    }
}

impl Page for Solution {
    fn screen(&self) -> Screen {
        Screen::Solution
    }

    fn hud(&self, table: &Table) -> Option<Hud> {
        let game = table.game.as_ref()?;
        let solution = game.solution()?;
        let from = if solution.from == game.contest().state() { "here" } else { "the start" };
        let banner =
            format!("The solution: {} from {from}.", counted(solution.moves.len(), "move"));
        Some(Hud { banner: Some(banner), urgent: true, ..figures(game, table.world.words) })
    }

    fn hints(&self, hints: &mut Hints, _: &Table) {
        hints.bound(Action::Confirm, "go on").bound(Action::Retry, "retry");
        hints.bound(Action::New, "new maze").looking();
    }

    fn is_overlay(&self) -> bool {
        false
    }

    fn scene<'a>(&'a self, table: &'a Table) -> Option<Scene<'a>> {
        let game = table.game.as_ref()?;
        let scene = play::scene(game, Framing::Overview);
        Some(match &self.replay {
            Some(replay) => Scene { body: None, ..replay.dress(scene, game.course().board()) },
            None => scene,
        })
    }

    fn tick(&mut self, Table { world, game }: &mut Table) -> Option<Go> {
        let sounds = self.replay.as_mut()?.tick(game.as_ref()?.course().board());
        sounds.into_iter().for_each(|effect| world.sound(effect));
        None
    }

    fn is_animating(&self, _: &Table) -> bool {
        self.replay.as_ref().is_some_and(|replay| !replay.is_over())
    }

    fn act(&mut self, action: Action, table: &mut Table) -> Reply {
        table.world.events.extend(Glance::of(action).map(Event::Glance));
        match action {
            Action::Confirm | Action::Back | Action::Pause => Reply::Go(Go::Game),
            _ => Reply::Unused,
        }
    }
}
