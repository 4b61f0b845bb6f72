//! `hedgerow generate`.

use std::io::Write;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Result, bail};
use hedgerow_formats::Format;
use hedgerow_maze::{Maze, Recipe, Shape};
use rayon::prelude::*;

use crate::options::{Defaults, MazeOptions, Plan};
use crate::progress::Progress;
use crate::render::{RenderArgs, Renderer};
use crate::{carving, memory, output};

const EXAMPLES: &str = "\
Examples:
  hedgerow generate                                      a maze in the terminal
  hedgerow generate --shape circle -o maze.svg           a round one to draw or cut
  hedgerow generate --mask heart --solution -o love.png  a picture with its answer
  hedgerow generate --shape tiles -o level.tmx           a map for the Tiled editor
  hedgerow generate --count 1000 --format json           a data set, a maze a line
  hedgerow generate --count 30 --difficulty 4 -o m.pdf   m-01.pdf to m-30.pdf";

/// A series is made in chunks of about this many cells, so that memory does not grow with it.
const CELLS_A_CHUNK: u64 = 1 << 22;
const MOST_MAZES_A_CHUNK: u64 = 1024;

/// Make mazes, as text, pictures, pages or game maps
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Make this many, with seeds that count up: a line each of json or code, else numbered files
    #[arg(long, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..))]
    count: u64,

    #[command(flatten)]
    maze: MazeOptions,

    #[command(flatten)]
    render: RenderArgs,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let renderer = args.render.renderer()?;
    let plan = args.maze.plan(&Defaults::TOOLKIT)?;
    let first = plan.recipe(0)?;
    renderer.check(first.shape, (first.width, first.height))?;
    if args.count == 1 {
        one(&first, &renderer)?;
    } else {
        Series::new(&plan, &first, args.count, &renderer)?.write()?;
        // Those two give each maze's code.
        let is_traceless = !matches!(renderer.format, Format::Json | Format::Code);
        if let Some(seed) = plan.seed().filter(|_| is_traceless && args.maze.design.seed.is_none())
        {
            output::note(&format!(
                "add --seed {seed} to make the same mazes again, or their solutions"
            ));
        }
        if renderer.path.as_deref().and_then(Path::extension).is_some_and(|it| it == "json") {
            output::note("the file holds one JSON object a line, so parse it line by line");
        }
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
        let hint =
            if renderer.sketches(recipe.shape) { " (a sketch; try -o maze.svg)" } else { "" };
        output::note(&format!("code: {code}{hint}"));
    }
    Ok(())
}

/// A code needs no carving, unless to show that an outline or a few tiles leave room for a maze.
fn code(recipe: &Recipe) -> Result<String> {
    if recipe.outline.is_some() || recipe.shape == Shape::Tiles && cells(recipe) < 100 {
        recipe.build()?;
    }
    Ok(recipe.code()?)
}

pub fn cells(recipe: &Recipe) -> u64 {
    let square = u64::from(recipe.width) * u64::from(recipe.height);
    if recipe.shape == Shape::Circle { 3 * square } else { square }
}

struct Series<'a> {
    plan: &'a Plan,
    renderer: &'a Renderer,
    count: u64,
    chunk: u64,
    progress: Option<Progress>,
}

impl<'a> Series<'a> {
    fn new(plan: &'a Plan, first: &Recipe, count: u64, renderer: &'a Renderer) -> Result<Self> {
        // A picture's memory is in its pixels, which the cells do not tell.
        let most = if renderer.format == Format::Png { 8 } else { MOST_MAZES_A_CHUNK };
        let chunk = (CELLS_A_CHUNK / cells(first)).clamp(1, most);
        if renderer.format != Format::Code {
            memory::check(first, chunk)?;
        }
        let progress = (!renderer.is_to_terminal()).then(|| Progress::counting("Making", count));
        Ok(Self { plan, renderer, count, chunk, progress })
    }

    fn write(self) -> Result<()> {
        use Format::{Ascii, Blocks, Box, Code, Csv, Json, Mouse};
        match (self.renderer.format, self.renderer.path.as_deref()) {
            (Json | Code, path) => output::to(path, |out| self.stream("", out)),
            (_, Some(path)) => self.numbered_files(path),
            (Box | Ascii | Blocks | Csv | Mouse, None) => {
                output::to_stdout(|out| self.stream("\n", out))
            }
            (format, None) => {
                bail!("{format} holds one maze; add -o FILE to get numbered files, or use json")
            }
        }
    }

    fn stream(&self, separator: &str, out: &mut dyn Write) -> Result<()> {
        let entry = |index: u64, out: &mut dyn Write| -> Result<()> {
            out.write_all(if index == 0 { b"" } else { separator.as_bytes() })?;
            match self.renderer.format {
                Format::Code => writeln!(out, "{}", code(&self.plan.recipe(index)?)?)?,
                _ => self.renderer.write(&self.maze(index)?, out)?,
            }
            self.advance();
            Ok(())
        };
        // Large mazes go straight out, one by one.
        if self.chunk == 1 {
            return (0..self.count).try_for_each(|index| entry(index, out));
        }
        for chunk in self.chunks() {
            let buffered = |index| {
                let mut bytes = Vec::new();
                entry(index, &mut bytes).map(|()| bytes)
            };
            for bytes in chunk.into_par_iter().map(buffered).collect::<Vec<_>>() {
                out.write_all(&bytes?)?;
            }
        }
        Ok(())
    }

    fn numbered_files(mut self, path: &Path) -> Result<()> {
        if path.is_dir() {
            bail!("{} is a folder; name a file in it, and each gets a number", path.display());
        }
        let save = |index| -> Result<Vec<String>> {
            let maze = self.maze(index)?;
            output::to_file(&self.numbered(path, index), |out| self.renderer.write(&maze, out))?;
            self.advance();
            let name = self.numbered(path, index);
            Ok(self.renderer.remarks(&maze).map(|it| format!("{}: {it}", name.display())).collect())
        };
        let mut remarks = Vec::new();
        for chunk in self.chunks() {
            for saved in chunk.into_par_iter().map(save).collect::<Vec<_>>() {
                remarks.extend(saved?);
            }
        }
        self.progress = None;
        remarks.iter().for_each(|remark| output::note(remark));
        let [first, last] = [0, self.count - 1].map(|index| self.numbered(path, index));
        output::note(&format!("wrote {} to {}", first.display(), last.display()));
        self.renderer.save_tile_set()
    }

    /// `maze.svg` becomes `maze-01.svg`, with as many digits as the count has.
    fn numbered(&self, path: &Path, index: u64) -> PathBuf {
        let digits = self.count.ilog10() as usize + 1;
        let mut name = path.file_stem().unwrap_or_default().to_owned();
        name.push(format!("-{:0digits$}", index + 1));
        path.with_file_name(name).with_added_extension(path.extension().unwrap_or_default())
    }

    fn chunks(&self) -> impl Iterator<Item = Range<u64>> + use<> {
        let Self { count, chunk, .. } = *self;
        let firsts = (0..count).step_by(chunk as usize);
        firsts.map(move |first| first..count.min(first.saturating_add(chunk)))
    }

    fn maze(&self, index: u64) -> Result<Maze> {
        Ok(self.plan.recipe(index)?.build()?)
    }

    fn advance(&self) {
        self.progress.iter().for_each(Progress::advance);
    }
}
