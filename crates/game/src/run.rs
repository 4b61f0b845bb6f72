//! A run: when the player entered each cell. It is the record, the ghost, the review and the saved
//! game. docs/compatibility.md gives the layout of its code.

use data_encoding::BASE32_NOPAD_NOCASE;
use hedgerow_maze::{Cell, Grid, Maze};

use crate::{Body, Error, Figure, Mode};

const VERSION: u8 = 1;
/// In place of a side: go on along the corridor at the same pace.
const FOLLOW: u8 = 7;
/// In place of a wait: the rest of the wait follows, seven bits a byte.
const LONG_WAIT: u8 = 31;
const MOST_FOLLOWS: u8 = 31;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run {
    pub body: Body,
    pub mode: Mode,
    /// Ticks and cells, starting with the maze's start at tick 0.
    steps: Vec<(u32, Cell)>,
}

/// A hash of the puzzle: its shape, size, walls and ends. Stored runs depend on it.
pub fn fingerprint(maze: &Maze) -> u32 {
    let grid = maze.grid();
    let mut hasher = crc32fast::Hasher::new();
    hasher.update(grid.shape().name().as_bytes());
    for number in [grid.width(), grid.height(), maze.start()].iter().chain(maze.goals()) {
        hasher.update(&number.to_le_bytes());
    }
    grid.to_bits().iter().for_each(|word| hasher.update(&word.to_le_bytes()));
    hasher.finalize()
}

impl Run {
    pub fn new(start: Cell, body: Body, mode: Mode) -> Self {
        Self { body, mode, steps: vec![(0, start)] }
    }

    pub fn push(&mut self, tick: u32, cell: Cell) {
        self.steps.push((tick, cell));
    }

    pub fn moves(&self) -> usize {
        self.steps.len() - 1
    }

    /// When the last cell was entered.
    pub fn ticks(&self) -> u32 {
        self.steps[self.moves()].0
    }

    pub fn last(&self) -> Cell {
        self.steps[self.moves()].1
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> + '_ {
        self.steps.iter().map(|step| step.1)
    }

    /// Where the runner was at a tick. It slides into each cell, and then waits there.
    pub fn figure_at(&self, grid: &Grid, tick: u32) -> Figure {
        const LONGEST_SLIDE: u32 = 30;
        let index = self.steps.partition_point(|step| step.0 <= tick) - 1;
        let (entered, cell) = self.steps[index];
        let slide = self.steps.get(index + 1).map_or(LONGEST_SLIDE / 4, |next| next.0 - entered);
        let share = f64::from(tick - entered) / f64::from(slide.clamp(1, LONGEST_SLIDE));
        Figure::between(grid, self.steps[index.saturating_sub(1)].1, cell, share)
    }

    /// The run as text that is safe in a URL and blind to letter case.
    pub fn encode(&self, maze: &Maze) -> String {
        self.encode_in(maze.grid(), fingerprint(maze))
    }

    /// The same, for a caller that has the fingerprint, which is slow to work out for a large maze.
    pub(crate) fn encode_in(&self, grid: &Grid, fingerprint: u32) -> String {
        let mut bytes = vec![VERSION, (self.body as u8) << 4 | self.mode as u8];
        bytes.extend(fingerprint.to_le_bytes());
        let mut follows = 0;
        for index in 1..self.steps.len() {
            let ((before, from), (tick, to)) = (self.steps[index - 1], self.steps[index]);
            if followed(grid, &self.steps[..index]) == Some((tick, to)) {
                if (1..MOST_FOLLOWS).contains(&follows) {
                    bytes.pop();
                }
                follows = follows % MOST_FOLLOWS + 1;
                bytes.push(FOLLOW << 5 | follows);
                continue;
            }
            follows = 0;
            // No cell has a seventh side, so a jump is written as a move that cannot be read back.
            let side = grid.sides(from).position(|side| side.beyond == Some(to)).unwrap_or(6) as u8;
            let wait = tick - before;
            bytes.push(side << 5 | wait.min(LONG_WAIT.into()) as u8);
            if wait >= LONG_WAIT.into() {
                write_varint(&mut bytes, wait - u32::from(LONG_WAIT));
            }
        }
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        BASE32_NOPAD_NOCASE.encode(&bytes)
    }

