//! The daily puzzle. The generator is free to change and a date's puzzle is not, so the boards are
//! stored: a year of them, which then comes round in each of its three mirror images.

use hedgerow_maze::puzzle::Genre::{Growth, Ice, Keys, Levers, Minotaur};
use hedgerow_maze::puzzle::{Board, Mix, Thing};
use hedgerow_maze::{Cell, Error, Grid, Maze, Shape};
use hedgerow_words::Words;

use crate::content::date::Date;
use crate::content::puzzles;
use crate::rules::occasion::{Occasion, Rules};
use crate::rules::terms::Terms;

/// The days of 53 weeks.
const BOARDS: u32 = 53 * 7;
/// Across and down. Neither changes what the Minotaur does, as a quarter turn would.
const MIRRORS: [[bool; 2]; 4] = [[false, false], [true, true], [true, false], [false, true]];

struct Table {
    /// A code for each day, from a Monday on.
    codes: &'static str,
    /// The [number](Date::number) of the first date that draws on it.
    first_day: u32,
    /// From Monday to Sunday.
    week: [Mix; 7],
}

const PLAIN: Table = Table {
    codes: include_str!("daily_puzzle.txt"),
    first_day: 0,
    week: [
        Mix::of(Keys),
        Mix::of(Ice),
        Mix::of(Minotaur),
        Mix::of(Levers),
        Mix::of(Keys),
        Mix::of(Ice),
        Mix::of(Minotaur),
    ],
};

const MIXED: Table = Table {
    codes: include_str!("daily_puzzle_mixed.txt"),
    // 2027-01-11
    first_day: 739_991,
    week: [
        Mix::of(Ice).with(Growth),
        Mix::of(Levers).with(Ice),
        Mix::of(Minotaur).with(Growth),
        Mix::of(Levers).with(Minotaur),
        Mix::of(Ice).with(Growth),
        Mix::of(Minotaur).with(Growth),
        Mix::of(Ice).with(Minotaur).with(Growth),
    ],
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DailyPuzzle {
    pub date: Date,
}

impl DailyPuzzle {
    pub fn on(date: Date) -> Self {
        Self { date }
    }

    /// The latest day with this board, up to tomorrow, which has begun somewhere.
    pub(crate) fn with_board(board: &Board, today: Date) -> Option<Self> {
        let grid = board.maze().grid();
        if board.genre().is_none() || grid.shape() != Shape::Square || grid.is_outlined() {
            return None;
        }
        let tomorrow = today.number() + 1;
        let day = (MIXED.last_day_of(board, tomorrow))
            .or_else(|| PLAIN.last_day_of(board, tomorrow.min(MIXED.first_day - 1)))?;
        Date::from_number(day).map(Self::on)
    }

    pub fn board(self) -> Board {
        self.table().board(self.date)
    }

    /// What a release that had only the first table gave for this date.
    pub(crate) fn plain_board(self) -> Board {
        PLAIN.board(self.date)
    }

    pub fn rules(self) -> Rules {
        Rules { terms: Terms::default(), occasion: Occasion::DailyPuzzle(self.date) }
    }

    pub fn mix(self) -> Mix {
        self.table().week[self.date.weekday()]
    }

    /// Its kinds, after the name of its weekday's idea if it has one.
    pub(crate) fn name(self, words: Words) -> String {
        match self.mix() {
            mix if mix.is_pure() => puzzles::title(Some(mix), words),
            mix => words.daily_idea(self.date.weekday(), &puzzles::name(mix, words)),
        }
    }

    fn table(self) -> &'static Table {
        if self.date.number() < MIXED.first_day { &PLAIN } else { &MIXED }
    }
}

impl Table {
    fn codes(&self) -> impl Iterator<Item = &'static str> + use<> {
        self.codes.lines().filter(|line| !line.starts_with('#'))
    }

    fn board(&self, date: Date) -> Board {
        let day = date.number() - self.first_day;
        let stored = self.codes().nth((day % BOARDS) as usize).map(Board::from_code);
        let mirror = MIRRORS[(day / BOARDS) as usize % MIRRORS.len()];
        let board = stored.and_then(|board| mirrored(&board.ok()?, mirror).ok());
        board.expect("the table's codes are tested")
    }

    fn last_day_of(&self, board: &Board, latest: u32) -> Option<u32> {
        let first = (0..).zip(MIRRORS).find_map(|(round, mirror)| {
            let code = mirrored(board, mirror).ok()?.code().ok()?;
            let place = self.codes().position(|stored| stored == code)?;
            Some(self.first_day + round * BOARDS + place as u32)
        })?;
        Some(latest - latest.checked_sub(first)? % (BOARDS * MIRRORS.len() as u32))
    }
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
