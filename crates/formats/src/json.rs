//! A maze as JSON: the centre of each cell, and the passages as pairs of indexes into them.

mod bridges;
mod things;

use std::io::{self, BufWriter, Write};

use hedgerow_maze::puzzle::{Board, Thing};
use hedgerow_maze::{Cell, Grid, Maze, Point, Shape};
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize, Serializer};

use crate::draw::Subject;
use crate::read::error::refusal;
use crate::{ReadError, Reading, StoredCause};
use things::StoredThing;

/// The first that holds the maze is written: 2 added things, and 3 bridges and the cube.
const VERSIONS: std::ops::RangeInclusive<u64> = 1..=3;

/// Writes one object and a line end. `way` is left out unless it is given.
pub(crate) fn write(subject: Subject, way: Option<&[Cell]>, out: &mut dyn Write) -> io::Result<()> {
    let (maze, things, code) = (subject.maze, subject.things(), subject.code().ok());
    let grid = maze.grid();
    let is_flat = !grid.has_bridges() && grid.cube().is_none();
    let version = if is_flat { 1 + u8::from(!things.is_empty()) } else { 3 };
    let mut out = BufWriter::new(out);
    let code = code.map_or("null".to_owned(), |code| format!("\"{code}\""));
    let (shape, width, height) = (grid.shape(), grid.width(), grid.height());
    write!(out, r#"{{"version":{version},"code":{code},"shape":"{shape}","#)?;
    write!(out, r#""width":{width},"height":{height},"cells":"#)?;
    write_list(&mut out, grid.cells().map(|cell| place_in_json(grid, cell)))?;

    let indexes = Indexes::of(grid);
    let later_neighbours = |cell: Cell| {
        let mut later = [Cell::MAX; 8];
        later
            .iter_mut()
            .zip(grid.passages(cell).filter(|&next| next > cell))
            .for_each(|(slot, next)| *slot = next);
        later.sort_unstable();
        later.into_iter().take_while(|&next| next != Cell::MAX).map(move |next| (cell, next))
    };
    out.write_all(br#","passages":"#)?;
    let passages = grid.cells().flat_map(later_neighbours);
    write_list(&mut out, passages.map(|(a, b)| (indexes.get(a), indexes.get(b))))?;
    write!(out, r#","start":{},"goals":"#, indexes.get(maze.start()))?;
    write_list(&mut out, maze.goals().iter().map(|&goal| indexes.get(goal)))?;
    if !things.is_empty() {
        out.write_all(br#","things":"#)?;
        write_list(
            &mut out,
            things.iter().map(|it| StoredThing::new(indexes.get(it.cell), it.kind)),
        )?;
    }
    if let Some(way) = way {
        out.write_all(br#","way":"#)?;
        write_list(&mut out, way.iter().map(|&cell| indexes.get(cell)))?;
    }
    out.write_all(b"}\n")?;
    // Not `flush`, which would reach the caller's own buffer once for each of many small mazes.
    out.into_inner().map(drop).map_err(io::IntoInnerError::into_error)
}

fn write_list<T: serde::Serialize>(
    out: impl Write,
    items: impl Iterator<Item = T>,
) -> io::Result<()> {
    Ok(serde_json::Serializer::new(out).collect_seq(items)?)
}

/// A cell as JSON gives it: its column and row, or its centre where the shape has no rows.
pub fn place_in_json(grid: &Grid, cell: Cell) -> impl Serialize + use<> {
    #[derive(Serialize)]
    #[serde(untagged)]
    enum Place {
        Whole((u32, u32)),
        Centre([f64; 2]),
    }
    if has_whole_centres(grid.shape()) {
        return Place::Whole(grid.position(cell));
    }
    let centre = grid.centre(cell);
    Place::Centre([centre.x, centre.y].map(|length| (length * 1e4).round() / 1e4))
}

fn has_whole_centres(shape: Shape) -> bool {
    matches!(shape, Shape::Square | Shape::Tiles | Shape::Cube)
}

/// Each cell's place in the list of cells: for every 64 slots, how many cells come before them,
/// and which of them are cells.
struct Indexes(Vec<(u32, u64)>);

impl Indexes {
    fn of(grid: &Grid) -> Self {
        let mut blocks = vec![(0, 0); grid.slots().div_ceil(64)];
        for (cell, index) in grid.cells().zip(0..) {
            let (before, present) = &mut blocks[cell as usize / 64];
            if *present == 0 {
                *before = index;
            }
            *present |= 1 << (cell % 64);
        }
        Self(blocks)
    }

    fn get(&self, cell: Cell) -> u32 {
        let (before, present) = self.0[cell as usize / 64];
        before + (present & ((1 << (cell % 64)) - 1)).count_ones()
    }
}

pub(crate) fn is_json(text: &str) -> bool {
    let is_key = |rest: &str| rest.trim_start().starts_with('"') && rest.contains(':');
    let is_space_or = |bracket| move |c: char| c == bracket || c.is_whitespace();
    let (inside, depth) = (
        text.trim_start_matches(is_space_or('[')),
        text.chars().take_while(|&c| is_space_or('[')(c)).filter(|&c| c == '[').count(),
    );
    // Rows of cells that are each four flags are three deep.
    depth == 3 || inside.strip_prefix('{').is_some_and(is_key)
}

#[derive(Deserialize)]
struct Versioned {
    version: u64,
}

#[derive(Deserialize)]
struct Stored {
    version: u64,
    code: Option<String>,
    shape: String,
    width: u32,
    height: u32,
    cells: Vec<(f64, f64)>,
    passages: Vec<(u32, u32)>,
    start: u32,
    goals: Vec<u32>,
    things: Option<Vec<StoredThing>>,
}

/// Reads the first object. The walls are what counts: the code may be stale or missing.
pub(crate) fn read(text: &str) -> Result<Reading, ReadError> {
    let mut json = serde_json::Deserializer::from_str(text);
    let stored = Stored::deserialize(&mut json).map_err(|error| {
        if let Err(error) = IgnoredAny::deserialize(&mut serde_json::Deserializer::from_str(text)) {
            return ReadError::damaged(StoredCause::BrokenJson)
                .detailed(&error)
                .at_line(error.line());
        }
        match Versioned::deserialize(&mut serde_json::Deserializer::from_str(text)) {
            Ok(Versioned { version }) if !VERSIONS.contains(&version) => unknown_version(version),
            _ => ReadError::damaged(StoredCause::NotOurJson).detailed(&error).at_line(error.line()),
        }
    })?;
    if !VERSIONS.contains(&stored.version) {
        return Err(unknown_version(stored.version));
    }
    if stored.version == 2 && stored.things.is_none() {
        return Err(ReadError::damaged(StoredCause::NoThings));
    }
    let board = stored.board()?;
    let mut reading = match board.things() {
        [] => Reading::exact(board.into_maze(), stored.code.as_deref()),
        _ => board.into(),
    };
    if json.end().is_err() {
        reading.note = Some("there is more in this JSON than one maze; reading the first".into());
    }
    Ok(reading)
}

fn unknown_version(version: u64) -> ReadError {
    ReadError::unrecognised(StoredCause::NewerVersion(version))
}

/// Each object or matrix, where several follow one another, as in JSON Lines.
pub(crate) fn documents(text: &str) -> Option<Vec<&str>> {
    let mut stream = serde_json::Deserializer::from_str(text).into_iter::<IgnoredAny>();
    let (mut documents, mut start) = (Vec::new(), 0);
    while let Some(value) = stream.next() {
        // What is left after a fault is a last one, for its reader to complain of.
        let end = if value.is_ok() { stream.byte_offset() } else { text.len() };
        let document = text[std::mem::replace(&mut start, end)..end].trim();
        let inside = document.strip_prefix('[').map(str::trim_start);
        (document.starts_with('{') || inside?.starts_with(['[', '"', '{'])).then_some(())?;
        let is_row = inside.is_some_and(|it| it.starts_with('"') && it.chars().nth(2) == Some('"'));
        documents.push(Some(document).filter(|_| !is_row)?);
    }
    Some(documents).filter(|it| it.len() > 1)
}

impl Stored {
    fn board(&self) -> Result<Board, ReadError> {
        let shape: Shape = self.shape.parse().map_err(refusal)?;
        let whole = Grid::new(shape, self.width, self.height).map_err(refusal)?;
        let cells = self.cells.iter().enumerate().map(|(index, &(x, y))| {
            slot_at(&whole, x, y)
                .ok_or_else(|| ReadError::damaged(StoredCause::StrayCell { index, x, y }))
        });
        let mut cells: Vec<Cell> = cells.collect::<Result<_, _>>()?;
        let (flat, repeats) = only(whole, &cells)?;
        let mut grid = bridges::lay(flat, &mut cells, &repeats, &self.passages)?;

        let cell = |index: u32| {
            cells.get(index as usize).copied().ok_or_else(|| {
                ReadError::damaged(StoredCause::StrayIndex { index, cells: cells.len() })
            })
        };
        for &(a, b) in &self.passages {
            grid.open(cell(a)?, cell(b)?)
                .map_err(|_| ReadError::damaged(StoredCause::StrayPassage(a, b)))?;
        }
        let sides: usize = cells.iter().map(|&cell| grid.passages(cell).count()).sum();
        if sides / 2 > self.passages.len() {
            return Err(ReadError::damaged(StoredCause::MissingPassage));
        }
        let goals: Vec<Cell> =
            self.goals.iter().map(|&goal| cell(goal)).collect::<Result<_, _>>()?;
        let things = self.things.iter().flatten().enumerate().map(|(index, thing)| {
            let kind = thing
                .kind()
                .map_err(|cause| ReadError::damaged(StoredCause::Thing(index, cause)))?;
            Ok(Thing::new(cell(thing.cell)?, kind))
        });
        let things: Vec<Thing> = things.collect::<Result<_, ReadError>>()?;
        Maze::new(grid, cell(self.start)?, goals)
            .and_then(|maze| Board::new(maze, things))
            .map_err(refusal)
    }
}

fn slot_at(whole: &Grid, x: f64, y: f64) -> Option<Cell> {
    if !has_whole_centres(whole.shape()) {
        return whole.locate(Point::new(x, y));
    }
    let index = |place: f64| Some(place as u32).filter(|&it| f64::from(it) == place);
    let (x, y) = (index(x)?, index(y)?);
    match whole.shape() {
        // No tile is floor yet.
        Shape::Tiles => (x < whole.width() && y < whole.height()).then(|| y * whole.width() + x),
        _ => whole.cell_at(x, y),
    }
}

/// The part of `whole` that is made of `cells`, and the index of each that repeats an earlier one.
fn only(whole: Grid, cells: &[Cell]) -> Result<(Grid, Vec<usize>), ReadError> {
    let (mut present, mut repeats) = (vec![0_u64; whole.slots().div_ceil(64)], Vec::new());
    for (index, &cell) in cells.iter().enumerate() {
        let (word, bit) = (&mut present[cell as usize / 64], 1 << (cell % 64));
        repeats.extend((*word & bit != 0).then_some(index));
        *word |= bit;
    }
    let (shape, width, height) = (whole.shape(), whole.width(), whole.height());
    let is_present = |cell: Cell| present[cell as usize / 64] >> (cell % 64) & 1 == 1;
    let grid = match shape {
        Shape::Tiles => Grid::from_bits(shape, width, height, false, present),
        _ if cells.len() - repeats.len() == whole.slots() => Ok(whole),
        _ => {
            Grid::from_fn(shape, width, height, |x, y| whole.cell_at(x, y).is_some_and(is_present))
        }
    };
    Ok((grid.map_err(refusal)?, repeats))
}
