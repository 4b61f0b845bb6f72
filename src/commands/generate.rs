//! `hedgerow generate`.

mod repeats;
mod series;
mod supply;

use std::path::Path;
use std::process::ExitCode;

use anyhow::Result;
use hedgerow_formats::Format;
use hedgerow_maze::Recipe;
use hedgerow_maze::puzzle::Board;

use crate::options::MazeOptions;
use crate::render::{RenderArgs, Renderer};
use crate::{carving, output};
use series::Series;
use supply::code;
pub use supply::{Supply, cells};

const EXAMPLES: &str = "\
Examples:
  hedgerow generate                                      a maze in the terminal
  hedgerow generate --shape circle -o maze.svg           a round one to draw or cut
  hedgerow generate --mask heart --solution -o love.png  a picture with its answer
  hedgerow generate --shape tiles -o level.tmx           a map for the Tiled editor
  hedgerow generate --puzzle minotaur -o hunt.pdf        a puzzle, with its rule
  hedgerow generate --contest -o mouse.maz               a maze for a micromouse
  hedgerow generate --count 1000 --format json           a data set, a maze a line
  hedgerow generate --count 30 --difficulty 4 -o m.pdf   m-01.pdf to m-30.pdf";

/// Make mazes, as text, pictures, pages or game maps
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Make this many, with seeds that count up: a line each of json or code, else numbered files
    #[arg(long, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..))]
    count: u64,

    /// Make a legal maze for a micromouse contest, of --size 16 (the default) or 32
    #[arg(long)]
    contest: bool,

    #[command(flatten)]
    maze: MazeOptions,

    #[command(flatten)]
    render: RenderArgs,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let mut renderer = args.render.renderer()?;
    renderer.style.fonts = crate::fonts::with(&args.maze.design.fonts)?;
    let Renderer { path, format, .. } = &renderer;
    // Any other series goes to numbered files, which it checks for itself.
    if args.count == 1 || matches!(format, Format::Json | Format::Code) {
        output::check(path.as_deref())?;
    }
    let supply = Supply::new(&args.maze, args.contest)?;
    let first = supply.sample()?;
    let has_things = match supply {
        Supply::Fixed(fixed) => !fixed.board(args.count - 1)?.things().is_empty(),
        _ => matches!(supply, Supply::Puzzles(_)),
    };
    if has_things {
        format.check_for_things()?;
    }
    renderer.check(&first)?;
    match (args.count, &supply) {
        (1, Supply::Recipes(_)) => return one(&first, &renderer).map(|()| ExitCode::SUCCESS),
        (1, Supply::Puzzles(order)) => return finished(&carving::make(order)?, &renderer),
        (1, Supply::Fixed(fixed)) => return finished(&fixed.board(0)?, &renderer),
        (1, Supply::Contest { .. }) => renderer.deliver_board(&supply.board(0)?)?,
        (count, _) => Series::new(&supply, &first, count, &renderer)?.write()?,
    }
    // Those two give each maze's code.
    let is_traceless = !matches!(format, Format::Json | Format::Code);
    if let Some(seed) = supply.seed().filter(|_| is_traceless && args.maze.design.seed.is_none()) {
        let again = if args.count == 1 { "maze again" } else { "mazes again, or their solutions" };
        output::note(&format!("add --seed {seed} to make the same {again}"));
    }
    if args.count > 1 && path.as_deref().and_then(Path::extension).is_some_and(|it| it == "json") {
        output::note("the file holds one JSON object a line, so parse it line by line");
    }
    Ok(ExitCode::SUCCESS)
}

fn one(recipe: &Recipe, renderer: &Renderer) -> Result<()> {
    if renderer.format == Format::Code {
        let code = code(recipe)?;
        return output::to(renderer.path.as_deref(), |out| Ok(writeln!(out, "{code}")?));
    }
    renderer.deliver(&carving::build(recipe)?)?;
    // The other two hold the code themselves. A large mask's is of no use on a screen.
    if !matches!(renderer.format, Format::Json | Format::Hrm)
        && let Some(code) = recipe.code().ok().filter(|code| code.len() <= 400)
    {
        let hint = if renderer.sketches(recipe) { " (a sketch; try -o maze.svg)" } else { "" };
        output::note(&format!("code: {code}{hint}"));
    }
    Ok(())
}

fn finished(board: &Board, renderer: &Renderer) -> Result<ExitCode> {
    renderer.deliver_board(board)?;
    if !matches!(renderer.format, Format::Json | Format::Code) {
        output::note(&format!("code: {}", board.code()?));
    }
    Ok(ExitCode::SUCCESS)
}
