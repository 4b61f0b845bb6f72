//! A maze and its things, checked.

use super::genre::Genre;
use super::thing::{Kind, Letter, Thing, ThingError};
use crate::error::{Subject, Unit, within};
use crate::{Cell, Error, Maze};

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
    floors: Vec<Floor>,
    pub(super) berries: u8,
    pub(super) key_letters: u8,
    pub(super) lever_letters: u8,
    pub(super) minotaur: Option<Cell>,
}

/// What a cell does to whoever enters it. `bit` is the thing's place in `State::taken`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Floor {
    Bare,
    Ice,
    Gate { letter: Letter, open: bool },
    Key { letter: Letter, bit: u8 },
    Lever { letter: Letter },
    Berry { bit: u8, on_ice: bool },
}

impl Board {
    /// Puts things in a maze. There need not be a way through.
    ///
    /// A cell holds one thing, except that a berry may lie on ice and the Minotaur may begin on
    /// anything. A goal holds none. A thing on the start does nothing until it is entered. There
    /// is room for 64 keys and berries in all, in a maze of up to 2^24 cells.
    pub fn new(maze: Maze, things: impl IntoIterator<Item = Thing>) -> Result<Self, Error> {
        let mut things: Vec<Thing> = things.into_iter().collect();
        let mut board = Self::from(maze);
        if things.is_empty() {
            return Ok(board);
        }
        things.sort_unstable();
        let slots = board.maze.grid().slots();
        within(Subject::Board, slots as u64, MOST_CELLS, Unit::Cells)?;
        check_places(&board.maze, &things)?;
        let berries = things.iter().filter(|thing| thing.kind == Kind::Berry).count();
        let keys = things.iter().filter(|thing| matches!(thing.kind, Kind::Key { .. })).count();
        within(Subject::Maze, (berries + keys) as u64, u64::BITS.into(), Unit::KeysAndBerries)?;

        board.floors = vec![Floor::Bare; slots];
        let mut next_key = berries as u8;
        for &Thing { cell, kind } in &things {
            let floor = &mut board.floors[cell as usize];
            match kind {
                Kind::Ice => *floor = Floor::Ice,
                Kind::Gate { letter, open } => *floor = Floor::Gate { letter, open },
                Kind::Key { letter } => {
                    *floor = Floor::Key { letter, bit: next_key };
                    next_key += 1;
                    board.key_letters |= letter.bit();
                }
                Kind::Lever { letter } => {
                    *floor = Floor::Lever { letter };
                    board.lever_letters |= letter.bit();
                }
                Kind::Berry => {
                    *floor = Floor::Berry { bit: board.berries, on_ice: *floor == Floor::Ice };
                    board.berries += 1;
                }
                Kind::Minotaur if board.minotaur.is_none() => board.minotaur = Some(cell),
                Kind::Minotaur => return Err(ThingError::SecondMinotaur.into()),
            }
        }
        let shared = board.key_letters & board.lever_letters;
        if shared != 0 {
            let letter = Letter::from_bits(shared.trailing_zeros() as u8);
            return Err(ThingError::SharedLetter(letter).into());
        }
        Ok(Self { things, ..board })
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

    /// The first of the Minotaur, ice, levers and keys that the board has.
    pub fn genre(&self) -> Option<Genre> {
        if self.minotaur.is_some() {
            Some(Genre::Minotaur)
        } else if self.things().iter().any(|thing| thing.kind == Kind::Ice) {
            Some(Genre::Ice)
        } else if self.lever_letters != 0 {
            Some(Genre::Levers)
        } else {
            (self.key_letters != 0).then_some(Genre::Keys)
        }
    }

    #[inline]
    pub(super) fn floor(&self, cell: Cell) -> Floor {
        self.floors.get(cell as usize).copied().unwrap_or(Floor::Bare)
    }
}

impl From<Maze> for Board {
    fn from(maze: Maze) -> Self {
        Self {
            maze,
            things: Vec::new(),
            floors: Vec::new(),
            berries: 0,
            key_letters: 0,
            lever_letters: 0,
            minotaur: None,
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
            Kind::Ice if !thing.kind.suits(shape) => ThingError::IceOn(shape),
            Kind::Minotaur if !thing.kind.suits(shape) => ThingError::MinotaurOn(shape),
            Kind::Minotaur if thing.cell == maze.start() => ThingError::MinotaurOnStart,
            _ => continue,
        });
    }
    for pair in things.windows(2).filter(|pair| pair[0].cell == pair[1].cell) {
        let (cell, first, second) = (pair[0].cell, pair[0].kind, pair[1].kind);
        if !matches!((first, second), (Kind::Ice, Kind::Berry) | (_, Kind::Minotaur)) {
            return Err(ThingError::Crowded { cell, first, second });
        }
    }
    Ok(())
}
