//! Changing a board by hand. A draft is always a valid board, though it may have no way through.

use hedgerow_maze::puzzle::{Board, Kind, Letter, Thing, ThingError};
use hedgerow_maze::{Cell, Error, Grid, Maze, Shape};
use hedgerow_words::Words;

use crate::input::keys::Tool;
use crate::words::sentence;

/// A larger maze would have cells too small to draw in.
const MOST_CELLS: usize = 2500;

pub(crate) fn can_be_drawn_in(board: &Board) -> bool {
    let grid = board.maze().grid();
    grid.slots() <= MOST_CELLS && !grid.has_bridges() && grid.cube().is_none()
}

/// Where a hedge may stand: between two cells, or on a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Gap {
    Between(Cell, Cell),
    Tile(Cell),
}

impl Gap {
    pub fn has_hedge(self, grid: &Grid) -> bool {
        match self {
            Self::Between(cell, other) => !grid.has_passage(cell, other),
            Self::Tile(tile) => !grid.contains(tile),
        }
    }
}

/// Why a change cannot be made, or a draft cannot be won.
#[derive(Debug)]
pub(crate) enum Snag {
    EndInTheWay,
    HedgeInTheWay,
    Invalid(Error),
    TooManyThings,
    // What bars the way out.
    Minotaur,
    Berries,
    Ice,
    Gate,
    Bush,
    Hedges,
}

impl Snag {
    pub fn worded(&self, words: Words) -> String {
        match *self {
            Self::EndInTheWay => words.editor_end_in_the_way().into(),
            Self::HedgeInTheWay => words.editor_hedge_in_the_way().into(),
            Self::Invalid(Error::Thing(ThingError::SharedLetter(letter))) => {
                words.editor_shared_letter(&letter.to_string())
            }
            Self::Invalid(Error::Thing(ThingError::IceOn(shape))) => {
                words.editor_ice_on(&words.shape_name(shape.name()))
            }
            Self::Invalid(Error::Thing(ThingError::MinotaurOn(shape))) => {
                words.editor_minotaur_on(&words.shape_name(shape.name()))
            }
            Self::Invalid(ref error @ Error::TooLarge { .. }) => {
                sentence(&words.exactly_or(error, words.library_too_large()))
            }
            Self::Invalid(ref error) => {
                sentence(&words.exactly_or(error, words.library_cannot_go_there()))
            }
            Self::TooManyThings => words.editor_too_many_things().into(),
            Self::Minotaur => words.editor_barred_by_minotaur().into(),
            Self::Berries => words.editor_barred_by_berries().into(),
            Self::Ice => words.editor_barred_by_ice().into(),
            Self::Gate => words.editor_barred_by_gate().into(),
            Self::Bush => words.editor_barred_by_bush().into(),
            Self::Hedges => words.editor_barred_by_hedges().into(),
        }
    }
}

/// Squares with no hedge between them.
pub(crate) fn blank(width: u32, height: u32) -> Result<Board, Error> {
    let mut grid = Grid::new(Shape::Square, width, height)?;
    for wall in grid.clone().walls() {
        wall.beyond.map(|next| grid.open(wall.cell, next)).transpose()?;
    }
    Ok(Maze::new(grid, 0, [width * height - 1])?.into())
}

/// Plants the hedge, or pulls it up. Whatever stood on a tile goes with it.
pub(crate) fn toggle(board: &Board, gap: Gap) -> Result<Board, Snag> {
    let (maze, mut grid) = (board.maze(), board.maze().grid().clone());
    let changed = match (gap, gap.has_hedge(&grid)) {
        (Gap::Tile(tile), _) if is_an_end(maze, tile) => return Err(Snag::EndInTheWay),
        (Gap::Tile(tile), is_hedge) => {
            grid.set_tile(tile % grid.width(), tile / grid.width(), is_hedge)
        }
        (Gap::Between(cell, other), true) => grid.open(cell, other),
        (Gap::Between(cell, other), false) => grid.close(cell, other),
    };
    let things: Vec<Thing> =
        board.things().iter().copied().filter(|it| grid.contains(it.cell)).collect();
    checked(changed.and_then(|()| Maze::new(grid, maze.start(), maze.goals().to_vec())), things)
}

