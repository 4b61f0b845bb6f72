//! A book's mazes as they are made: all different, in order, and any of them exchanged for another.

use std::collections::{HashSet, VecDeque};

use super::description::Book;
use super::error::BookError;
use super::puzzle::Puzzle;
use super::syllabus::{Attempt, Made, Syllabus};
use crate::WriteError;

/// How often to try again for a maze that the book does not have yet.
const MOST_ROUNDS: u64 = 100;

/// The making of a [`Book`]'s mazes: all different, and in order.
pub struct Edition {
    syllabus: Syllabus,
    waiting: VecDeque<Attempt>,
    /// Once nothing is waiting, they are in the book's order.
    made: Vec<Made>,
    /// The fingerprints of these mazes, and of those that were shuffled away.
    seen: HashSet<u64>,
    /// How many of the book's shuffles have been made.
    shuffled: usize,
}

/// The making of one maze, which may be run on any thread.
pub struct Job<'a> {
    syllabus: &'a Syllabus,
    attempt: Attempt,
    made: Option<Result<Option<Made>, WriteError>>,
}

#[derive(Clone, Copy, PartialEq)]
enum Shuffle {
    Place(usize),
    Index(usize),
}

fn shuffles(book: &Book) -> impl Iterator<Item = Shuffle> {
    let by_place = book.mazes.exchanges.iter().copied().map(Shuffle::Place);
    by_place.chain(book.mazes.shuffles.iter().copied().map(Shuffle::Index))
}

impl Job<'_> {
    /// Makes it, unless that has been done.
    pub fn run(&mut self) {
        self.made.get_or_insert_with(|| self.syllabus.make(self.attempt));
    }

    /// Each maze of the book has one first try, so counting these gives the progress.
    pub fn is_first_try(&self) -> bool {
        self.attempt.round == 0
    }
}

impl Edition {
    /// Checks the book, and makes none of its mazes yet.
    pub fn new(book: Book) -> Result<Self, WriteError> {
        Syllabus::new(book).map(Self::of)
    }

    fn of(syllabus: Syllabus) -> Self {
        let waiting = syllabus.places.iter().map(|&place| Attempt { place, round: 0 }).collect();
        Self { syllabus, waiting, made: Vec::new(), seen: HashSet::new(), shuffled: 0 }
    }

    fn book(&self) -> &Book {
        &self.syllabus.book
    }

    /// Takes up a changed book, and keeps the mazes if they are still its own. A new title, a
    /// corrected name or one more shuffle then costs next to no time.
    pub fn follow(&mut self, book: Book) -> Result<(), WriteError> {
        let is_onward =
            shuffles(&book).take(self.shuffled).eq(shuffles(self.book()).take(self.shuffled));
        let syllabus = Syllabus::new(book)?;
        match is_onward && syllabus.essence() == self.syllabus.essence() {
            true => self.syllabus = syllabus,
            false => *self = Self::of(syllabus),
        }
        Ok(())
    }

    /// How many mazes are still to be made.
    pub fn remaining(&self) -> usize {
        self.waiting.len() + shuffles(self.book()).count() - self.shuffled
    }

    /// Hands up to `most` jobs to `run`. The book does not depend on how many, or on how they are
    /// run, and any that `run` leaves are made on this thread.
    pub fn work(&mut self, most: usize, run: impl FnOnce(&mut [Job])) -> Result<(), WriteError> {
        let next = shuffles(self.book()).nth(self.shuffled);
        if let Some(shuffle) = next.filter(|_| self.waiting.is_empty()) {
            match shuffle {
                Shuffle::Index(index) => self.shuffle(index)?,
                // A book may have become too short for it.
                Shuffle::Place(place) => {
                    let index = self.places().position(|it| it == place);
                    index.map_or(Ok(()), |index| self.shuffle(index))?;
                }
            }
            self.shuffled += 1;
        }
        let syllabus = &self.syllabus;
        let job = |&attempt| Job { syllabus, attempt, made: None };
        let mut jobs = Vec::from_iter(self.waiting.iter().take(most).map(job));
        run(&mut jobs);
        for Job { attempt, made, .. } in jobs {
            let made = made.unwrap_or_else(|| syllabus.make(attempt))?;
            match made.filter(|it| self.seen.insert(it.fingerprint)) {
                Some(made) => self.made.push(made),
                None if attempt.round + 1 == MOST_ROUNDS => {
                    return Err(BookError::TooFewMazes(self.seen.len()).into());
                }
                None => self.waiting.push_back(Attempt { round: attempt.round + 1, ..attempt }),
            }
            self.waiting.pop_front();
            if self.waiting.is_empty() {
                syllabus.arrange(&mut self.made);
            }
        }
        Ok(())
    }

    /// Makes on this thread whatever remains, and gives the mazes, each under its pupil's name.
    pub fn finish(&mut self) -> Result<Vec<Puzzle>, WriteError> {
        while self.remaining() > 0 {
            self.work(usize::MAX, |_| {})?;
        }
        let mut pupils = self.book().pupils.iter();
        let headed = |made: &Made| {
            let Some(pupil) = pupils.next() else { return Ok(made.puzzle.clone()) };
            let named = made.puzzle.clone().with_name(&pupil.name);
            named.map_err(|_| BookError::BadName(pupil.name.clone()).into())
        };
        self.made.iter().map(headed).collect()
    }

    /// How many mazes are harder than was asked, since an outline or a lesson needs more cells.
    pub fn harder_than_asked(&self) -> usize {
        self.made.iter().filter(|made| made.astray > Some(0.0)).count()
    }

    /// How many are easier than was asked, since any harder would be too fine for a pencil.
    pub fn easier_than_asked(&self) -> usize {
        self.made.iter().filter(|made| made.astray.is_some_and(|it| it < 0.0)).count()
    }

    /// What each maze of the finished book is known by, in a book of any length.
    pub fn places(&self) -> impl Iterator<Item = usize> {
        self.made.iter().map(|made| made.attempt.place)
    }

    /// Puts another maze of the same kind at this index of the finished book, and moves no other.
    fn shuffle(&mut self, index: usize) -> Result<(), WriteError> {
        let Attempt { place, round } = self.made.get(index).ok_or(BookError::NoSuchMaze)?.attempt;
        // Rounds count on from a multiple of this, so that a new maze is chosen as strictly.
        let first = (round + 1).next_multiple_of(Attempt::ROUNDS_A_SHUFFLE);
        for round in first..first + MOST_ROUNDS {
            let made = self.syllabus.make(Attempt { place, round })?;
            if let Some(made) = made.filter(|it| self.seen.insert(it.fingerprint)) {
                self.made[index] = made;
                return Ok(());
            }
        }
        Err(BookError::TooFewMazes(self.seen.len()).into())
    }
}
