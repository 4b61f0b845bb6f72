//! Turning the MAZE argument into a maze.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail};
use hedgerow_formats::{InputFormat, ReadOptions, Reading, Wall, check_beginning, read_with};
use hedgerow_game::{Device, Link};
use hedgerow_maze::puzzle::Board;
use hedgerow_maze::{CodeError, Error, Maze, Recipe, Shape};

use crate::advice::in_flags;
use crate::progress::Progress;
use crate::values::{one_of, position};
use crate::{carving, output};

/// The help for every command's MAZE argument.
pub const MAZE_HELP: &str = "A code, a link that holds one, a file, or - for standard input";

/// Room for the largest maze, as text of three bytes a tile.
const MOST_BYTES: u64 = 1 << 32;
/// Enough to tell that a file is no maze.
const FIRST_BYTES: u64 = 1 << 16;
/// A smaller file, even a packed picture, is read too soon to need a progress bar.
const SLOW_BYTES: usize = 1 << 14;
/// A longer file is not looked at for a code or a link.
const MOST_LINK_BYTES: usize = 1 << 20;
/// No code is shorter, so a shorter word is taken for a file's name.
const SHORTEST_CODE: usize = 8;
/// Nor is a file's name longer than this.
const LONGEST_NAME: usize = 4096;

type Check<'a> = &'a dyn Fn(Shape, u32, u32) -> Result<()>;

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

    /// In a picture, start at this pixel, counted from 0 at the top left
    #[arg(long, value_name = "X,Y", value_parser = position, allow_hyphen_values = true, conflicts_with = "start")]
    from: Option<(u32, u32)>,

    /// In a picture, end at this pixel
    #[arg(long, value_name = "X,Y", value_parser = position, allow_hyphen_values = true, conflicts_with = "goal")]
    to: Option<(u32, u32)>,

    /// The characters that are walls in text, or tile numbers in a Tiled map; for a picture, dark or light
    #[arg(long, value_name = "CHARS", allow_hyphen_values = true)]
    wall: Option<String>,

    /// The file's format, if its content misleads
    #[arg(long, value_name = "FORMAT", value_parser = one_of(InputFormat::ALL, InputFormat::name))]
    input_format: Option<InputFormat>,
}

fn wall(text: &str) -> Wall {
    match text {
        "dark" | "black" => Wall::Dark,
        "light" | "white" => Wall::Light,
        symbols => Wall::Symbols(symbols.to_owned()),
    }
}

/// A maze that was read, with the file that it was in if that is a picture.
pub struct Source {
    pub reading: Reading,
    pub picture: Option<Vec<u8>>,
    /// The link that named it, which may bring a run and terms.
    pub link: Option<Link>,
}

impl Source {
    /// For a command that cannot heed things.
    pub fn plain(self) -> Result<Self> {
        if !self.reading.things().is_empty() {
            bail!(
                "this is a puzzle, with things such as keys or ice that a plain maze cannot hold"
            );
        }
        Ok(self)
    }

    /// What was inferred goes to standard error.
    pub fn into_board(self) -> Result<Board> {
        self.reading.note().into_iter().for_each(output::note);
        Ok(self.reading.into_board()?)
    }
}

impl ReadArgs {
    /// The maze that `argument` names, with any things.
    pub fn load(&self, argument: &Path) -> Result<Board> {
        self.open(argument, None)?.into_board()
    }

    /// Reads the maze, and leaves its note for the caller to print. One that is too large to play
    /// on `device` is refused before it is carved.
    pub fn open(&self, argument: &Path, device: Option<Device>) -> Result<Source> {
        self.open_if(argument, &|_, width, height| {
            Ok(device.map_or(Ok(()), |device| device.check_size(width, height))?)
        })
    }

