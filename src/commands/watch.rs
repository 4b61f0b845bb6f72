//! `hedgerow watch`: mazes carved and solved before your eyes.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use hedgerow_game::Programme;
use hedgerow_maze::Solver;

use super::play::{self, DisplayArgs};
use crate::carving;
use crate::input::{MAZE_HELP, ReadArgs};
use crate::options::MazeOptions;
use crate::values::one_of;

const EXAMPLES: &str = "\
Examples:
  hedgerow watch                                    every algorithm and solver in turn
  hedgerow watch --algorithm wilson --shape circle  one kind of maze, again and again
  hedgerow watch maze.txt --solver flood-fill       a solver at work in your own maze";

/// Watch mazes being carved and solved
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[arg(help = MAZE_HELP)]
    maze: Option<PathBuf>,

    /// How to solve them [default: each in turn]
    #[arg(long, value_parser = one_of(Solver::ALL, Solver::name))]
    solver: Option<Solver>,

    #[command(flatten)]
    display: DisplayArgs,

    #[command(flatten)]
    options: MazeOptions,

    #[command(flatten)]
    read: ReadArgs,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let mut programme = Programme { solver: args.solver, ..Programme::default() };
    programme.first =
        play::given_maze(args.maze.as_deref(), &args.options, &args.read)?.map(|(board, _)| board);
    if programme.first.is_none() && !args.options.is_empty() {
        let recipe = play::recipe(&args.options, 0)?;
        programme.first = Some(carving::build(&recipe)?.into());
        programme.recipe = Some(recipe);
    }
    let mut app = play::new_app(false, &args.display)?;
    app.watch(programme)?;
    args.display.run(app)
}
