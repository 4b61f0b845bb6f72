//! Making puzzles: generate, solve, mutate, and keep the better board.

mod aim;
mod draft;
mod kit;
mod mutate;
mod order;
mod tidy;

pub use order::Order;

use super::board::Board;
use super::levels::HARDEST;
use super::rate::Report;
use crate::random::{Random, Stream};
use crate::{Algorithm, Ends, Error, Recipe};
use aim::{Aim, Miss};
use draft::Draft;
use kit::Piece;
use mutate::Mutator;
use order::check_size;

/// Work is counted in moves tried, so that no clock decides which board is made.
const SLICE: u64 = 40_000;
/// By difficulty, the slices after which the nearest board will do.
const ALLOWANCE: [u64; HARDEST as usize] = [80, 80, 80, 80, 80, 200, 350, 600, 700, 750];
/// The slices after which there is no hope.
const MOST_SLICES: u64 = 900;
/// A board with more states is slow to judge, and too much for a person to get the measure of.
const MOST_STATES_A_CELL: u64 = 400;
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
    /// The width and the height.
    size: (u32, u32),
    mutator: Mutator,
    current: Option<Trial>,
    /// The least miss in the current line, and the tries since.
    low: u32,
    tries: u32,
    /// The nearest so far of those that keep every promise.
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

    /// Gets ready to mutate a board of your own towards the order's mix and difficulty. The
    /// board keeps its shape, size and ends, whatever the order says, and loses its idle things.
    pub fn improving(board: &Board, order: &Order) -> Result<Self, Error> {
        let grid = board.maze().grid();
        check_size(grid.slots())?;
        board.difficulty()?;
        Self::begin(
            order.clone().with_shape(grid.shape()).with_size(grid.width(), grid.height()),
            board,
            Source::Given(Box::new(board.clone())),
        )
    }

    fn begin(order: Order, sample: &Board, source: Source) -> Result<Self, Error> {
        let grid = sample.maze().grid();
        let mut random = Random::new(order.seed, Stream::Other);
        let aim = Aim::new(&order, grid.cell_count() as u32, &mut random)?;
        let mutator = Mutator::new(random, &aim, grid, matches!(source, Source::Given(_)));
        Ok(Self {
            order,
            aim,
            source,
            size: (grid.width(), grid.height()),
            mutator,
            current: None,
            low: 0,
            tries: 0,
            best: None,
            work: 0,
        })
    }

    /// Works for a few milliseconds, and gives the board once it is finished.
    ///
    /// If its time finds none as ordered, it gives the nearest that keeps the genre's promises. With
    /// a size of your own, that must be rated within one of the order, or else the size does not
    /// suit the difficulty, which is an error.
    pub fn work(&mut self) -> Result<Option<Board>, Error> {
        let pause = self.work + SLICE;
        while self.work < pause {
            if let Some(best) = self.best.as_ref().filter(|best| self.will_do(best.miss)) {
                return Ok(Some(match self.source {
                    Source::Carved(_) => tidy::lettered(&best.board),
                    Source::Given(_) => best.board.clone(),
                }));
            }
            if self.work >= MOST_SLICES * SLICE {
                let (Order { mix, difficulty, .. }, (width, height)) = (&self.order, self.size);
                return Err(Error::NoPuzzle { mix: *mix, difficulty: *difficulty, width, height });
            }
            self.try_another()?;
        }
        Ok(None)
    }

    /// Less will do as the work goes on.
    fn will_do(&self, miss: Miss) -> bool {
        let slices = self.work / SLICE;
        miss.total == 0
            || (!miss.is_far && slices >= ALLOWANCE[usize::from(self.order.difficulty) - 1])
            || (self.order.size.is_none() && slices >= MOST_SLICES)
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
        if trial.miss.promised == 0 && self.best.as_ref().is_none_or(|best| trial.miss < best.miss)
        {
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
        let (mut board, mix, work) = (board?, self.aim.mix, &mut self.work);
        let most_states = MOST_STATES_A_CELL * board.maze().grid().slots() as u64;
        loop {
            // This turns most boards away, for a small part of the work of a report.
            if self.aim.kit.count(Piece::Seed) > 0 && !tidy::needs_planting(&board, work) {
                return None;
            }
            let report = Report::of(&board, mix, most_states, work).ok()??;
            let mut miss = self.aim.miss(&board, &report);
            if miss.total > bar {
                return None;
            }
            if let Some(lesser) = tidy::without_idle_thing(&board, report.moves(), work) {
                board = lesser;
                continue;
            }
            if tidy::has_idle_genre(&board, mix, report.moves(), work) {
                miss = miss.flawed();
            }
            return (miss.total <= bar).then_some(Trial { board, report, miss });
        }
    }
}
