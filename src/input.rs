//! Turning the MAZE argument into a maze.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail};
use hedgerow_formats::{
    InputFormat, Legend, ReadOptions, Reading, Wall, check_beginning, json_lines, read_with,
};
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

    /// What the symbols of a typed maze are, as in 'T=start,G=goal,X=wall,M=minotaur,.=ice'
    ///
    /// Each is wall, floor, start, goal, ice, minotaur, berry, key, lever, gate or open-gate. The last four may have a
    /// letter, as in key:b. Other symbols are inferred as usual.
    #[arg(long, value_name = "SYMBOL=MEANING,...", allow_hyphen_values = true)]
    legend: Option<Legend>,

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
        let mut all = self.each_if(argument, check)?;
        if all.len() > 1 {
            output::note(&format!("{} has {} mazes; reading the first", name(argument), all.len()));
        }
        all.next().expect("there is at least one")
    }

    /// Each maze of a file that has JSON or a code on each line, or else the one maze.
    pub fn open_each(
        &self,
        argument: &Path,
    ) -> Result<impl ExactSizeIterator<Item = Result<Source>>> {
        self.each_if(argument, &|_, _, _| Ok(()))
    }

    fn each_if(
        &self,
        argument: &Path,
        check: Check,
    ) -> Result<impl ExactSizeIterator<Item = Result<Source>>> {
        let is_file = argument == "-" || argument.exists();
        let parts = match is_file {
            true => self.parts(read_bytes(argument)?),
            false => vec![Part::Link(Box::new(link_in_argument(argument)?))],
        };
        let is_many = parts.len() > 1;
        Ok(parts.into_iter().enumerate().map(move |(index, part)| {
            let source = match part {
                Part::Link(link) => self.follow(*link, check),
                Part::File(bytes) => self.read(bytes, argument, check),
            };
            match (is_file, is_many) {
                (false, _) => source,
                (_, false) => source.with_context(|| name(argument)),
                _ => source.with_context(|| format!("{}, maze {}", name(argument), index + 1)),
            }
        }))
    }

    fn parts(&self, bytes: Vec<u8>) -> Vec<Part> {
        let could_be = |format| self.input_format.is_none_or(|it| it == format);
        let (text, ..) =
            encoding_rs::UTF_8.decode(if bytes.len() <= MOST_LINK_BYTES { &bytes } else { &[] });
        let links = if could_be(InputFormat::Code) { links_in_file(&text) } else { Vec::new() };
        if !links.is_empty() {
            return links.into_iter().map(|link| Part::Link(Box::new(link))).collect();
        }
        match could_be(InputFormat::Json).then(|| json_lines(&bytes)).flatten() {
            Some(lines) => lines.into_iter().map(|line| Part::File(line.into())).collect(),
            None => vec![Part::File(bytes)],
        }
    }

    fn follow(&self, link: Link, check: Check) -> Result<Source> {
        if self.from.or(self.to).is_some() {
            bail!("--from and --to are for a picture; give --start X,Y and --goal X,Y");
        }
        if self.legend.is_some() {
            bail!("--legend is for the symbols of a typed maze, and a code has none");
        }
        let board = carve(&link.code, check)?;
        let reading = Reading::from(board).with_ends_at(self.start, self.goal)?;
        Ok(Source { reading, picture: None, link: Some(link) })
    }

    fn read(&self, bytes: Vec<u8>, path: &Path, check: Check) -> Result<Source> {
        let mut options = ReadOptions::default();
        (options.start, options.goal) = (self.start, self.goal);
        (options.wall, options.format) = (self.wall.as_deref().map(wall), self.input_format);
        (options.from, options.to) = (self.from, self.to);
        options.legend = self.legend.clone().unwrap_or_default();
        options.folder = path.parent().map(Path::to_owned);
        let progress = (bytes.len() >= SLOW_BYTES).then(|| Progress::spinner("Reading"));
        let reading = read_with(&bytes, &options).map_err(in_flags)?;
        drop(progress);
        check_maze(check, reading.maze())?;
        Ok(Source { picture: reading.is_picture().then_some(bytes), reading, link: None })
    }
}

/// One maze, before it is read.
enum Part {
    Link(Box<Link>),
    File(Vec<u8>),
}

/// What to call a file in a message.
pub fn name(path: &Path) -> String {
    if path == "-" { "standard input".into() } else { path.display().to_string() }
}

/// In UTF-8, or in UTF-16 with its mark.
pub fn read_text(path: &Path) -> Result<String> {
    let bytes = read_bytes(path)?;
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(&bytes);
    if is_malformed {
        bail!("{} is not Unicode text; save it as UTF-8", name(path));
    }
    Ok(text.into_owned())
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

/// The codes of a file that begins with one, a line each, as `--format code` writes them.
fn links_in_file(text: &str) -> Vec<Link> {
    let is_code = |link: &Link| !matches!(Recipe::from_code(&link.code), Err(Error::Code(_)));
    let words = text.lines().filter_map(|line| line.split_whitespace().next());
    let mut links = words.map(|word| Link::parse(word).ok()).peekable();
    if !links.peek().is_some_and(|first| first.as_ref().is_some_and(is_code)) {
        return Vec::new();
    }
    // A line that is no code keeps its place, and is refused in its turn.
    links.map(Option::unwrap_or_default).collect()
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
