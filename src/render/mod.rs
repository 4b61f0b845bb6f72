//! The flags that say how a maze is written and where to, for the commands that write mazes.

pub mod advice;
mod appetite;
mod form;
mod remarks;
mod sketch;

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::{Result, bail};
use hedgerow_formats::{Colour, Format, Paper, Style, TILE_SET_PNG, WriteError};
use hedgerow_maze::Maze;
use hedgerow_maze::puzzle::Board;

use self::form::Form;
use crate::progress::Progress;
use crate::values::one_of;
use crate::{memory, output};

/// No smaller maze takes long enough to write to need a progress bar.
const SLOW_CELLS: usize = 100_000;

#[derive(clap::Args)]
#[command(next_help_heading = "Output")]
pub struct RenderArgs {
    /// The file to write [default: standard output]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    /// What to write [default: from the extension of FILE, else box]
    #[arg(long, value_parser = one_of(Format::ALL, Format::name))]
    format: Option<Format>,

    /// Draw a shortest way through, or list it in json
    #[arg(long)]
    solution: bool,

    /// Colour each cell by its distance from the start
    #[arg(long)]
    heat: bool,

    /// A line of text above the maze
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,

    /// A cell's width: millimetres in SVG and PDF, pixels in PNG, where 1 gives a pixel a tile
    #[arg(long, value_name = "SIZE")]
    cell_size: Option<f64>,

    /// A wall's width, in the same unit
    #[arg(long, value_name = "SIZE")]
    wall_width: Option<f64>,

    /// The walls' colour: #rrggbb, #rgb or a name [default: black]
    #[arg(long, value_name = "COLOUR", alias = "wall-color")]
    wall_colour: Option<Colour>,

    /// The solution's colour [default: #2f7de1]
    #[arg(long, value_name = "COLOUR", alias = "solution-color")]
    solution_colour: Option<Colour>,

    /// The colour behind the maze [default: white]
    #[arg(long, value_name = "COLOUR")]
    background: Option<Colour>,

    /// Leave out the dot, the star, the arrows and the code, as for a cutter or a plotter
    #[arg(long)]
    no_marks: bool,

    /// The page of a PDF [default: a4]
    #[arg(long, value_parser = one_of(Paper::ALL, Paper::name))]
    paper: Option<Paper>,
}

/// Checked flags, which can write a maze.
pub struct Renderer {
    /// None for standard output.
    pub path: Option<PathBuf>,
    pub format: Format,
    pub style: Style,
    /// Whether the format was neither named nor implied, so that a sketch may stand in for it.
    is_free: bool,
    /// A maze is checked before it is carved and again before it is written, but one notice will do.
    is_memory_checked: AtomicBool,
}

impl RenderArgs {
    pub fn renderer(&self) -> Result<Renderer> {
        let mut style = Style::default();
        (style.solution, style.heat, style.marks) = (self.solution, self.heat, !self.no_marks);
        (style.cell_size, style.wall_width) = (self.cell_size, self.wall_width);
        (style.title, style.background) = (self.title.clone(), self.background);
        style.wall_colour = self.wall_colour.unwrap_or(style.wall_colour);
        style.solution_colour = self.solution_colour.unwrap_or(style.solution_colour);
        style.paper = self.paper.unwrap_or_default();
        style.fonts = crate::fonts::with(&[])?;
        let renderer = Renderer::new(self.output.as_deref(), self.format, style)?;
        self.mention_idle_flags(renderer.format);
        Ok(renderer)
    }

    fn mention_idle_flags(&self, format: Format) {
        use Format::{Ascii, Blocks, Box, Json, Pdf, Png, Svg, Tiled};
        let (pictures, drawings) = (&[Svg, Png, Pdf], &[Box, Ascii, Blocks, Tiled, Svg, Png, Pdf]);
        let flags: [(&str, bool, &[Format]); _] = [
            ("--solution", self.solution, &[Box, Ascii, Blocks, Tiled, Json, Svg, Png, Pdf]),
            ("--title", self.title.is_some(), drawings),
            ("--heat", self.heat, pictures),
            ("--cell-size", self.cell_size.is_some(), pictures),
            ("--wall-width", self.wall_width.is_some(), pictures),
            ("--wall-colour", self.wall_colour.is_some(), pictures),
            ("--solution-colour", self.solution_colour.is_some(), pictures),
            ("--background", self.background.is_some(), pictures),
            ("--no-marks", self.no_marks, pictures),
            ("--paper", self.paper.is_some(), &[Pdf]),
        ];
        for (flag, is_given, formats) in flags {
            if is_given && !formats.contains(&format) {
                let names = formats.iter().map(|it| it.name()).collect::<Vec<_>>().join(", ");
                output::note(&format!(
                    "warning: {flag} does nothing in {format}; it is for {names}"
                ));
            }
        }
    }
}

