//! A maze made ready to play, and the one rule for a move in it.

use crc::{CRC_32_ISO_HDLC, Crc};
use hedgerow_maze::puzzle::{Board, Genre};
pub use hedgerow_maze::puzzle::{Move, State, Step};
use hedgerow_maze::{Cell, Grid, Maze};

use crate::error::Error;
use crate::rules::par::Demands;

/// In cells to an edge. A face is drawn whole, and its cells must still be made out.
pub(crate) const LARGEST_CUBE: u32 = 30;

/// A maze with a way through, and what is worked out about it once, however often it is retried.
#[derive(Debug)]
pub struct Course {
    board: Board,
    code: Option<String>,
    fingerprint: u32,
    demands: Demands,
    fewest: usize,
    is_turn_based: bool,
}

impl Course {
    pub fn new(board: impl Into<Board>) -> Result<Self, Error> {
        let board: Board = board.into();
        if let Some(cube) = board.maze().grid().cube().filter(|it| it.edge() > LARGEST_CUBE) {
            return Err(Error::LargeCube { edge: cube.edge(), limit: LARGEST_CUBE });
        }
        let demands = Demands::of(board.maze()).ok_or(Error::NoWay)?;
        let fewest = match board.things() {
            [] => demands.shortest,
            _ => board.solve()?.ok_or(Error::NoWay)?.moves.len(),
        };
        let code = board.code().ok();
        // A board's code holds its things as well as its walls, and is as permanent.
        let of_things = code.as_ref().filter(|_| !board.things().is_empty());
        let fingerprint =
            of_things.map_or_else(|| fingerprint(board.maze()), |it| CRC32.checksum(it.as_bytes()));
        let is_turn_based = board.mix().is_some_and(|mix| {
            [Genre::Ice, Genre::Minotaur, Genre::Growth].into_iter().any(|genre| mix.has(genre))
        });
        Ok(Self { board, code, fingerprint, demands, fewest, is_turn_based })
    }

    /// For a board that follows from a game's own code.
    pub(crate) fn named(board: Board, code: String) -> Result<Self, Error> {
        Ok(Self { code: Some(code), ..Self::new(board)? })
    }

    /// The same, with the hedge between two neighbours cut. `None` if there is no such hedge.
    pub(crate) fn with_gap(&self, cell: Cell, beyond: Cell) -> Option<Self> {
        let (maze, mut grid) = (self.maze(), self.grid().clone());
        grid.open(cell, beyond).ok().filter(|()| !self.grid().has_passage(cell, beyond))?;
        let maze = Maze::new(grid, maze.start(), maze.goals().iter().copied()).ok()?;
        let board = Board::new(maze, self.board.things().iter().copied()).ok()?;
        Some(Self { fewest: self.fewest, ..self.laid_out(board).ok()? })
    }

    /// With the board that a game makes of its own. Its code and its fingerprint stay the maze's.
    pub(crate) fn laid_out(&self, board: Board) -> Result<Self, Error> {
        let (code, demands) = (self.code.clone(), Demands::of(board.maze()).ok_or(Error::NoWay)?);
        Ok(Self { board, code, demands, fewest: demands.shortest, ..*self })
    }

    pub fn start(&self) -> State {
        self.board.start()
    }

    /// The only judge of a move. Keys, the ball, rivals, stored runs and resumed games all come
    /// through here. `None` if the move is not legal.
    pub fn step(&self, state: State, tried: Move) -> Option<Step> {
        self.board.step(state, tried).filter(|_| tried != Move::Wait || state.minotaur().is_some())
    }

    /// The fewest moves that lead home from a state.
    pub(crate) fn way_from(&self, state: State) -> Option<Vec<Move>> {
        Some(self.board.solve_from(state).ok()??.moves)
    }

    /// Whether a thing stands on a cell, or did at the start.
    pub(crate) fn has_thing(&self, cell: Cell) -> bool {
        self.board.things().binary_search_by_key(&cell, |thing| thing.cell).is_ok()
    }

    pub(crate) fn has_things(&self) -> bool {
        !self.board.things().is_empty()
    }

    /// Whether each press must be exactly one move, as on ice, with the Minotaur and with growth.
    pub fn is_turn_based(&self) -> bool {
        self.is_turn_based
    }

    pub(crate) fn fewest(&self) -> usize {
        self.fewest
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The cells that one move can enter, or cut a bush on.
    pub fn exits(&self, state: State) -> impl Iterator<Item = Cell> + '_ {
        self.board
            .moves(state)
            .filter_map(|it| if let Move::To(cell) = it { Some(cell) } else { None })
    }

    pub fn maze(&self) -> &Maze {
        self.board.maze()
    }

    pub fn grid(&self) -> &Grid {
        self.maze().grid()
    }

    /// `None` for an imported maze that is too large for a code.
    pub fn code(&self) -> Option<&str> {
        self.code.as_deref()
    }

    pub fn fingerprint(&self) -> u32 {
        self.fingerprint
    }

    pub fn demands(&self) -> &Demands {
        &self.demands
    }
}

pub(crate) static CRC32: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);

/// A hash of the puzzle: its shape, size, walls and ends. Stored runs depend on it.
pub fn fingerprint(maze: &Maze) -> u32 {
    let grid = maze.grid();
    let mut hasher = CRC32.digest();
    hasher.update(grid.shape().name().as_bytes());
    for number in [grid.width(), grid.height(), maze.start()].iter().chain(maze.goals()) {
        hasher.update(&number.to_le_bytes());
    }
    grid.to_bits().iter().for_each(|word| hasher.update(&word.to_le_bytes()));
    for bridge in grid.bridges() {
        hasher.update(&(2 * bridge.deck + u32::from(bridge.runs_down)).to_le_bytes());
    }
    hasher.finalize()
}

/// Where a corridor leads that was entered from `behind`. Stored runs depend on it.
pub(crate) fn only_way_on(grid: &Grid, behind: Cell, cell: Cell) -> Option<Cell> {
    let mut onward = grid.passages(cell).filter(|&next| next != behind);
    onward.next().filter(|_| onward.next().is_none())
}
