//! Which mazes a book gets: all different, and none that a child would find too plain.

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};

use hedgerow_formats::{Book, Puzzle, WriteError};
use hedgerow_maze::Maze;

use crate::course::{Course, EVEN_DIFFICULTY};
use crate::{Error, Order, Pupil};

/// How often to try again for a maze that the book does not have yet.
const MOST_ROUNDS: u64 = 100;
/// For this many rounds, a maze is passed over if its way asks for no decision, or if swapping its
/// ends took its rating further than `DRIFT`.
const CHOOSY_ROUNDS: u64 = 8;
const DRIFT: f64 = 0.3;
/// Any harder, and a pencil could not keep track of a puzzle's state.
const PUZZLE_DIFFICULTIES: (f64, f64) = (1.0, 7.0);

pub struct Syllabus {
    courses: Vec<Course>,
    order: Order,
}

/// The making of one maze, which may be run on any thread.
pub struct Job<'a> {
    syllabus: &'a Syllabus,
    place: usize,
    round: u64,
    made: Option<Result<Option<Made>, Error>>,
}

struct Made {
    /// The same for two mazes with the same walls, whatever their recipes.
    fingerprint: u64,
    puzzle: Puzzle,
}

impl Job<'_> {
    pub fn run(&mut self) {
        self.made.get_or_insert_with(|| self.syllabus.make(self.place, self.round));
    }

    /// Each maze of the book has one first try, so counting these gives the progress.
    pub fn is_first_try(&self) -> bool {
        self.round == 0
    }
}

impl Syllabus {
    pub fn new(book: &Book, order: Order) -> Result<Self, Error> {
        book.check(order.count)?;
        if order.wishes.is_empty() && order.puzzles.is_empty() {
            return Err(Error::NoWish);
        }
        let courses = order.wishes.iter().map(|wish| Course::new(book, wish, &order));
        Ok(Self { courses: courses.collect::<Result<_, _>>()?, order })
    }

    /// Hands batches of jobs to `run`. The result does not depend on how it runs them.
    pub fn puzzles(&self, mut run: impl FnMut(&mut [Job])) -> Result<Vec<Puzzle>, Error> {
        let (mut places, mut seen) = (vec![None; self.order.count], HashSet::new());
        for round in 0..MOST_ROUNDS {
            let wanted = (0..places.len()).filter(|&place| places[place].is_none());
            let job = |place| Job { syllabus: self, place, round, made: None };
            let mut jobs: Vec<Job> = wanted.map(job).collect();
            run(&mut jobs);
            for Job { place, made, .. } in jobs {
                let made = made.unwrap_or_else(|| self.make(place, round))?;
                places[place] = made.filter(|it| seen.insert(it.fingerprint)).map(|it| it.puzzle);
            }
            if seen.len() == places.len() {
                return self.arrange(places.into_iter().flatten().collect());
            }
        }
        Err(Error::TooFewMazes(seen.len()))
    }

    fn make(&self, place: usize, round: u64) -> Result<Option<Made>, Error> {
        let Order { count, pupils, swaps_ends, puzzles, .. } = &self.order;
        let index = round * *count as u64 + place as u64;
        let share = place as f64 / (count - 1).max(1) as f64;
        let level = pupils.get(place).and_then(|pupil| pupil.difficulty);
        if !puzzles.is_empty() {
            let usual = if pupils.is_empty() {
                PUZZLE_DIFFICULTIES
            } else {
                (EVEN_DIFFICULTY, EVEN_DIFFICULTY)
            };
            let (low, high) = self.order.difficulty.unwrap_or(usual);
            let difficulty = level.unwrap_or(low + (high - low) * share).round() as u8;
            let kind = &puzzles[place % puzzles.len()];
            let board = kind
                .clone()
                .with_seed(kind.seed.wrapping_add(index))
                .with_difficulty(difficulty)
                .make()?;
            return Ok(Some(Made {
                fingerprint: hash(board.code()?),
                puzzle: Puzzle::from_board(&board)?,
            }));
        }
        let course = &self.courses[place % self.courses.len()];
        let recipe = match level {
            Some(difficulty) => course.rated(index, difficulty)?,
            None => course.recipe(index, share)?,
        };
        let (mut maze, mut drift) = (recipe.build()?, 0.0);
        if *swaps_ends {
            let rating = |maze: &Maze| maze.rating().map_or(0.0, |rating| rating.difficulty);
            let (before, start, goal) = (rating(&maze), maze.start(), maze.goals()[0]);
            maze = maze.with_ends(goal, [start])?;
            drift = (rating(&maze) - before).abs();
        }
        if round < CHOOSY_ROUNDS && (drift > DRIFT || maze.survey().decisions == 0) {
            return Ok(None);
        }
        let grid = maze.grid();
        let fingerprint = hash((grid.shape(), grid.width(), grid.height(), grid.to_bits()));
        Ok(Some(Made { fingerprint, puzzle: Puzzle::new(&maze)? }))
    }

    fn arrange(&self, mut puzzles: Vec<Puzzle>) -> Result<Vec<Puzzle>, Error> {
        let Order { pupils, difficulty, .. } = &self.order;
        let is_range = difficulty.is_some_and(|(low, high)| low < high);
        if pupils.is_empty() || is_range && pupils.iter().all(|it| it.difficulty.is_none()) {
            puzzles.sort_by(|a, b| a.difficulty().total_cmp(&b.difficulty()));
        }
        let headed = |(place, puzzle): (usize, Puzzle)| {
            let Some(Pupil { name, .. }) = pupils.get(place).cloned() else { return Ok(puzzle) };
            puzzle.with_name(&name).map_err(|cause| match cause {
                WriteError::MissingGlyph(letter) => Error::UnprintableName { name, letter },
                cause => Error::BadName { name, cause },
            })
        };
        puzzles.into_iter().enumerate().map(headed).collect()
    }
}

fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}
