//! The flags that say when a bot is stopped.

use std::time::Duration;

use clap::value_parser;
use hedgerow_bot::Limits;

#[derive(clap::Args)]
#[command(next_help_heading = "Limits, for each maze")]
pub struct LimitArgs {
    /// Stop the bot after this long
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = seconds)]
    timeout: Duration,

    /// Stop it when it has not moved or turned for this long
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    idle: Duration,

    /// Stop it after this many moves and turns [default: 100 a cell, and at least 50000]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    max_moves: Option<u64>,

    /// Stop it after this many commands that get a reply
    #[arg(long, value_name = "N", default_value_t = 1_000_000)]
    #[arg(value_parser = value_parser!(u64).range(1..))]
    max_commands: u64,

    /// Stop it when it has written this much, its log included
    #[arg(long, value_name = "MIB", default_value_t = 128)]
    #[arg(value_parser = value_parser!(u32).range(1..))]
    max_output: u32,

    /// Stop it when this many runs have reached the goal, which scores a bot that never exits
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    runs: Option<u64>,
}

impl LimitArgs {
    pub fn limits(&self) -> Limits {
        Limits {
            time: self.timeout,
            idle: self.idle,
            moves: self.max_moves,
            commands: self.max_commands,
            output: u64::from(self.max_output) << 20,
            runs: self.runs,
        }
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or("expected a number of seconds above 0, such as 2.5")
}
