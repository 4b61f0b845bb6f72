//! A puzzle played again move by move, without its pauses for thought.

use hedgerow_maze::Cell;
use hedgerow_words::Words;

use crate::games::common::{Reel, Sitting};
use crate::rules::course::{Course, Move};
use crate::view::motion::Replay;
use crate::view::{Hud, Scene};
use crate::world::World;

pub(super) struct Review {
    replay: Replay,
    blunder: Option<Cell>,
}

impl Review {
    pub fn of(sitting: &Sitting) -> Self {
        let (course, made) = (sitting.course(), sitting.contest.player().track().made());
        Self {
            replay: Replay::new(course.start(), made.to_vec()),
            blunder: first_waste(course, made),
        }
    }
}

impl Reel for Review {
    fn tick(&mut self, sitting: &Sitting, world: &mut World) {
        self.replay.tick(sitting.course().board()).into_iter().for_each(|it| world.sound(it));
    }

    fn is_over(&self) -> bool {
        self.replay.is_over()
    }

    fn show<'a>(&'a self, scene: Scene<'a>, sitting: &'a Sitting) -> Scene<'a> {
        self.replay.dress(Scene { blunder: self.blunder, ..scene }, sitting.course().board())
    }

    fn hud(&self, sitting: &Sitting, words: Words) -> Hud {
        let verdict = match self.blunder {
            Some(_) => words.review_first_waste(),
            None => sitting.praise(words),
        };
        let figures = Hud::new(words.review_title(), sitting.moves_against_fewest(words));
        Hud { banner: Some(verdict.to_owned()), ..figures }
    }
}

/// Where a puzzle's run first left every shortest way. No move can win a wasted one back, so a few
/// searches find it.
fn first_waste(course: &Course, made: &[Move]) -> Option<Cell> {
    let mut states = vec![(0, course.start())];
    for (count, &next) in (1..).zip(made) {
        states.push((count, course.step(states[count - 1].1, next)?.state));
    }
    let on_course = states.partition_point(|&(count, state)| {
        course.way_from(state).is_some_and(|rest| count + rest.len() == course.fewest())
    });
    let (_, last_good) = states[on_course - 1];
    (on_course < states.len()).then_some(last_good.cell())
}
