//! Making puzzles: generate, solve, mutate, and keep the better board.

mod aim;
mod draft;
mod mutate;
mod order;
mod tidy;

pub use order::Order;

use super::board::Board;
use super::levels::{HARDEST, Level};
use super::rate::Report;
use crate::random::{Random, Stream};
use crate::{Algorithm, Ends, Error, Recipe};
use aim::{Aim, Miss};
use draft::Draft;
use mutate::Mutator;
use order::check_size;

/// Work is counted in states looked at, so that no clock decides which board is made.
const SLICE: u64 = 20_000;
/// By difficulty, the slices after which the nearest board will do.
const ALLOWANCE: [u64; HARDEST as usize] = [100, 100, 100, 100, 100, 200, 300, 450, 600, 750];
/// The slices after which there is no hope.
const MOST_SLICES: u64 = 1200;
/// After this many tries for each step of difficulty without a new low, it starts afresh.
const PATIENCE: u32 = 150;
/// A board may be kept though it misses by up to this much more, which lets a search leave a rut.
const LENIENCE: u32 = 15;

/// A board that has a way home and no idle thing.
#[derive(Clone)]
struct Trial {
    board: Board,
    report: Report,
    miss: Miss,
}

/// Where a line of boards begins.
enum Source {
    Carved(Recipe),
    Given(Box<Board>),
}

/// A puzzle being made, a slice at a time, so that a page can go on drawing meanwhile.
///
/// ```
/// use hedgerow_maze::puzzle::{Genre, Order, Workshop};
///
/// let mut workshop = Workshop::new(&Order::new(Genre::Ice).with_seed(7))?;
/// let board = loop {
///     if let Some(board) = workshop.work()? {
///         break board;
///     }
/// };
/// assert_eq!(board.difficulty()?, Some(5));
/// # Ok::<(), hedgerow_maze::Error>(())
/// ```
pub struct Workshop {
    order: Order,
    aim: Aim,
    source: Source,
    mutator: Mutator,
    current: Option<Trial>,
    /// The least miss in the current line, and the tries since.
    low: u32,
    tries: u32,
    /// The nearest so far of those that keep every promise and are rated within one.
    best: Option<Trial>,
    work: u64,
}

impl Order {
    /// Makes the board, all at once. A [`Workshop`] makes the same one in slices.
    pub fn make(&self) -> Result<Board, Error> {
        let mut workshop = Workshop::new(self)?;
        loop {
            if let Some(board) = workshop.work()? {
                return Ok(board);
            }
        }
    }
}

impl Workshop {
    /// Checks an order, and gets ready to make it.
    pub fn new(order: &Order) -> Result<Self, Error> {
        let (width, height) = order.board_size()?;
        let recipe = Recipe::new(order.shape, width, height);
        let recipe = recipe.with_algorithm(Algorithm::Kruskal).with_ends(Ends::Random);
        let sample = Board::from(recipe.build()?);
        Self::begin(order.clone(), &sample, Source::Carved(recipe))
    }

    /// Gets ready to mutate a board of your own towards the order's genre and difficulty. The
    /// board keeps its shape, size and ends, whatever the order says, and loses its idle things.
    pub fn improving(board: &Board, order: &Order) -> Result<Self, Error> {
        let grid = board.maze().grid();
        check_size(grid.slots())?;
        board.difficulty()?;
        Self::begin(
            order.clone().with_shape(grid.shape()),
            board,
            Source::Given(Box::new(board.clone())),
        )
    }

    fn begin(order: Order, sample: &Board, source: Source) -> Result<Self, Error> {
        let grid = sample.maze().grid();
        let order = order.with_size(grid.width(), grid.height());
        let aim = Aim::new(&order, grid.cell_count() as u32)?;
        let random = Random::new(order.seed, Stream::Other);
        let mutator = Mutator::new(random, &aim, grid, matches!(source, Source::Given(_)));
        Ok(Self {
            order,
            aim,
            source,
            mutator,
            current: None,
            low: 0,
            tries: 0,
            best: None,
            work: 0,
        })
    }

    /// Works for a millisecond or two, and gives the board once it is finished.
    ///
    /// If a few seconds' work finds none as ordered, it gives the nearest that keeps the genre's
    /// promises and is rated within one of the order. Failing that, the size does not suit the
    /// difficulty, and it gives an error.
    pub fn work(&mut self) -> Result<Option<Board>, Error> {
        let allowance = ALLOWANCE[usize::from(self.order.difficulty) - 1] * SLICE;
        let pause = self.work + SLICE;
        while self.work < pause {
            match &self.best {
                Some(best) if best.miss.total == 0 || self.work >= allowance => {
                    return Ok(Some(match self.source {
                        Source::Carved(_) => tidy::lettered(&best.board),
                        Source::Given(_) => best.board.clone(),
                    }));
                }
                None if self.work >= MOST_SLICES * SLICE => {
                    let Order { genre, difficulty, size, .. } = self.order;
                    let (width, height) = size.unwrap_or_default();
                    return Err(Error::NoPuzzle { genre, difficulty, width, height });
                }
                _ => self.try_another()?,
            }
        }
        Ok(None)
    }

    fn try_another(&mut self) -> Result<(), Error> {
        self.tries += 1;
        if self.tries > PATIENCE * u32::from(self.order.difficulty) {
            self.current = None;
        }
        let (board, bar) = match &self.current {
            Some(Trial { board, report, miss }) => {
                let bar = miss.total + self.mutator.random.below(LENIENCE);
                (self.mutator.mutate(board, &report.way), bar)
            }
            None => {
                (self.low, self.tries) = (u32::MAX, 0);
                (self.first_draft()?, u32::MAX)
            }
        };
        self.work += self.mutator.cost();
        let Some(trial) = self.judge(board, bar) else { return Ok(()) };
        if trial.miss.total < self.low {
            (self.low, self.tries) = (trial.miss.total, 0);
        }
        let Order { genre, shape, difficulty, .. } = self.order;
        let is_near = Level::rating(genre, shape, trial.report.effort).abs_diff(difficulty) <= 1;
        let is_nearest = self.best.as_ref().is_none_or(|best| trial.miss.total < best.miss.total);
        if trial.miss.promised == 0 && is_near && is_nearest {
            self.best = Some(trial.clone());
        }
        self.current = Some(trial);
        Ok(())
    }

    fn first_draft(&mut self) -> Result<Option<Board>, Error> {
        match &mut self.source {
            Source::Carved(recipe) => {
                recipe.seed = self.mutator.random.word();
                Ok(self.mutator.rough_out(Draft::of(&recipe.build()?.into())).finish())
            }
            Source::Given(board) => {
                let mut draft = Draft::of(board);
                self.mutator.furnish(&mut draft);
                let first = draft.finish();
                // It drifts with each fresh start, so that one with no way home comes to have one.
                if let Some(next) = first.as_ref().and_then(|it| self.mutator.mutate(it, &[])) {
                    **board = next;
                }
                Ok(first)
            }
        }
    }

    /// The board, less its idle things, if it has a way home and misses by no more than `bar`.
    fn judge(&mut self, board: Option<Board>, bar: u32) -> Option<Trial> {
        let mut board = board?;
        loop {
            let report = Report::of(&board, self.aim.genre, &mut self.work).ok()??;
            let miss = self.aim.miss(&board, &report);
            if miss.total > bar {
                return None;
            }
            match tidy::without_idle_thing(&board, report.moves(), &mut self.work) {
                Some(lesser) => board = lesser,
                None => return Some(Trial { board, report, miss }),
            }
        }
    }
}
