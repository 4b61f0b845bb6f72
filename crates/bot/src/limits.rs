//! How far a bot may go before it is stopped.

use std::time::Duration;

/// Each applies to one maze.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub time: Duration,
    /// The longest time with no move or turn.
    pub idle: Duration,
    /// Moves, turns and resets. If none is given, it goes by the size of the maze.
    pub moves: Option<u64>,
    /// Commands that get a reply.
    pub commands: u64,
    /// Bytes of commands and log together.
    pub output: u64,
    /// Runs that reach the goal.
    pub runs: Option<u64>,
}

impl Limits {
    pub(crate) fn most_moves(&self, cells: usize) -> u64 {
        self.moves.unwrap_or((100 * cells as u64).max(50_000))
    }
}
