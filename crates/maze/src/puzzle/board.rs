//! A maze and its things, checked.

use super::cells::FewCells;
use super::genre::{Genre, Mix};
use super::thing::{Kind, Letter, Thing, ThingError};
use crate::error::{Subject, Unit, within};
use crate::grid::compass_step;
use crate::sorted::sorted;
use crate::{Cell, Error, Grid, Maze};

/// A board with things keeps a table of its cells.
const MOST_CELLS: u64 = 1 << 24;

/// A [`Maze`] and the things that stand in it at the start.
///
/// With no things it is only the maze, at any size, and costs nothing more: `Board::from(maze)`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    maze: Maze,
    things: Vec<Thing>,
    /// By cell. Empty if there are no things.
    sites: Vec<Site>,
    pub(super) berries: u8,
    pub(super) seeds: u8,
    pub(super) shears: u8,
    /// How many of the lowest bits of `State::taken` bear on play. The keys' come after them.
    pub(super) telling_bits: u32,
    /// The bits of `State::taken` for what is gathered, which is all but the shoots.
    pub(super) gathered: u64,
    /// Of a cell in `State::altered`.
    pub(super) cell_width: u32,
    pub(super) key_letters: u8,
    pub(super) lever_letters: u8,
    pub(super) minotaur: Option<Cell>,
}

/// All that a move needs to know of one cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Site {
    pub floor: Floor,
    pub is_ice: bool,
    pub is_goal: bool,
    /// A bit for each open [`Heading`]. Only slides and the Minotaur need them.
    pub exits: u8,
}

/// What a cell does to whoever enters it. `bit` is the thing's place in `State::taken`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Floor {
    #[default]
    Bare,
    Gate {
        letter: Letter,
        open: bool,
    },
    Key {
        letter: Letter,
        bit: u8,
    },
    Lever {
        letter: Letter,
    },
    Berry {
        bit: u8,
    },
    Seed {
        bit: u8,
    },
    Shears {
        bit: u8,
    },
    Shoot {
        bit: u8,
    },
    Bush,
}

impl Floor {
    /// Of a thing that is gathered.
    pub fn gathered_bit(self) -> Option<u8> {
        match self {
            Self::Key { bit, .. }
            | Self::Berry { bit }
            | Self::Seed { bit }
            | Self::Shears { bit } => Some(bit),
            _ => None,
        }
    }
}

/// A way to go along rows of squares.
#[derive(Clone, Copy)]
pub(super) enum Heading {
    North,
    East,
    South,
    West,
}

impl Heading {
    const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    /// Straight on, for someone who has come from a cell to its neighbour.
    #[inline]
    pub fn onward(grid: &Grid, from: Cell, to: Cell) -> Self {
        Self::ALL[Self::between(grid, to, from) as usize ^ 2]
    }

    /// The neighbour that lies this way.
    #[inline]
    pub fn step(self, grid: &Grid, from: Cell) -> Cell {
        match grid.cube() {
            Some(cube) => cube.across(from, self as usize).0,
            None => compass_step(from, self as usize, grid.width()),
        }
    }

    /// From a cell to its neighbour.
    #[inline]
    pub fn between(grid: &Grid, from: Cell, to: Cell) -> Self {
        if let Some(cube) = grid.cube() {
            return Self::ALL[(0..4).find(|&it| cube.across(from, it).0 == to).unwrap_or(0)];
        }
        match (from.abs_diff(to) == grid.width(), from < to) {
            (true, false) => Self::North,
            (false, true) => Self::East,
            (true, true) => Self::South,
            (false, false) => Self::West,
        }
    }
}

impl Board {
    /// Puts things in a maze. There need not be a way through.
    ///
    /// A cell holds one thing, except that [some](Kind::lies_on_ice) may lie on ice and the Minotaur
    /// may begin on anything. A goal holds none. A thing on the start does nothing until it is
    /// entered, but a shoot there grows when it is left.
    ///
    /// There is room for 64 keys, berries, seeds, shears and shoots in all, in a maze of up to 2^24
    /// cells. Of those, 18 may be seeds and shears in under 128 cells, 8 in under 65,536, and 5 in
    /// the largest.
    pub fn new(maze: Maze, things: impl IntoIterator<Item = Thing>) -> Result<Self, Error> {
        let mut things: Vec<Thing> = things.into_iter().collect();
        let mut board = Self::from(maze);
        if things.is_empty() {
            return Ok(board);
        }
        things = sorted(things);
        let slots = board.maze.grid().slots();
        within(Subject::Board, slots as u64, MOST_CELLS, Unit::Cells)?;
        check_places(&board.maze, &things)?;
        board.cell_width = FewCells::width(slots);
        board.count(&things)?;
        board.lay(&things)?;
        Ok(Self { things, ..board })
    }

    /// Checks that a state has room for all that these things can come to.
    fn count(&mut self, things: &[Thing]) -> Result<(), Error> {
        let count = |kind| things.iter().filter(|thing| thing.kind == kind).count() as u64;
        let [berries, seeds, shears, shoots] =
            [Kind::Berry, Kind::Seed, Kind::Shears, Kind::Shoot].map(count);
        let gathered = things.iter().filter(|thing| thing.kind.is_gathered()).count() as u64;
        within(Subject::Maze, gathered + shoots, u64::BITS.into(), Unit::KeysAndBerries)?;
        let room = FewCells::capacity(self.cell_width).into();
        within(Subject::Maze, seeds + shears, room, Unit::SeedsAndShears)?;
        (self.berries, self.seeds, self.shears) = (berries as u8, seeds as u8, shears as u8);
        self.telling_bits = (berries + seeds + shears + shoots) as u32;
        Ok(())
    }