/// A draft is solved after every click, so its search is cut short.
const MOST_STATES: u64 = 1 << 19;

/// Uses a tool on a cell or a tile. A second use takes the thing away again, though a gate
/// is first opened.
pub(crate) fn place(board: &Board, tool: Tool, letter: Letter, cell: Cell) -> Result<Board, Snag> {
    let (maze, mut things) = (board.maze().clone(), board.things().to_vec());
    let (start, goals) = (maze.start(), maze.goals().to_vec());
    if tool != Tool::Hedge && !maze.grid().contains(cell) {
        return Err(Snag::HedgeInTheWay);
    }
    if is_an_end(&maze, cell) {
        return Err(Snag::EndInTheWay);
    }
    let has = |kind| things.contains(&Thing::new(cell, kind));
    let kind = match tool {
        Tool::Hedge => return toggle(board, Gap::Tile(cell)),
        Tool::Start | Tool::Exit => {
            things.retain(|thing| {
                thing.cell != cell || tool == Tool::Start && thing.kind == Kind::Ice
            });
            let moved = if tool == Tool::Start {
                maze.with_ends(cell, goals)
            } else {
                maze.with_ends(start, [cell])
            };
            return checked(moved, things);
        }
        Tool::Key => Kind::Key { letter },
        Tool::Lever => Kind::Lever { letter },
        Tool::Gate => Kind::Gate {
            letter,
            open: [false, true].into_iter().any(|open| has(Kind::Gate { letter, open })),
        },
        Tool::Ice => Kind::Ice,
        Tool::Berry => Kind::Berry,
        Tool::Minotaur => Kind::Minotaur,
        Tool::Seed => Kind::Seed,
        Tool::Shoot => Kind::Shoot,
        Tool::Bush => Kind::Bush,
        Tool::Shears => Kind::Shears,
    };
    let is_there = has(kind);
    things.retain(|other| match (kind, other.kind) {
        (Kind::Minotaur, Kind::Minotaur) => false,
        (Kind::Minotaur, _) | (_, Kind::Minotaur) => true,
        (Kind::Ice, above) | (above, Kind::Ice) if above.lies_on_ice() => true,
        _ => other.cell != cell,
    });
    things.extend((!is_there).then(|| Thing::new(cell, kind)));
    checked(Ok(maze), things)
}

/// The fewest moves, or what bars the way.
pub(crate) fn verdict(board: &Board) -> Result<usize, Snag> {
    match board.solve_within(MOST_STATES) {
        Ok(Some(solution)) => Ok(solution.moves.len()),
        Ok(None) => Err(obstacle(board)),
        Err(_) => Err(Snag::TooManyThings),
    }
}

/// Takes away one kind of thing after another, and blames the one whose going opens a way.
fn obstacle(board: &Board) -> Snag {
    let mut things = board.things().to_vec();
    for (tool, blame) in [
        (Tool::Bush, Snag::Bush),
        (Tool::Shoot, Snag::Bush),
        (Tool::Minotaur, Snag::Minotaur),
        (Tool::Berry, Snag::Berries),
        (Tool::Ice, Snag::Ice),
        (Tool::Gate, Snag::Gate),
    ] {
        if things.extract_if(.., |thing| Tool::of(thing.kind) == tool).count() == 0 {
            continue;
        }
        let simpler = Board::new(board.maze().clone(), things.iter().copied());
        if matches!(simpler.and_then(|board| board.solve_within(MOST_STATES)), Ok(Some(_))) {
            return blame;
        }
    }
    Snag::Hedges
}

fn is_an_end(maze: &Maze, cell: Cell) -> bool {
    cell == maze.start() || maze.is_goal(cell)
}

fn checked(maze: Result<Maze, Error>, things: Vec<Thing>) -> Result<Board, Snag> {
    maze.and_then(|maze| Board::new(maze, things)).map_err(Snag::Invalid)
}
