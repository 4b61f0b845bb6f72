//! The subcommands. Help, the man page and completions all come from these definitions.

mod book;
mod bot;
mod export;
mod generate;
mod inspect;
mod join;
mod language;
mod manual;
mod music;
mod play;
mod room;
mod save;
mod serve;
mod solve;
mod watch;

use std::process::ExitCode;

use anyhow::Result;
use clap::CommandFactory;

const EXAMPLES: &str = "\
Examples:
  hedgerow                                   open the menu
  hedgerow play --mode blind                 play by torchlight
  hedgerow serve                             play in the browser
  hedgerow room --host 0.0.0.0               host a party for your network
  hedgerow generate --shape hex -o maze.svg  draw a maze
  hedgerow solve maze.png -o solved.png      solve a picture
  hedgerow book -o mazes.pdf                 make a book to print

Exit status: 0 done, 1 no way through, 2 bad usage or input.";

/// A maze game for the terminal and the browser, and a toolkit that makes, solves and prints mazes.
///
/// With no command, it opens the game's menu.
#[derive(clap::Parser)]
#[command(name = "hedgerow", version, after_help = EXAMPLES, max_term_width = 100)]
#[command(args_conflicts_with_subcommands = true)]
pub struct Cli {
    #[command(subcommand)]
    command: Option<Command>,

    #[command(flatten)]
    menu: play::MenuArgs,
}

/// Each variant takes its help from its `Args`.
#[derive(clap::Subcommand)]
enum Command {
    Play(play::Args),
    Serve(serve::Args),
    Room(room::Args),
    Join(join::Args),
    Watch(watch::Args),
    Generate(generate::Args),
    Solve(solve::Args),
    Inspect(inspect::Args),
    Bot(bot::Args),
    Export(export::Args),
    Book(book::Args),
    Music(music::Args),
    Save(save::Args),
    Completions(manual::CompletionsArgs),
    /// Print the man page
    Man,
}

impl Cli {
    pub fn run(self) -> Result<ExitCode> {
        match self.command {
            None => play::menu(self.menu),
            Some(Command::Play(args)) => play::run(args),
            Some(Command::Serve(args)) => serve::run(args),
            Some(Command::Room(args)) => room::run(args),
            Some(Command::Join(args)) => join::run(args),
            Some(Command::Watch(args)) => watch::run(args),
            Some(Command::Generate(args)) => crate::output::together(|| generate::run(args)),
            Some(Command::Solve(args)) => crate::output::together(|| solve::run(args)),
            Some(Command::Inspect(args)) => inspect::run(args),
            Some(Command::Bot(args)) => bot::run(args),
            Some(Command::Export(args)) => crate::output::together(|| export::run(args)),
            Some(Command::Book(args)) => book::run(args),
            Some(Command::Music(args)) => music::run(args),
            Some(Command::Save(args)) => save::run(args),
            Some(Command::Completions(args)) => manual::completions(args, Self::command()),
            Some(Command::Man) => manual::man_page(Self::command()),
        }
    }
}