    /// Reads a run, and checks every move of it against the maze.
    pub fn decode(text: &str, maze: &Maze) -> Result<Self, Error> {
        Self::decode_in(text, maze, fingerprint(maze))
    }

    pub(crate) fn decode_in(text: &str, maze: &Maze, fingerprint: u32) -> Result<Self, Error> {
        // A run copied from a terminal comes with the line breaks of its wrapping.
        let text: Vec<u8> = text.bytes().filter(|byte| !byte.is_ascii_whitespace()).collect();
        let bytes = BASE32_NOPAD_NOCASE.decode(&text).map_err(|_| Error::DamagedRun)?;
        let (bytes, check) = bytes.split_last_chunk().ok_or(Error::DamagedRun)?;
        let (&[version, kinds, print @ ..], moves) =
            bytes.split_first_chunk::<6>().ok_or(Error::DamagedRun)?;
        if crc32fast::hash(bytes) != u32::from_le_bytes(*check) {
            return Err(Error::DamagedRun);
        }
        let body = [Body::Walker, Body::Ball].into_iter().find(|&body| body as u8 == kinds >> 4);
        let mode = Mode::ALL.into_iter().find(|&mode| mode as u8 == kinds & 15);
        let (VERSION, Some(body), Some(mode)) = (version, body, mode) else {
            return Err(Error::NewerRun);
        };
        if u32::from_le_bytes(print) != fingerprint {
            return Err(Error::RunOfAnotherMaze);
        }
        let mut run = Self::new(maze.start(), body, mode);
        run.read_moves(maze, &mut moves.iter().copied())?;
        Ok(run)
    }

    fn read_moves(
        &mut self,
        maze: &Maze,
        bytes: &mut impl Iterator<Item = u8>,
    ) -> Result<(), Error> {
        let grid = maze.grid();
        while let Some(byte) = bytes.next() {
            let (side, count) = (byte >> 5, byte & 31);
            if side == FOLLOW {
                for _ in 0..count {
                    self.steps.push(followed(grid, &self.steps).ok_or(Error::DamagedRun)?);
                }
                continue;
            }
            let extra = if count == LONG_WAIT { read_varint(bytes) } else { Some(0) };
            let tick =
                extra.and_then(|extra| self.ticks().checked_add(extra)?.checked_add(count.into()));
            let open_side = grid.sides(self.last()).nth(side.into()).filter(|side| side.open);
            let cell = open_side
                .and_then(|side| side.beyond)
                .ok_or(Error::RunThroughWall(self.steps.len()))?;
            self.push(tick.ok_or(Error::DamagedRun)?, cell);
        }
        Ok(())
    }
}

/// The step that would follow these, if the runner is in a corridor and keeps its pace.
fn followed(grid: &Grid, steps: &[(u32, Cell)]) -> Option<(u32, Cell)> {
    let &[(before, behind), (tick, cell)] = steps.last_chunk()?;
    Some((tick.checked_add(tick - before)?, only_way_on(grid, behind, cell)?))
}

/// The way out of a corridor cell that was entered from `behind`.
pub(crate) fn only_way_on(grid: &Grid, behind: Cell, cell: Cell) -> Option<Cell> {
    let mut onward = grid.passages(cell).filter(|&next| next != behind);
    onward.next().filter(|_| onward.next().is_none())
}

fn write_varint(bytes: &mut Vec<u8>, mut value: u32) {
    while value >= 128 {
        bytes.push(value as u8 | 128);
        value >>= 7;
    }
    bytes.push(value as u8);
}

fn read_varint(bytes: &mut impl Iterator<Item = u8>) -> Option<u32> {
    let mut value = 0_u64;
    for shift in (0..35).step_by(7) {
        let byte = bytes.next()?;
        value |= u64::from(byte & 127) << shift;
        if byte < 128 {
            return value.try_into().ok();
        }
    }
    None
}
