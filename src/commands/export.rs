//! `hedgerow export`.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;

use crate::input::{MAZE_HELP, ReadArgs};
use crate::render::RenderArgs;
use crate::{NO_WAY, output};

const EXAMPLES: &str = "\
Examples:
  hedgerow export maze.txt -o maze.pdf                a page to print
  hedgerow export maze.txt --solution -o answer.pdf   and its answer
  hedgerow export scan.jpg --no-marks -o cut.svg      clean lines from a picture
  hedgerow export maze.hrm --cell-size 1 -o maze.png  a pixel a tile, at any size
  hedgerow export maze.txt --format code              a code to share";

/// Write any maze in another format
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[arg(help = MAZE_HELP)]
    maze: PathBuf,

    #[command(flatten)]
    render: RenderArgs,

    #[command(flatten)]
    read: ReadArgs,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let mut renderer = args.render.renderer()?;
    output::check(renderer.path.as_deref())?;
    let board = args.read.load(&args.maze)?;
    let (maze, grid) = (board.maze(), board.maze().grid());
    renderer.check(grid)?;
    let wants_way = std::mem::take(&mut renderer.style.solution);
    if board.things().is_empty() {
        renderer.style.way = wants_way.then(|| maze.solve()).flatten();
    } else {
        renderer.style.solution = wants_way && board.solve()?.is_some();
    }
    renderer.deliver_board(&board)?;
    if wants_way && renderer.style.way.is_none() && !renderer.style.solution {
        output::note("there is no way through, so none is drawn");
        return Ok(ExitCode::from(NO_WAY));
    }
    Ok(ExitCode::SUCCESS)
}
