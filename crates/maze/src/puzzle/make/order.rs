//! A request for a puzzle.

use crate::error::{Requirement, Subject, Unit, within};
use crate::grid::Lattice;
use crate::puzzle::genre::{Genre, Mix};
use crate::puzzle::levels::{HARDEST, Level};
use crate::puzzle::thing::ThingError;
use crate::{Error, Shape};

const MOST_CELLS: u64 = 1024;

/// A request for a puzzle.
///
/// The same order makes the same board on every platform, but a later release may make a better
/// one, so keep the board's code rather than the order.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Order {
    /// The kinds of puzzle. Growth alone picks a partner: see [`made_mix`](Self::made_mix).
    pub mix: Mix,
    /// From 1, which teaches the rule in five or six moves, to 10.
    pub difficulty: u8,
    /// The kind of cell.
    pub shape: Shape,
    /// The width and height, of up to 1,024 cells in all. Without it, the difficulty decides.
    pub size: Option<(u32, u32)>,
    /// Picks one board from all that the other fields allow.
    pub seed: u64,
}

impl Order {
    /// An order for squares at difficulty 5, with seed 0.
    pub fn new(mix: impl Into<Mix>) -> Self {
        Self { mix: mix.into(), difficulty: 5, shape: Shape::Square, size: None, seed: 0 }
    }

    /// Sets [`difficulty`](Self::difficulty).
    #[must_use]
    pub fn with_difficulty(self, difficulty: u8) -> Self {
        Self { difficulty, ..self }
    }

    /// Sets [`shape`](Self::shape).
    #[must_use]
    pub fn with_shape(self, shape: Shape) -> Self {
        Self { shape, ..self }
    }

    /// Sets [`size`](Self::size).
    #[must_use]
    pub fn with_size(self, width: u32, height: u32) -> Self {
        Self { size: Some((width, height)), ..self }
    }

    /// Sets [`seed`](Self::seed).
    #[must_use]
    pub fn with_seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// The width and height that the board will have. It checks the order, and makes nothing.
    pub fn board_size(&self) -> Result<(u32, u32), Error> {
        let (width, height) = self.size.unwrap_or(self.usual_size(&self.level()?));
        check_size(Lattice::new(self.shape, width, height, false)?.slots())?;
        Ok((width, height))
    }

    /// The mix that the board will have. A bush is dull until something runs into it, so growth
    /// alone is given ice or the Minotaur by the seed, or levers on a shape that has neither.
    /// The first two difficulties teach it on ice, where a child has nobody to fear.
    pub fn made_mix(&self) -> Mix {
        let suited = |genre: &Genre| genre.suits(self.shape);
        let partners = Vec::from_iter([Genre::Ice, Genre::Minotaur].into_iter().filter(suited));
        let draw = if self.difficulty <= 2 { 0 } else { self.seed };
        match draw.checked_rem(partners.len() as u64) {
            _ if self.mix != Genre::Growth.into() => self.mix,
            Some(index) => self.mix.with(partners[index as usize]),
            None => self.mix.with(Genre::Levers),
        }
    }

    pub(super) fn level(&self) -> Result<Level, Error> {
        if !(1..=HARDEST).contains(&self.difficulty) {
            return Err(Error::BadOption { broken: Requirement::Difficulty });
        }
        match self.mix.genres().find(|genre| !genre.suits(self.shape)) {
            None => Ok(Level::all(self.mix, self.shape)[usize::from(self.difficulty) - 1]),
            Some(Genre::Ice) => Err(ThingError::IceOn(self.shape).into()),
            Some(_) => Err(Error::BadOption { broken: Requirement::MinotaurShape }),
        }
    }

    /// The size on this shape with about as much room as the level's squares. All but the larger
    /// circles fit a terminal of 80x24.
    fn usual_size(&self, level: &Level) -> (u32, u32) {
        let Level { width, height, .. } = *level;
        let with_rows =
            |rows: u32, most_columns| ((width * height).div_ceil(rows).min(most_columns), rows);
        match self.shape {
            Shape::Square => (width, height),
            Shape::Tiles if self.mix.is_errands() => (2 * width + 1, 2 * height + 1),
            // A border, and room for the rocks.
            Shape::Tiles => (width + 3, height + 3),
            Shape::Hex => with_rows(height.min(7), 12),
            Shape::Triangle => with_rows((height * 3).div_ceil(4).min(5), 18),
            Shape::Cube => {
                let edge = [30, 70, 120].partition_point(|&most| most < width * height) as u32 + 2;
                (edge, edge)
            }
            Shape::Circle => {
                let rings =
                    [7, 24, 54, 90].partition_point(|&most| most < width * height) as u32 + 2;
                (rings, rings)
            }
        }
    }
}

pub fn check_size(cells: usize) -> Result<(), Error> {
    within(Subject::PuzzleMaking, cells as u64, MOST_CELLS, Unit::Cells)
}
