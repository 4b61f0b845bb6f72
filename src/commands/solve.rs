//! `hedgerow solve`: the way through a maze.

mod scenarios;

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Result, ensure};
use hedgerow_formats::{PictureFormat, Reading, Style, place_in_json};
use hedgerow_maze::{Cell, Grid, Maze, Outcome, Search, Shape, Solver, Way};

use crate::input::{MAZE_HELP, ReadArgs, Source};
use crate::progress::Progress;
use crate::render::{self, Renderer};
use crate::values::one_of;
use crate::{NO_WAY, output};

/// The columns and rows allowed for a drawing that goes to no terminal.
const SCREEN: (u64, u64) = (132, 66);

const EXAMPLES: &str = "\
Examples:
  hedgerow solve maze.txt                          the number of moves, and the way
  hedgerow solve photo.jpg -o solved.png           the way, drawn on the picture
  hedgerow solve photo.jpg --from 90,40 --to 700,980  between pixels of your choice
  hedgerow solve maze.csv --start 0,1 --goal 20,9  between cells of your choice
  hedgerow solve level.txt --legend '0=wall,.=ice'  a typed puzzle
  hedgerow solve a.map --diagonal --scenarios a.scen";

/// Find the way through a maze
///
/// The maze can be text of blocks or lines, a table, an array in source code or JSON, a micromouse, Moving AI or
/// Tiled file, a picture or a photograph, or Hedgerow's own JSON or hrm. The format is told from the content.
/// A file with JSON or a code on each line gets an answer on each line.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[arg(help = MAZE_HELP)]
    maze: PathBuf,

    /// How to search [default: dijkstra]
    #[arg(long, value_name = "NAME", value_parser = one_of(Solver::ALL, Solver::name))]
    solver: Option<Solver>,

    /// Allow diagonal moves between tiles, at the square root of 2 each, never cutting a corner
    #[arg(long)]
    diagonal: bool,

    /// Print the cost of each scenario in a Moving AI .scen file, one a line
    #[arg(long, value_name = "FILE", conflicts_with_all = ["start", "goal"])]
    scenarios: Option<PathBuf>,

    /// Print the moves, the cost and the path as JSON
    #[arg(long)]
    json: bool,

    /// Draw the maze with its way in this file; a picture gets the way drawn on it
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    #[command(flatten)]
    reading: ReadArgs,

    /// Each then gets one line, and no drawing.
    #[arg(skip)]
    is_one_of_many: bool,
}

pub fn run(mut args: Args) -> Result<ExitCode> {
    output::check(args.output.as_deref())?;
    if let Some(path) = &args.scenarios {
        let request = scenarios::Request {
            solver: args.solver,
            diagonal: args.diagonal,
            json: args.json,
            output: args.output.as_deref(),
        };
        return request.run(&args.reading.open(&args.maze, None)?.plain()?.reading, path);
    }
    let (reading, file) = (std::mem::take(&mut args.reading), args.maze.clone());
    let sources = reading.open_each(&file)?;
    args.is_one_of_many = sources.len() > 1;
    ensure!(
        !args.is_one_of_many || args.output.is_none(),
        "-o draws one maze, and this file has {}; give it one line",
        sources.len()
    );
    let mut status = ExitCode::SUCCESS;
    for source in sources {
        if solve(&args, &source?)? != ExitCode::SUCCESS {
            status = NO_WAY.into();
        }
    }
    Ok(status)
}

fn solve(args: &Args, source: &Source) -> Result<ExitCode> {
    let maze = source.reading.maze();
    source.reading.note().into_iter().for_each(output::note);
    if !source.reading.things().is_empty() {
        return args.solve_puzzle(source);
    }
    let drawing = args.drawing(source)?;

    let progress = Progress::spinner("Solving");
    if matches!(drawing, Drawing::None) && args.needs_only_a_count() {
        let moves = maze.shortest_moves();
        drop(progress);
        let Some(moves) = moves else { return args.report_failure(&Outcome::NoWay) };
        output::to_stdout(|out| Ok(writeln!(out, "{}", count_moves(moves))?))?;
        return Ok(ExitCode::SUCCESS);
    }
    let outcome = args.search(maze).run()?;
    drop(progress);
    let Outcome::Found(way) = outcome else { return args.report_failure(&outcome) };
    args.report(&source.reading, way, drawing)?;
    Ok(ExitCode::SUCCESS)
}

/// Where the way is to be drawn.
enum Drawing<'a> {
    None,
    /// Under the number of moves.
    OnScreen(Renderer),
    /// In the format that `-o` implies.
    Afresh(Renderer),
    OnPicture {
        picture: &'a [u8],
        path: &'a Path,
        format: PictureFormat,
    },
}

pub fn count_moves(moves: usize) -> String {
    if moves == 1 { "1 move".into() } else { format!("{moves} moves") }
}

