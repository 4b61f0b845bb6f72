//! Mazes that teach. They have no loops, and at each fork of the way only one passage has the label
//! that is due.

mod forks;
mod sequence;
mod sums;
#[cfg(test)]
mod tests;

use hedgerow_maze::Maze;
use serde::Deserialize;

use super::blackboard::{Lesson, Task};
use super::error::BookError;
use super::pupil::{NAME, Pupil, with_name};
use super::words::Words;
use forks::{Dice, Forks};
use sequence::Sequence;
pub use sums::{Drill, Operation};

/// The way of a maze that fills a page with readable letters is about this long.
const MOST_LETTERS: usize = 120;
const MOST_STEP: u32 = 1000;

/// What the way through a maze teaches.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Topic {
    /// It spells this, in which `{name}` stands for each pupil's.
    Spell(String),
    /// It counts in steps of this size.
    CountIn(u32),
    /// It runs through the alphabet of the book's words.
    Alphabet,
    /// Each fork asks from one of these.
    Sums(Vec<Drill>),
}

impl Topic {
    pub(super) fn check(&self, words: &Words) -> Result<(), BookError> {
        let spelt = |text: &str| match sequence::letters(text).len() {
            1..=MOST_LETTERS => Ok(()),
            _ => Err(BookError::BadSpelling { text: text.to_owned(), most: MOST_LETTERS }),
        };
        match self {
            Self::Spell(text) => spelt(text),
            Self::Alphabet => spelt(&words.alphabet()),
            Self::CountIn(1..=MOST_STEP) => Ok(()),
            Self::CountIn(_) => Err(BookError::BadStep { most: MOST_STEP }),
            Self::Sums(drills) if drills.is_empty() => Err(BookError::NoSums),
            Self::Sums(drills) => drills.iter().try_for_each(|drill| drill.range().map(drop)),
        }
    }

    pub(super) fn is_personal(&self) -> bool {
        matches!(self, Self::Spell(text) if text.contains(NAME))
    }

    /// None if the maze does not suit it.
    pub(super) fn lesson(
        &self,
        maze: &Maze,
        words: &Words,
        pupil: Option<&Pupil>,
        seed: u64,
    ) -> Option<Lesson> {
        let (forks, dice) = (Forks::of(maze)?, &mut Dice::new(seed));
        let (task, sequence) = match self {
            Self::Sums(drills) => {
                return Some(Lesson {
                    task: Task::Sums,
                    labels: sums::labels(&forks, drills, dice)?,
                });
            }
            Self::Spell(text) => {
                let text = with_name(text, pupil);
                let (sequence, times) = Sequence::spelling(&text, &forks)?;
                (Task::Spell(vec![text.trim(); times].join(" ")), sequence)
            }
            Self::Alphabet => (Task::Alphabet, Sequence::spelling(&words.alphabet(), &forks)?.0),
            Self::CountIn(step) => (Task::CountIn(*step), Sequence::counting(*step, &forks)),
        };
        Some(Lesson { task, labels: sequence.labels(&forks, dice)? })
    }
}
