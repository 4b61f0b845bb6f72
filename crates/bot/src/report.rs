//! How a bot did on one maze.

use std::fmt;
use std::process::ExitStatus;
use std::time::Duration;

use hedgerow_maze::Cell;

use crate::stats::Stats;

/// Text that came from the bot has been made printable.
#[derive(Clone, Debug)]
pub struct Report {
    pub stats: Stats,
    /// The cells of the best run. It is empty if there was none.
    pub route: Vec<Cell>,
    pub ending: Ending,
    /// Commands that got a reply.
    pub commands: u64,
    /// Lines that were no command, and the first of them.
    pub ignored_lines: u64,
    pub first_ignored: Option<String>,
    pub last_logged: Option<String>,
}

/// Why the bot is no longer running. A limit is given with its value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    Exited,
    Failed(ExitStatus),
    Idle(Duration),
    OutOfTime(Duration),
    OutOfMoves(u64),
    OutOfCommands(u64),
    /// In bytes.
    Flooded(u64),
    RunsDone(u64),
    /// The user had seen enough.
    Stopped,
}

impl Ending {
    /// A word for programs to go by.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Exited => "exited",
            Self::Failed(_) => "failed",
            Self::Idle(_) => "idle",
            Self::OutOfTime(_) => "timeout",
            Self::OutOfMoves(_) => "max-moves",
            Self::OutOfCommands(_) => "max-commands",
            Self::Flooded(_) => "max-output",
            Self::RunsDone(_) => "runs",
            Self::Stopped => "stopped",
        }
    }
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Exited => write!(f, "exited"),
            Self::Failed(status) => {
                write!(f, "failed with {}", status.to_string().replace(':', ""))
            }
            Self::Idle(time) => write!(f, "hung: no move for {} s", time.as_secs_f64()),
            Self::OutOfTime(time) => write!(f, "still running after {} s", time.as_secs_f64()),
            Self::OutOfMoves(moves) => write!(f, "still running after {moves} moves"),
            Self::OutOfCommands(commands) => write!(f, "still running after {commands} commands"),
            Self::Flooded(bytes) => write!(f, "flooded its output, past {} MiB", bytes >> 20),
            Self::RunsDone(runs) => write!(f, "stopped after run {runs}"),
            Self::Stopped => write!(f, "stopped early"),
        }
    }
}
