//! The daily puzzle. The generator is free to change and a date's puzzle is not, so the boards are
//! stored: a year of them, which then comes round in each of its three mirror images.

use hedgerow_maze::puzzle::{Board, Genre, Thing};
use hedgerow_maze::{Cell, Error, Grid, Maze, Shape};

use crate::content::date::Date;
use crate::rules::occasion::{Occasion, Rules};
use crate::rules::terms::Terms;

/// A code for each day of 53 weeks, from a Monday on.
const TABLE: &str = include_str!("daily_puzzle.txt");
const BOARDS: u32 = 53 * 7;
/// Across and down. Neither changes what the Minotaur does, as a quarter turn would.
const MIRRORS: [[bool; 2]; 4] = [[false, false], [true, true], [true, false], [false, true]];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DailyPuzzle {
    pub date: Date,
}

impl DailyPuzzle {
    /// The kind and the difficulty, from Monday to Sunday.
    pub const WEEK: [(Genre, u8); 7] = [
        (Genre::Keys, 3),
        (Genre::Ice, 4),
        (Genre::Minotaur, 5),
        (Genre::Levers, 6),
        (Genre::Keys, 7),
        (Genre::Ice, 8),
        (Genre::Minotaur, 9),
    ];

    pub fn on(date: Date) -> Self {
        Self { date }
    }

    /// A full rectangle of squares, as it is and then in each mirror.
    pub fn images(board: &Board) -> impl Iterator<Item = Board> {
        MIRRORS.into_iter().map_while(|mirror| mirrored(board, mirror).ok())
    }

    /// The latest day with this board, up to tomorrow, which has begun somewhere.
    pub(crate) fn with_board(board: &Board, today: Date) -> Option<Self> {
        let grid = board.maze().grid();
        if board.genre().is_none() || grid.shape() != Shape::Square || grid.is_outlined() {
            return None;
        }
        let first = (0..).zip(Self::images(board)).find_map(|(round, image)| {
            let code = image.code().ok()?;
            Some(round * BOARDS + codes().position(|stored| stored == code)? as u32)
        })?;
        let (tomorrow, period) = (today.number() + 1, BOARDS * MIRRORS.len() as u32);
        Date::from_number(tomorrow - tomorrow.checked_sub(first)? % period).map(Self::on)
    }

    pub fn board(self) -> Board {
        let day = self.date.number();
        let stored = codes().nth((day % BOARDS) as usize).map(Board::from_code);
        let mirror = MIRRORS[(day / BOARDS) as usize % MIRRORS.len()];
        let board = stored.and_then(|board| mirrored(&board.ok()?, mirror).ok());
        board.expect("the table's codes are tested")
    }

    pub fn rules(self) -> Rules {
        Rules { terms: Terms::default(), occasion: Occasion::DailyPuzzle(self.date) }
    }

    pub(crate) fn genre(self) -> Genre {
        Self::WEEK[self.date.weekday()].0
    }

    pub(crate) fn difficulty(self) -> u8 {
        Self::WEEK[self.date.weekday()].1
    }
}

fn codes() -> impl Iterator<Item = &'static str> {
    TABLE.lines().filter(|line| !line.starts_with('#'))
}

fn mirrored(board: &Board, [across, down]: [bool; 2]) -> Result<Board, Error> {
    let (maze, grid) = (board.maze(), board.maze().grid());
    let (width, height) = (grid.width(), grid.height());
    let flip = |at: u32, length: u32, is_flipped| if is_flipped { length - 1 - at } else { at };
    let image =
        |cell: Cell| flip(cell / width, height, down) * width + flip(cell % width, width, across);
    let mut walls = Grid::new(Shape::Square, width, height)?;
    for cell in grid.cells() {
        grid.passages(cell).try_for_each(|next| walls.open(image(cell), image(next)))?;
    }
    let maze = Maze::new(walls, image(maze.start()), maze.goals().iter().copied().map(image))?;
    Board::new(maze, board.things().iter().map(|it| Thing::new(image(it.cell), it.kind)))
}