impl Args {
    fn search<'a>(&self, maze: &'a Maze) -> Search<'a> {
        Search::new(maze).with_solver(self.solver.unwrap_or_default()).with_diagonals(self.diagonal)
    }

    /// Things make a way that may go back on itself, which only a search over states can find.
    fn solve_puzzle(&self, source: &Source) -> Result<ExitCode> {
        ensure!(
            self.solver.is_none() && !self.diagonal,
            "a puzzle has a search of its own, so it takes neither --solver nor --diagonal"
        );
        let (reading, drawing) = (&source.reading, self.drawing(source)?);
        if let Drawing::Afresh(renderer) = &drawing {
            renderer.format.check_for_things()?;
        }
        let board = reading.clone().into_board()?;
        let Some(solution) = board.solve()? else { return self.report_failure(&Outcome::NoWay) };
        let moves = solution.moves.len();
        let draw = |mut renderer: Renderer| {
            renderer.style.solution = true;
            renderer.deliver_board(&board)
        };
        let on_screen = match drawing {
            Drawing::Afresh(renderer) => draw(renderer).map(|()| None)?,
            Drawing::OnScreen(renderer) => Some(renderer),
            _ => None,
        };
        output::to_stdout(|out| {
            if !self.json {
                return Ok(writeln!(out, "{}", count_moves(moves))?);
            }
            write_path(reading.maze().grid(), &solution.path, moves as f64, out)?;
            Ok(writeln!(out, "]}}")?)
        })?;
        on_screen.map(draw).transpose()?;
        Ok(ExitCode::SUCCESS)
    }

    /// Settled before the search, so that a bad `-o` costs no time.
    fn drawing<'a>(&'a self, source: &'a Source) -> Result<Drawing<'a>> {
        let path = self.output.as_deref();
        let extension = path.and_then(|path| path.extension()?.to_str()).unwrap_or_default();
        if let (Some(picture), Some(path)) = (&source.picture, path)
            && let Some(format) = PictureFormat::from_extension(extension)
        {
            return Ok(Drawing::OnPicture { picture, path, format });
        }
        let renderer = Renderer::new(path, None, Style::default())?;
        let grid = source.reading.maze().grid();
        let can_draw = renderer.check(grid);
        if path.is_some() {
            return can_draw.map(|()| Drawing::Afresh(renderer));
        }
        let is_shown = !self.json && !self.is_one_of_many && can_draw.is_ok() && fits_screen(grid);
        Ok(if is_shown { Drawing::OnScreen(renderer) } else { Drawing::None })
    }

    /// Counting moves takes a bit a cell, where keeping the way takes far more.
    fn needs_only_a_count(&self) -> bool {
        matches!(self.solver.unwrap_or_default(), Solver::Dijkstra | Solver::Bfs)
            && !self.diagonal
            && !self.json
    }

    fn report(&self, reading: &Reading, way: Way, drawing: Drawing) -> Result<()> {
        let answer = |way: &Way| {
            output::to_stdout(|out| {
                if self.json {
                    return write_json(reading, way, out);
                }
                let cost = self.diagonal.then(|| format!(", cost {:.5}", way.cost()));
                Ok(writeln!(out, "{}{}", count_moves(way.moves()), cost.unwrap_or_default())?)
            })
        };
        let draw = |mut renderer: Renderer, way: Way| {
            renderer.style.way = Some(way);
            renderer.deliver(reading.maze())
        };
        match drawing {
            Drawing::None => answer(&way),
            Drawing::OnScreen(renderer) => answer(&way).and_then(|()| draw(renderer, way)),
            Drawing::Afresh(renderer) => draw(renderer, way.clone()).and_then(|()| answer(&way)),
            Drawing::OnPicture { picture, path, format } => {
                let progress = Progress::spinner("Drawing");
                output::to_file(path, |out| {
                    reading.draw_on_picture(picture, &way, format, out).map_err(render::plainly)
                })?;
                drop(progress);
                answer(&way)
            }
        }
    }

    fn report_failure(&self, outcome: &Outcome) -> Result<ExitCode> {
        let verdict = match outcome {
            Outcome::Circling => {
                "the wall follower is going in circles, though there is a way; try --solver tremaux"
            }
            _ => "no way through",
        };
        let answer = if self.json { r#"{"moves":null,"cost":null,"path":[]}"# } else { verdict };
        if self.json {
            output::note(verdict);
        }
        if let Some(path) = &self.output {
            output::note(&format!("{} is not written, as there is no way to draw", path.display()));
        }
        output::to_stdout(|out| Ok(writeln!(out, "{answer}")?))?;
        Ok(NO_WAY.into())
    }
}

fn write_json(reading: &Reading, way: &Way, out: &mut dyn Write) -> Result<()> {
    write_path(reading.maze().grid(), way.cells(), way.cost(), out)?;
    if let Some(corners) = reading.way_in_picture(way) {
        write!(out, r#"],"pixels":["#)?;
        for (step, corner) in corners.iter().enumerate() {
            let comma = if step == 0 { "" } else { "," };
            write!(out, "{comma}[{},{}]", corner.x as u32, corner.y as u32)?;
        }
    }
    Ok(writeln!(out, "]}}")?)
}

/// The path is in the terms of a maze's JSON: columns and rows, or centres for the other shapes.
/// Its list is left open.
fn write_path(grid: &Grid, cells: &[Cell], cost: f64, out: &mut dyn Write) -> Result<()> {
    write!(out, r#"{{"moves":{},"cost":{:?},"path":["#, cells.len() - 1, cost)?;
    for (step, &cell) in cells.iter().enumerate() {
        out.write_all(if step == 0 { b"" } else { b"," })?;
        serde_json::to_writer(&mut *out, &place_in_json(grid, cell)).map_err(io::Error::from)?;
    }
    Ok(())
}

fn fits_screen(grid: &Grid) -> bool {
    let (width, height) = (u64::from(grid.width()), u64::from(grid.height()));
    let (columns, rows) = match grid.shape() {
        Shape::Square => (4 * width + 1, 2 * height + 1),
        Shape::Cube => (16 * width + 1, 6 * height + 1),
        Shape::Tiles => (2 * width, height),
        // The other shapes are sketched, and a sketch has a limit of its own.
        _ => return true,
    };
    let terminal = terminal_size::terminal_size_of(std::io::stdout());
    let (room_across, room_down) =
        terminal.map_or(SCREEN, |(width, height)| (width.0.into(), height.0.into()));
    // Rows can be scrolled back to, but wrapped columns are lost.
    columns <= room_across && rows <= room_down.max(SCREEN.1)
}
