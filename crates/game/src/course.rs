//! A maze made ready to play, and the one rule for a move in it.

use hedgerow_maze::puzzle::Board;
pub use hedgerow_maze::puzzle::{Move, State, Step};
use hedgerow_maze::{Cell, Grid, Maze};

use crate::error::Error;
use crate::par::Demands;

/// A maze with a way through, and what is worked out about it once, however often it is retried.
#[derive(Debug)]
pub struct Course {
    board: Board,
    code: Option<String>,
    fingerprint: u32,
    demands: Demands,
}

impl Course {
    pub fn new(maze: Maze) -> Result<Self, Error> {
        let demands = Demands::of(&maze).ok_or(Error::NoWay)?;
        let (code, fingerprint) = (maze.code().ok(), fingerprint(&maze));
        Ok(Self { board: Board::from(maze), code, fingerprint, demands })
    }

    pub fn start(&self) -> State {
        self.board.start()
    }

    /// The only judge of a move. Keys, the ball, rivals, stored runs and resumed games all come
    /// through here. `None` if the move is not legal.
    pub fn step(&self, state: State, tried: Move) -> Option<Step> {
        self.board.step(state, tried)
    }

    /// The cells that one move can enter.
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

/// Where a corridor leads that was entered from `behind`. Stored runs depend on it.
pub(crate) fn only_way_on(grid: &Grid, behind: Cell, cell: Cell) -> Option<Cell> {
    let mut onward = grid.passages(cell).filter(|&next| next != behind);
    onward.next().filter(|_| onward.next().is_none())
}
