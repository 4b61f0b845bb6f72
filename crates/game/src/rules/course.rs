//! A maze made ready to play, and the one rule for a move in it.

use std::cell::OnceCell;
use std::rc::Rc;

use crc::{CRC_32_ISO_HDLC, Crc};
use hedgerow_maze::puzzle::{Board, Kind};
pub use hedgerow_maze::puzzle::{Move, State, Step};
use hedgerow_maze::{Cell, Grid, Maze, Shape};

use crate::error::{Error, Unsuited};
use crate::games::layouts;
use crate::rules::par::Demands;
use crate::rules::terms::Terms;

/// Foxes search the whole maze at each fork, and two players share one screen.
const MOST_CELLS_TO_LAY_OUT: usize = 2500;

/// A maze with a way through, and what is worked out about it once, however often it is retried.
#[derive(Debug)]
pub struct Course {
    board: Board,
    code: Option<String>,
    fingerprint: u32,
    demands: Demands,
    fewest: usize,
    is_turn_based: bool,
    is_puzzle: bool,
    /// For foxes and for a race of two, each when it is first needed. One of those has none itself.
    layouts: Option<[OnceCell<Option<Rc<Course>>>; 2]>,
}

impl Course {
    pub fn new(board: impl Into<Board>) -> Result<Self, Error> {
        let board: Board = board.into();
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
        let is_turn_based =
            board.things().iter().any(|it| matches!(it.kind, Kind::Ice | Kind::Minotaur));
        let (is_puzzle, layouts) = (!board.things().is_empty(), Some(Default::default()));
        Ok(Self { board, code, fingerprint, demands, fewest, is_turn_based, is_puzzle, layouts })
    }

    /// A floor of an expedition, which has no code of its own and is no puzzle, gates or not.
    pub(crate) fn of_a_floor(board: Board) -> Result<Self, Error> {
        Ok(Self { code: None, is_puzzle: false, layouts: None, ..Self::new(board)? })
    }

    /// The same, with the hedge between two neighbours cut. `None` if there is no such hedge.
    pub(crate) fn with_gap(&self, cell: Cell, beyond: Cell) -> Option<Self> {
        let (maze, mut grid) = (self.maze(), self.grid().clone());
        grid.open(cell, beyond).ok().filter(|()| !self.grid().has_passage(cell, beyond))?;
        let maze = Maze::new(grid, maze.start(), maze.goals().iter().copied()).ok()?;
        let board = Board::new(maze, self.board.things().iter().copied()).ok()?;
        Some(Self { fewest: self.fewest, ..self.with_board(board)? })
    }

    /// Says why it cannot be played on these terms.
    pub fn check(&self, terms: Terms) -> Result<(), Error> {
        let (grid, is_hunted) = (self.grid(), terms.pack.is_some());
        let reason = match () {
            () if !is_hunted && !terms.is_for_two || self.layouts.is_none() => return Ok(()),
            () if grid.cell_count() > MOST_CELLS_TO_LAY_OUT => Unsuited::TooLarge,
            () if self.is_turn_based => Unsuited::TurnBased,
            () if terms.is_for_two && self.is_puzzle => Unsuited::PuzzleForTwo,
            () if terms.is_for_two && matches!(grid.shape(), Shape::Hex | Shape::Circle) => {
                Unsuited::SlantsForTwo
            }
            () => return Ok(()),
        };
        Err(Error::Unsuited(reason))
    }

    /// As it is laid out for these terms. Its code and its fingerprint stay the maze's.
    pub(crate) fn on(self: &Rc<Self>, terms: Terms) -> Rc<Self> {
        self.layout(terms).unwrap_or(self).clone()
    }

    pub(crate) fn layout(&self, terms: Terms) -> Option<&Rc<Self>> {
        let [orchard, duel] = self.layouts.as_ref().filter(|_| self.check(terms).is_ok())?;
        let board = || match terms.pack {
            Some(_) if self.is_puzzle => Some(self.board.clone()),
            Some(_) => layouts::orchard(self.maze()).ok(),
            None => layouts::duel(self.maze()).ok().map(Board::from),
        };
        let layout = terms.pack.map(|_| orchard).or(terms.is_for_two.then_some(duel))?;
        layout.get_or_init(|| self.with_board(board()?).map(Rc::new)).as_ref()
    }

    /// The same course for a second player: level with the first in a race, and else beside them.
    pub(crate) fn for_a_friend(&self, terms: Terms) -> Option<Self> {
        let (maze, start) = (self.maze(), self.maze().start());
        let beside = self.grid().passages(start).find(|&cell| !maze.is_goal(cell)).unwrap_or(start);
        let start = if terms.pack.is_some() { beside } else { layouts::second_start(maze) };
        let maze = maze.clone().with_ends(start, maze.goals().iter().copied()).ok()?;
        self.with_board(Board::new(maze, self.board.things().iter().copied()).ok()?)
    }

    fn with_board(&self, board: Board) -> Option<Self> {
        let (code, demands) = (self.code.clone(), Demands::of(board.maze())?);
        let fewest = demands.shortest;
        Some(Self { board, code, demands, fewest, is_puzzle: false, layouts: None, ..*self })
    }

    pub fn start(&self) -> State {
        self.board.start()
    }

    /// The only judge of a move. Keys, the ball, rivals, stored runs and resumed games all come
    /// through here. `None` if the move is not legal.
    pub fn step(&self, state: State, tried: Move) -> Option<Step> {
        self.board.step(state, tried).filter(|_| tried != Move::Wait || state.minotaur().is_some())
    }

    /// The move that began in one cell and ended in another. A slide goes straight.
    pub(crate) fn move_between(&self, from: Cell, to: Cell) -> Move {
        let (grid, target) = (self.grid(), self.grid().centre(to));
        let distance = |&cell: &Cell| grid.centre(cell).distance(target);
        let first = grid.passages(from).min_by(|a, b| distance(a).total_cmp(&distance(b)));
        first.filter(|_| from != to).map_or(Move::Wait, Move::To)
    }

    /// The fewest moves that lead home from a state.
    pub(crate) fn way_from(&self, state: State) -> Option<Vec<Move>> {
        Some(self.board.solve_from(state).ok()??.moves)
    }

    /// Whether a thing stands on a cell, or did at the start.
    pub(crate) fn has_thing(&self, cell: Cell) -> bool {
        self.board.things().binary_search_by_key(&cell, |thing| thing.cell).is_ok()
    }

    /// Whether it is scored by moves, with undo and hints.
    pub fn is_puzzle(&self) -> bool {
        self.is_puzzle
    }

    pub(crate) fn has_things(&self) -> bool {
        !self.board.things().is_empty()
    }

    /// Whether each press must be exactly one move, as on ice and with the Minotaur.
    pub fn is_turn_based(&self) -> bool {
        self.is_turn_based
    }

    pub(crate) fn fewest(&self) -> usize {
        self.fewest
    }

    pub fn board(&self) -> &Board {
        &self.board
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
    hasher.finalize()
}

/// Where a corridor leads that was entered from `behind`. Stored runs depend on it.
pub(crate) fn only_way_on(grid: &Grid, behind: Cell, cell: Cell) -> Option<Cell> {
    let mut onward = grid.passages(cell).filter(|&next| next != behind);
    onward.next().filter(|_| onward.next().is_none())
}
