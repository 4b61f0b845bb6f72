//! The path through each floor in turn.

use hedgerow_words::Words;

use super::expedition::{FLOORS, Walked};
use crate::games::common::{Reel, Sitting};
use crate::input::keys::Action;
use crate::rules::ticks::TICKS_A_SECOND;
use crate::view::{Actor, Framing, Hud, Role, Scene, motion};
use crate::world::World;

const TICKS_A_MOVE: usize = 2;
/// Each floor is left to be looked at for so long.
const REST_TICKS: usize = TICKS_A_SECOND as usize;

pub(super) struct Review {
    floors: Vec<Walked>,
    /// The one that is showing, and for how long it has been.
    floor: usize,
    ticks: usize,
    scenes: u64,
}

impl Review {
    pub fn new(floors: Vec<Walked>, scenes: u64) -> Self {
        Self { floors, floor: 0, ticks: 0, scenes }
    }

    fn turn_floor(&mut self, by: usize) {
        self.floor = (self.floor + by) % self.floors.len();
        self.ticks = 0;
    }
}

impl Reel for Review {
    fn tick(&mut self, _: &Sitting, _: &mut World) {
        self.ticks += 1;
        if self.ticks > self.floors[self.floor].track.moves() * TICKS_A_MOVE + REST_TICKS {
            self.turn_floor(1);
        }
    }

    fn is_over(&self) -> bool {
        false
    }

    fn show<'a>(&'a self, _: Scene<'a>, _: &'a Sitting) -> Scene<'a> {
        let Walked { course, track, trail, .. } = &self.floors[self.floor];
        let here = track.cell_after(self.ticks / TICKS_A_MOVE);
        let mut scene = Scene {
            actors: vec![Actor::on(Role::YOU, course.grid(), here)],
            way: trail,
            ..Scene::of(self.scenes + self.floor as u64, course.maze(), Framing::Whole)
        };
        motion::dress(&mut scene, course.board(), course.start());
        scene
    }

    fn hud(&self, _: &Sitting, words: Words) -> Hud {
        let Walked { danger, course, track, .. } = &self.floors[self.floor];
        let facts =
            [(words.delve_your_steps(), track.moves()), (words.review_shortest(), course.fewest())];
        Hud::new(words.delve_review_title(self.floor + 1, FLOORS, danger.words(words).0), facts)
    }

    fn keys(&self, words: Words) -> Vec<(Action, &'static str)> {
        vec![(Action::Left, words.delve_key_earlier()), (Action::Right, words.delve_key_later())]
    }

    fn heed(&mut self, action: Action) -> bool {
        match action {
            Action::Left => self.turn_floor(self.floors.len() - 1),
            Action::Right => self.turn_floor(1),
            _ => return false,
        }
        true
    }
}