impl Renderer {
    /// Settles the format, and refuses to send bytes to a terminal.
    pub fn new(path: Option<&Path>, format: Option<Format>, style: Style) -> Result<Self> {
        let path = path.filter(|path| !output::is_stdout(path));
        let extension = path.and_then(Path::extension).map(|it| it.to_string_lossy());
        let chosen = match (format, extension) {
            (None, Some(extension)) => match Format::from_extension(&extension) {
                None => bail!(
                    "no format goes by .{extension}; name one with --format, or use .svg, .png, \
                     .pdf, .txt, .json, .csv, .map, .maz, .num, .tmx or .hrm"
                ),
                known => known,
            },
            _ => format,
        };
        let format = chosen.unwrap_or_default();
        if format.is_binary() {
            refuse_terminal(path, format)?;
        }
        let is_free = chosen.is_none() && path.is_none();
        Ok(Self {
            path: path.map(Path::to_owned),
            format,
            style,
            is_free,
            is_memory_checked: false.into(),
        })
    }

    /// Refuses a maze that cannot be written, before it is carved.
    pub fn check(&self, maze: impl Into<Form>) -> Result<()> {
        let form @ Form { shape, size, has_bridges } = maze.into();
        if self.sketches(form) {
            return sketch::check(shape, size);
        }
        if has_bridges {
            self.format.check_for_bridges(size, &self.style)?;
        }
        self.format.check(shape, size, &self.style)?;
        if self.is_memory_checked.swap(true, Ordering::Relaxed) {
            return Ok(());
        }
        let bytes = appetite::bytes(self.format, shape, size, &self.style);
        let advice = "choose a smaller size, or json or hrm, which stream";
        memory::require(&self.format.name().to_uppercase(), bytes, advice)
    }

    /// Writes one maze where the flags say, with progress if that is slow.
    pub fn deliver(&self, maze: &Maze) -> Result<()> {
        self.send(maze, |out| self.write(maze, out))
    }

    /// The same, with any things.
    pub fn deliver_board(&self, board: &Board) -> Result<()> {
        self.send(board.maze(), |out| self.write_board(board, out))
    }

    fn send(&self, maze: &Maze, write: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
        let grid = maze.grid();
        self.check(grid)?;
        let is_slow = grid.slots() >= SLOW_CELLS && !self.is_to_terminal();
        let progress = is_slow.then(|| Progress::spinner("Writing"));
        output::to(self.path.as_deref(), write)?;
        drop(progress);
        self.remarks(maze).for_each(|remark| output::note(&remark));
        self.save_tile_set()
    }

    pub fn write_board(&self, board: &Board, out: &mut dyn Write) -> Result<()> {
        if board.things().is_empty() {
            return self.write(board.maze(), out);
        }
        if self.sketches(board.maze().grid()) {
            return sketch::write_puzzle(board, &self.style, out);
        }
        hedgerow_formats::write_board(board, self.format, &self.style, out).map_err(plainly)
    }

    fn write(&self, maze: &Maze, out: &mut dyn Write) -> Result<()> {
        if self.sketches(maze.grid()) {
            return sketch::write(maze, &self.style, out);
        }
        hedgerow_formats::write(maze, self.format, &self.style, out).map_err(plainly)
    }

    /// Puts the tiles beside a Tiled map, but keeps a picture that is there: it may be repainted.
    pub fn save_tile_set(&self) -> Result<()> {
        if self.format != Format::Tiled {
            return Ok(());
        }
        let name = &self.style.tile_set;
        let is_device = |map: &Path| map.starts_with("/dev");
        match self.path.as_deref().filter(|map| !is_device(map)).map(|map| map.with_file_name(name))
        {
            None => output::note(&format!("the map needs {name}; -o FILE.tmx writes both")),
            Some(path) if path.exists() => {}
            Some(path) => {
                output::to_file(&path, |out| Ok(out.write_all(TILE_SET_PNG)?))?;
                output::note(&format!("the tile set is {}", path.display()));
            }
        }
        Ok(())
    }

    pub fn sketches(&self, maze: impl Into<Form>) -> bool {
        let Form { shape, has_bridges, .. } = maze.into();
        self.is_free && (has_bridges || !self.format.holds(shape))
    }

    pub fn is_to_terminal(&self) -> bool {
        self.path.is_none() && io::stdout().is_terminal()
    }
}

/// Refuses to send a binary format to a terminal, whether by standard output or by name.
pub fn refuse_terminal(path: Option<&Path>, format: Format) -> Result<()> {
    if output::is_terminal(path) {
        bail!("{format} is binary, and would garble the terminal; add -o maze.{format}, or a pipe");
    }
    Ok(())
}

/// A failed write as the system put it, and any other error as it is.
pub fn plainly(error: WriteError) -> anyhow::Error {
    match error {
        WriteError::Io(error) => error.into(),
        other => other.into(),
    }
}
