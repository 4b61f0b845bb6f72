//! `hedgerow serve`: the browser game, from files embedded in the binary, and its rooms.

pub mod address;
pub mod connections;
mod door;
mod guard;
pub mod rooms;
mod site;
mod socket;

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Result;
use hedgerow_game::hosting::Reach;

use super::language::LanguageArgs;
use crate::output;
use address::ListenArgs;
use connections::Server;

const EXAMPLES: &str = "\
Examples:
  hedgerow serve                   play in your browser
  hedgerow serve --host 0.0.0.0    let a class or a family on your network play too";

/// Play in the browser
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    listen: ListenArgs,

    /// Print the address without opening a browser
    #[arg(long)]
    no_open: bool,

    /// All visitors come through a proxy, which gives their addresses in X-Real-IP
    #[arg(long)]
    behind_proxy: bool,

    #[command(flatten)]
    language: LanguageArgs,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let server = Server::new(args.listen.listen()?, args.behind_proxy)?;
    let address = args.language.address(&server.site);
    writeln!(io::stdout(), "{address}")?;
    match &server.reach {
        _ if args.behind_proxy => {}
        Reach::At(site) => output::note(&format!("Other devices on your network can open {site}")),
        _ => output::note("Only this computer can open it. Add --host 0.0.0.0 to let others in."),
    }
    output::note("Serving Hedgerow. Press Ctrl-C to stop.");
    if !args.no_open && open::that_detached(&address).is_err() {
        output::note("No browser could be started: open the address above in yours.");
    }
    server.run()
}
