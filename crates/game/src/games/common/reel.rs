//! A finished game, played again to be watched.

use hedgerow_words::Words;

use super::sitting::Sitting;
use crate::input::keys::Action;
use crate::rules::contest::Contest;
use crate::rules::ticks::{TICKS_A_SECOND, stopwatch};
use crate::view::{Actor, Hud, Role, Scene};
use crate::world::World;

/// A longer run is replayed faster, to fit this time.
const LONGEST_REPLAY: u32 = 20 * TICKS_A_SECOND;

pub(crate) trait Reel {
    fn tick(&mut self, sitting: &Sitting, world: &mut World);

    fn is_over(&self) -> bool;

    /// `scene` is the game as it ended.
    fn show<'a>(&'a self, scene: Scene<'a>, sitting: &'a Sitting) -> Scene<'a>;

    fn hud(&self, sitting: &Sitting, words: Words) -> Hud;

    /// Its own, in place of those that replay it and look about.
    fn keys(&self, _: Words) -> Vec<(Action, &'static str)> {
        Vec::new()
    }

    /// Deals with an action of its own, and tells whether this was one.
    fn heed(&mut self, _: Action) -> bool {
        false
    }
}

/// The clock of a replay, in the run's own ticks.
pub(crate) struct Rewind {
    pub ticks: u32,
    length: u32,
}

impl Rewind {
    pub fn of(contest: &Contest) -> Self {
        Self { ticks: 0, length: contest.ticks() }
    }

    pub fn tick(&mut self) {
        let pace = self.length.div_ceil(LONGEST_REPLAY);
        self.ticks = self.ticks.saturating_add(pace).min(self.length);
    }

    pub fn is_over(&self) -> bool {
        self.ticks == self.length
    }

    /// Every runner, as far as they had come.
    pub fn actors(&self, contest: &Contest) -> Vec<Actor> {
        let (grid, runners) = (contest.course().grid(), contest.runners().iter().enumerate());
        runners
            .map(|(seat, it)| Actor::replaying(Role::Player(seat), grid, it.track(), self.ticks))
            .collect()
    }

    pub fn hud(&self, verdict: String, words: Words) -> Hud {
        let time = [(words.play_time(), stopwatch(self.length, words))];
        Hud { banner: Some(verdict), ..Hud::new(words.review_title(), time) }
    }
}

impl Sitting {
    /// For a review that has found no fault.
    pub fn praise(&self, words: Words) -> &'static str {
        match self.moves() {
            0 => words.review_never_left(),
            _ if self.contest.is_won() => words.review_flawless(),
            _ => words.review_right_so_far(),
        }
    }

    pub fn moves_against_fewest(&self, words: Words) -> [(String, String); 2] {
        [
            (words.review_your_moves().into(), self.moves().to_string()),
            (words.review_shortest().into(), self.course().fewest().to_string()),
        ]
    }
}
