//! The score, and the statistics that it is made from.

use crate::arena::Arena;

const UNSOLVED_SCORE: f64 = 2000.0;
const RESET_PENALTY: f64 = 15.0;

/// One of the numbers that `getStat` gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Statistic(usize);

impl Statistic {
    const NAMES: [&str; 10] = [
        "total-distance",
        "total-turns",
        "total-effective-distance",
        "best-run-distance",
        "best-run-turns",
        "best-run-effective-distance",
        "current-run-distance",
        "current-run-turns",
        "current-run-effective-distance",
        "score",
    ];

    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::NAMES.len()).map(Self)
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|statistic| statistic.name() == name)
    }

    pub fn name(self) -> &'static str {
        Self::NAMES[self.0]
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tally {
    /// In half-steps.
    pub distance: u64,
    pub turns: u64,
    /// The distance, with long straight moves at about half price.
    pub effective_distance: f64,
}

impl Tally {
    fn cost(self) -> f64 {
        self.turns as f64 + self.effective_distance
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Stats {
    pub total: Tally,
    pub best_run: Option<Tally>,
    /// Runs from the start that reached the goal.
    pub runs: u64,
    pub crashes: u64,
    current_run: Tally,
    is_running: bool,
    /// What the next run begins with.
    penalty: f64,
}

impl Stats {
    pub fn is_solved(&self) -> bool {
        self.best_run.is_some()
    }

    /// Lower is better.
    pub fn score(&self) -> f64 {
        // With the division last, no stray digit comes into the tenths.
        self.best_run.map_or(UNSOLVED_SCORE, |best| (10.0 * best.cost() + self.total.cost()) / 10.0)
    }

    /// The score to take a mean of. That of mms for an unsolved maze suits 16x16, and in a larger
    /// one it would be better to give up than to finish, so there it grows with the maze.
    pub fn score_in(&self, arena: &Arena) -> f64 {
        self.score() * if self.is_solved() { 1.0 } else { arena.classic_mazes().max(1.0) }
    }

    /// `None` for the best run, until there is one.
    pub fn get(&self, Statistic(index): Statistic) -> Option<f64> {
        let tallies = [Some(self.total), self.best_run, Some(self.current_run)];
        let Some(&tally) = tallies.get(index / 3) else { return Some(self.score()) };
        tally.map(|it| [it.distance as f64, it.turns as f64, it.effective_distance][index % 3])
    }

    pub(crate) fn start_run(&mut self) {
        let penalty = std::mem::take(&mut self.penalty);
        self.current_run = Tally { effective_distance: penalty, ..Tally::default() };
        self.total.effective_distance += penalty;
        self.is_running = true;
    }

    pub(crate) fn add_move(&mut self, half_steps: u64) {
        let distance = half_steps as f64;
        self.add(|tally| {
            tally.distance = tally.distance.saturating_add(half_steps);
            tally.effective_distance += distance.min(distance / 2.0 + 1.0);
        });
    }

    pub(crate) fn add_turn(&mut self) {
        self.add(|tally| tally.turns += 1);
    }

    fn add(&mut self, change: impl Fn(&mut Tally)) {
        change(&mut self.total);
        if self.is_running {
            change(&mut self.current_run);
        }
    }

    /// Tells whether the run is the best yet.
    pub(crate) fn reach_goal(&mut self) -> bool {
        self.runs += u64::from(std::mem::take(&mut self.is_running));
        let is_best = self.best_run.is_none_or(|best| self.current_run.cost() < best.cost());
        if is_best {
            self.best_run = Some(self.current_run);
        }
        is_best
    }

    pub(crate) fn abandon_run(&mut self) {
        self.is_running = false;
    }

    pub(crate) fn reset(&mut self) {
        self.abandon_run();
        self.penalty = RESET_PENALTY;
    }
}
