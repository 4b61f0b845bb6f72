//! The maze, lit, with the way drawn in.

use super::go::Go;
use super::hints::Hints;
use super::page::{Page, Reply};
use crate::games::play::Play;
use crate::games::table::Table;
use crate::input::keys::Action;
use crate::input::message::{Event, Glance};
use crate::view::motion::Replay;
use crate::view::{Framing, Hud, Scene, Screen};

pub(super) struct Solution {
    /// A way among things crosses itself, so it is played as well as drawn.
    replay: Option<Replay>,
}

impl Solution {
    pub fn new(game: &Play) -> Self {
        let solution = game.solution.as_ref().filter(|_| game.course().has_things());
        Self { replay: solution.map(|it| Replay::new(it.from, it.moves.clone())) }
    }
}

impl Page for Solution {
    fn screen(&self) -> Screen {
        Screen::Solution
    }

    fn hud(&self, table: &Table) -> Option<Hud> {
        let (game, words) = (table.game.as_ref()?, table.world.words);
        let (from, moves) = game.solution.as_ref().map(|it| (it.from, it.moves.len()))?;
        let banner = match from == game.contest.state() {
            true => words.result_solution_from_here(moves),
            false => words.result_solution_from_start(moves),
        };
        Some(Hud { banner: Some(banner), urgent: true, ..game.figures(words) })
    }

    fn hints(&self, hints: &mut Hints, table: &Table) {
        let words = table.world.words;
        hints
            .bound(Action::Confirm, words.play_key_go_on())
            .bound(Action::Retry, words.play_key_retry());
        hints.bound(Action::New, words.play_key_new_maze()).spare(true).looking();
    }

    fn is_overlay(&self) -> bool {
        false
    }

    fn scene<'a>(&'a self, table: &'a Table) -> Option<Scene<'a>> {
        let game = table.game.as_ref()?;
        let scene = game.scene(Framing::Overview);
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
