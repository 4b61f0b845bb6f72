//! The `hedgerow` command: one file for each subcommand, over the game and the toolkit.

mod advice;
mod carving;
mod commands;
mod fixed;
mod fonts;
mod input;
mod memory;
mod options;
mod output;
mod progress;
mod render;
mod status;
mod values;

use std::process::ExitCode;

use clap::Parser;

use status::{BAD_INPUT, NO_WAY};

fn main() -> ExitCode {
    match commands::Cli::parse().run() {
        Ok(status) => status,
        Err(error) if output::is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            let advice = error.downcast_ref().and_then(render::advice::on_error);
            let advice = advice.map(|advice| format!("; {advice}")).unwrap_or_default();
            output::note(&format!("error: {error:#}{advice}"));
            ExitCode::from(BAD_INPUT)
        }
    }
}