    /// The same, for any check of its shape and size.
    pub fn open_if(&self, argument: &Path, check: Check) -> Result<Source> {
        let mut options = ReadOptions::default();
        (options.start, options.goal) = (self.start, self.goal);
        (options.wall, options.format) = (self.wall.as_deref().map(wall), self.input_format);
        (options.from, options.to) = (self.from, self.to);
        options.folder = argument.parent().map(Path::to_owned);
        let from_code = |link: Link| -> Result<Source> {
            if self.from.or(self.to).is_some() {
                bail!("--from and --to are for a picture; give --start X,Y and --goal X,Y");
            }
            let board = carve(&link.code, check)?;
            let reading = Reading::from(board).with_ends_at(self.start, self.goal)?;
            Ok(Source { reading, picture: None, link: Some(link) })
        };

        if argument != "-" && !argument.exists() {
            return from_code(link_in_argument(argument)?);
        }
        let bytes = read_bytes(argument)?;
        let (text, ..) =
            encoding_rs::UTF_8.decode(if bytes.len() <= MOST_LINK_BYTES { &bytes } else { &[] });
        if let Some(link) = link_in_file(&text)
            .filter(|_| matches!(self.input_format, None | Some(InputFormat::Code)))
        {
            return from_code(link).with_context(|| name(argument));
        }
        let progress = (bytes.len() >= SLOW_BYTES).then(|| Progress::spinner("Reading"));
        let reading =
            read_with(&bytes, &options).map_err(in_flags).with_context(|| name(argument))?;
        drop(progress);
        check_maze(check, reading.maze()).with_context(|| name(argument))?;
        Ok(Source { picture: reading.is_picture().then_some(bytes), reading, link: None })
    }
}

/// What to call a file in a message.
pub fn name(path: &Path) -> String {
    if path == "-" { "standard input".into() } else { path.display().to_string() }
}

/// All of a file, or of standard input for `-`.
pub fn read_bytes(path: &Path) -> Result<Vec<u8>> {
    output::protect(path);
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

fn read_to_end(mut source: impl Read, expected: u64) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    if source.by_ref().take(FIRST_BYTES).read_to_end(&mut bytes)? as u64 == FIRST_BYTES {
        check_beginning(&bytes)?;
    }
    if expected <= MOST_BYTES {
        bytes.try_reserve_exact((expected as usize).saturating_sub(bytes.len()))?;
        source.take(MOST_BYTES + 1).read_to_end(&mut bytes)?;
    }
    if expected.max(bytes.len() as u64) > MOST_BYTES {
        bail!("it is past the limit of 4 GiB for a file");
    }
    Ok(bytes)
}

/// The code in an argument that names no file, or whichever complaint fits what it looks like.
fn link_in_argument(argument: &Path) -> Result<Link> {
    let text = argument.to_str().unwrap_or_default().trim();
    let link = match Link::parse(text) {
        Ok(link) => link,
        Err(error) if text.contains("://") || text.len() > LONGEST_NAME => return Err(error.into()),
        Err(_) => Link::default(),
    };
    let code = &link.code;
    let error = match Recipe::from_code(code) {
        Err(Error::Code(error @ (CodeError::Character(_) | CodeError::Checksum))) => error,
        Err(Error::Code(error @ CodeError::Malformed)) if code.len() < SHORTEST_CODE => error,
        _ => return Ok(link),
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
fn link_in_file(text: &str) -> Option<Link> {
    let mut words = text.split_whitespace();
    let link = Link::parse(words.next()?).ok()?;
    let is_code = !matches!(Recipe::from_code(&link.code), Err(Error::Code(_)));
    if is_code && words.next().is_some() {
        output::note("there is more in this file than one code; reading the first");
    }
    is_code.then_some(link)
}

fn carve(code: &str, check: Check) -> Result<Board> {
    if let Some(recipe) = Recipe::from_code(code)? {
        check(recipe.shape, recipe.width, recipe.height)?;
        return carving::build(&recipe).map(Board::from);
    }
    let board = Board::from_code(code)?;
    check_maze(check, board.maze())?;
    Ok(board)
}

fn check_maze(check: Check, maze: &Maze) -> Result<()> {
    check(maze.grid().shape(), maze.grid().width(), maze.grid().height())
}
