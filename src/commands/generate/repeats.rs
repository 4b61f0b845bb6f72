//! Noticing that a series holds the same maze more than once.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::sync::{Mutex, PoisonError};

use hedgerow_maze::puzzle::Board;

/// Only so many mazes are compared, so that memory does not grow with the series.
const MOST_COMPARED: u64 = 1 << 20;

#[derive(Default)]
pub struct Repeats {
    hasher: RandomState,
    tally: Mutex<Tally>,
}

#[derive(Default)]
struct Tally {
    mazes: usize,
    hashes: HashSet<u64>,
}

impl Repeats {
    /// Takes note of the maze at `index` in the series.
    pub fn see(&self, index: u64, board: &Board) {
        if index < MOST_COMPARED {
            let (maze, grid) = (board.maze(), board.maze().grid());
            let hash = self.hasher.hash_one((
                grid.width(),
                maze.start(),
                maze.goals(),
                grid.to_bits(),
                board.things(),
            ));
            let mut tally = self.tally.lock().unwrap_or_else(PoisonError::into_inner);
            tally.mazes += 1;
            tally.hashes.insert(hash);
        }
    }

    pub fn warning(self) -> Option<String> {
        let Tally { mazes, hashes } =
            self.tally.into_inner().unwrap_or_else(PoisonError::into_inner);
        let (different, repeats) = (hashes.len(), mazes - hashes.len());
        (repeats > 0).then(|| {
            format!(
                "warning: of {mazes} mazes, {repeats} repeat an earlier one, leaving {different} \
                 different; a larger --size has room for more"
            )
        })
    }
}
