//! The `hedgerow` command: one file for each subcommand, over the game and the toolkit.

mod commands;
mod input;
mod memory;
mod options;
mod output;
mod progress;
mod render;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::Parser;

/// The exit status for bad usage or input. Status 1 means that a maze has no way through.
const BAD_INPUT: u8 = 2;

fn main() -> ExitCode {
    match commands::Cli::parse().run() {
        Ok(status) => status,
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            let _ = writeln!(io::stderr(), "error: {}", output::printable(&format!("{error:#}")));
            ExitCode::from(BAD_INPUT)
        }
    }
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let mut causes = error.chain().filter_map(|cause| cause.downcast_ref::<io::Error>());
    causes.any(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
}