    fn lay(&mut self, things: &[Thing]) -> Result<(), ThingError> {
        self.sites = vec![Site::default(); self.maze.grid().slots()];
        self.maze.goals().iter().for_each(|&goal| self.sites[goal as usize].is_goal = true);
        let (mut berry, mut growth, mut key) = (0, self.berries, self.telling_bits as u8);
        let next = |bit: &mut u8| std::mem::replace(bit, *bit + 1);
        for &Thing { cell, kind } in things {
            let site = &mut self.sites[cell as usize];
            match kind {
                Kind::Ice => site.is_ice = true,
                Kind::Gate { letter, open } => site.floor = Floor::Gate { letter, open },
                Kind::Key { letter } => {
                    site.floor = Floor::Key { letter, bit: next(&mut key) };
                    self.key_letters |= letter.bit();
                }
                Kind::Lever { letter } => {
                    site.floor = Floor::Lever { letter };
                    self.lever_letters |= letter.bit();
                }
                Kind::Berry => site.floor = Floor::Berry { bit: next(&mut berry) },
                Kind::Seed => site.floor = Floor::Seed { bit: next(&mut growth) },
                Kind::Shears => site.floor = Floor::Shears { bit: next(&mut growth) },
                Kind::Shoot => site.floor = Floor::Shoot { bit: next(&mut growth) },
                Kind::Bush => site.floor = Floor::Bush,
                Kind::Minotaur if self.minotaur.is_none() => self.minotaur = Some(cell),
                Kind::Minotaur => return Err(ThingError::SecondMinotaur),
            }
            self.gathered |= site.floor.gathered_bit().map_or(0, |bit| 1 << bit);
        }
        if things.iter().any(|thing| matches!(thing.kind, Kind::Ice | Kind::Minotaur)) {
            note_exits(self.maze.grid(), &mut self.sites);
        }
        match self.key_letters & self.lever_letters {
            0 => Ok(()),
            both => Err(ThingError::SharedLetter(Letter::from_bits(both.trailing_zeros() as u8))),
        }
    }

    /// The walls and the ends. Its own solvers and ratings know nothing of the things.
    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    /// The maze, without the things.
    pub fn into_maze(self) -> Maze {
        self.maze
    }

    /// The things as they stand at the start, by cell and then by kind.
    pub fn things(&self) -> &[Thing] {
        &self.things
    }

    /// Every genre that it has a thing of.
    pub fn mix(&self) -> Option<Mix> {
        Mix::gather(self.things.iter().filter_map(|thing| Genre::of(thing.kind)))
    }

    /// The first of growth, the Minotaur, ice, levers and keys that the board has.
    pub fn genre(&self) -> Option<Genre> {
        self.mix().map(Mix::lead)
    }

    #[inline]
    pub(super) fn site(&self, cell: Cell) -> Site {
        self.sites.get(cell as usize).copied().unwrap_or_default()
    }

    #[inline]
    pub(super) fn is_goal(&self, cell: Cell) -> bool {
        self.sites.get(cell as usize).map_or_else(|| self.maze.is_goal(cell), |site| site.is_goal)
    }

    #[inline]
    pub(super) fn floor(&self, cell: Cell) -> Floor {
        self.site(cell).floor
    }
}

impl From<Maze> for Board {
    fn from(maze: Maze) -> Self {
        Self {
            maze,
            things: Vec::new(),
            sites: Vec::new(),
            berries: 0,
            seeds: 0,
            shears: 0,
            telling_bits: 0,
            gathered: 0,
            cell_width: 1,
            key_letters: 0,
            lever_letters: 0,
            minotaur: None,
        }
    }
}

fn note_exits(grid: &Grid, sites: &mut [Site]) {
    for cell in grid.cells() {
        for next in grid.passages(cell) {
            sites[cell as usize].exits |= 1 << Heading::between(grid, cell, next) as u8;
        }
    }
}

/// Checks that each of the sorted `things` may stand where it does.
fn check_places(maze: &Maze, things: &[Thing]) -> Result<(), ThingError> {
    let shape = maze.grid().shape();
    for &thing in things {
        return Err(match thing.kind {
            _ if !maze.grid().contains(thing.cell) => ThingError::Stray(thing),
            _ if maze.is_goal(thing.cell) => ThingError::OnGoal(thing),
            kind if kind != Kind::Berry && maze.grid().has_bridges() => {
                ThingError::AmongBridges(kind)
            }
            Kind::Ice if !thing.kind.suits(shape) => ThingError::IceOn(shape),
            Kind::Minotaur if !thing.kind.suits(shape) => ThingError::MinotaurOn(shape),
            Kind::Minotaur if thing.cell == maze.start() => ThingError::MinotaurOnStart,
            Kind::Bush if thing.cell == maze.start() => ThingError::BushOnStart,
            _ => continue,
        });
    }
    for pair in things.windows(2).filter(|pair| pair[0].cell == pair[1].cell) {
        let (cell, first, second) = (pair[0].cell, pair[0].kind, pair[1].kind);
        if !(second == Kind::Minotaur || first == Kind::Ice && second.lies_on_ice()) {
            return Err(ThingError::Crowded { cell, first, second });
        }
    }
    Ok(())
}
