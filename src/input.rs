//! Turning the MAZE argument into a maze.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use hedgerow_formats::{InputFormat, ReadOptions, Reading, read_with};
use hedgerow_game::Link;
use hedgerow_maze::{CodeError, Error, Maze, Recipe};

use crate::{options, output};

/// The help for every command's MAZE argument.
pub const MAZE_HELP: &str = "A code, a link that holds one, a file, or - for standard input";

/// Room for the largest maze, as text of three bytes a tile.
const MOST_BYTES: u64 = 1 << 32;
/// No code is shorter, so a shorter word is taken for a file's name.
const SHORTEST_CODE: usize = 8;
/// Nor is a file's name longer than this.
const LONGEST_NAME: usize = 4096;

/// The flags that settle how a maze is read.
#[derive(clap::Args, Default, PartialEq)]
#[command(next_help_heading = "Reading a maze")]
pub struct ReadArgs {
    /// Start at this column and row, counted from 0 at the top left
    #[arg(long, value_name = "X,Y", value_parser = position, allow_hyphen_values = true)]
    pub start: Option<(u32, u32)>,

    /// End at this column and row
    #[arg(long, value_name = "X,Y", value_parser = position, allow_hyphen_values = true)]
    pub goal: Option<(u32, u32)>,

    /// The characters that are walls in a text file; for a picture, dark or light
    #[arg(long, value_name = "CHARS", allow_hyphen_values = true)]
    wall: Option<String>,

    /// The file's format, if its content misleads
    #[arg(long, value_name = "FORMAT", value_parser = input_format())]
    input_format: Option<InputFormat>,
}

fn position(text: &str) -> Result<(u32, u32), &'static str> {
    let numbers = text.split_once(',').map(|(x, y)| (x.trim().parse(), y.trim().parse()));
    match numbers {
        Some((Ok(x), Ok(y))) => Ok((x, y)),
        _ => Err("expected a column and a row from 0, as in 3,12"),
    }
}

fn input_format() -> impl TypedValueParser<Value = InputFormat> {
    let names = InputFormat::ALL.iter().map(|format| format.name());
    PossibleValuesParser::new(names).try_map(|name| name.parse::<InputFormat>())
}

/// A maze that was read, with the file that it was in if that is a picture.
pub struct Source {
    pub reading: Reading,
    pub picture: Option<Vec<u8>>,
}

impl ReadArgs {
    /// The maze that `argument` names. What was inferred goes to standard error.
    pub fn load(&self, argument: &Path) -> Result<Maze> {
        self.load_within(argument, u32::MAX)
    }

    /// Like [`load`](Self::load), but refuses a maze wider or taller than `most_side`, and does so
    /// before carving it.
    pub fn load_within(&self, argument: &Path, most_side: u32) -> Result<Maze> {
        let reading = self.open(argument, most_side)?.reading;
        reading.note.iter().for_each(|note| output::note(note));
        Ok(reading.into_maze())
    }

    /// Reads the maze, and leaves its note for the caller to print.
    pub fn open(&self, argument: &Path, most_side: u32) -> Result<Source> {
        let mut options = ReadOptions::default();
        (options.start, options.goal) = (self.start, self.goal);
        (options.wall, options.format) = (self.wall.clone(), self.input_format);
        let from_code = |code: &str| -> Result<Source> {
            let reading = Reading::from(carve(code, most_side)?).with_ends(&options)?;
            Ok(Source { reading, picture: None })
        };

        if argument != "-" && !argument.exists() {
            return from_code(code_in_argument(argument)?);
        }
        let bytes = read_bytes(argument)?;
        if let Some(code) = code_in_file(&bytes).filter(|_| self.input_format.is_none()) {
            return from_code(code).with_context(|| name(argument));
        }
        let reading = read_with(&bytes, &options).with_context(|| name(argument))?;
        check_side(reading.maze.grid().width(), reading.maze.grid().height(), most_side)?;
        Ok(Source { picture: reading.is_picture().then_some(bytes), reading })
    }
}

/// What to call a file in a message.
pub fn name(path: &Path) -> String {
    if path == "-" { "standard input".into() } else { path.display().to_string() }
}

/// All of a file, or of standard input for `-`.
pub fn read_bytes(path: &Path) -> Result<Vec<u8>> {
    let read = || -> Result<Vec<u8>> {
        if path == "-" {
            if io::stdin().is_terminal() {
                output::note("reading from the keyboard; end with Ctrl-D");
            }
            return read_to_end(io::stdin().lock(), 0);
        }
        if path.is_dir() {
            bail!("it is a folder; name a file");
        }
        let file = File::open(path)?;
        let length = file.metadata()?.len();
        read_to_end(file, length)
    };
    read().with_context(|| format!("cannot read {}", name(path)))
}

fn read_to_end(source: impl Read, expected: u64) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    if expected <= MOST_BYTES {
        bytes.try_reserve_exact(expected as usize)?;
        source.take(MOST_BYTES + 1).read_to_end(&mut bytes)?;
    }
    if expected.max(bytes.len() as u64) > MOST_BYTES {
        bail!("it is past the limit of 4 GiB for a file");
    }
    Ok(bytes)
}

/// The code in an argument that names no file, or whichever complaint fits what it looks like.
fn code_in_argument(argument: &Path) -> Result<&str> {
    let text = argument.to_str().unwrap_or_default().trim();
    let code = match Link::parse(text) {
        Ok(link) => link.code,
        Err(error) if text.contains("://") || text.len() > LONGEST_NAME => return Err(error.into()),
        Err(_) => "",
    };
    let error = match Recipe::from_code(code) {
        Err(Error::Code(error @ (CodeError::Character(_) | CodeError::Checksum))) => error,
        Err(Error::Code(error @ CodeError::Malformed)) if code.len() < SHORTEST_CODE => error,
        _ => return Ok(code),
    };
    let is_link = text.contains("://");
    let has_extension = text.rsplit_once('.').is_some_and(|(_, end)| end.len() <= 4);
    let shown: String = name(argument).chars().take(200).collect();
    Err(if is_link {
        anyhow!("the link names no maze: {error}")
    } else if has_extension || text.contains(['/', '\\']) || code.len() < SHORTEST_CODE {
        anyhow!("there is no file {shown}")
    } else {
        anyhow!("{shown} is neither a file nor a maze's code: {error}")
    })
}

/// The code that a file holds, as `--format code` writes it.
fn code_in_file(bytes: &[u8]) -> Option<&str> {
    let text = str::from_utf8(bytes).ok().filter(|text| text.len() <= 1 << 20)?;
    let mut words = text.trim_start_matches('\u{feff}').split_whitespace();
    let code = Link::parse(words.next()?).ok()?.code;
    let is_code = !matches!(Recipe::from_code(code), Err(Error::Code(_)));
    if is_code && words.next().is_some() {
        output::note("there is more in this file than one code; reading the first");
    }
    is_code.then_some(code)
}

fn carve(code: &str, most_side: u32) -> Result<Maze> {
    if let Some(recipe) = Recipe::from_code(code)? {
        check_side(recipe.width, recipe.height, most_side)?;
        return options::build(&recipe);
    }
    let maze = Maze::from_code(code)?;
    check_side(maze.grid().width(), maze.grid().height(), most_side)?;
    Ok(maze)
}

fn check_side(width: u32, height: u32, most_side: u32) -> Result<()> {
    if width.max(height) > most_side {
        bail!(
            "this maze is {width}x{height}, and the limit here is {most_side}x{most_side}; \
             solve, inspect and export take larger ones"
        );
    }
    Ok(())
}
