//! What a party's rounds are, and the maze for each.

use hedgerow_maze::puzzle::{Board, Genre, Order};
use hedgerow_maze::{Algorithm, Ends, Recipe, Shape};
use hedgerow_words::Words;
use serde::{Deserialize, Serialize};

use crate::error::Error;
use crate::rules::body::paced_ticks;
use crate::rules::course::Course;
use crate::rules::ticks::TICKS_A_SECOND;

pub const MOST_ROUNDS: u8 = 12;
pub(crate) const HARDEST: u8 = 2;
/// Along a side. Even the longest way through such a maze can be run in the longest round.
pub const LARGEST_SIDE: u32 = 64;
const LONGEST_ROUND: u32 = 15 * 60 * TICKS_A_SECOND;
/// A round lasts at least so many times as long as the shortest way takes.
const PATIENCE: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum RoundKind {
    Race,
    Torch,
    Puzzle,
    Inside,
    Guide,
}

impl RoundKind {
    pub const ALL: [Self; 5] = [Self::Race, Self::Torch, Self::Puzzle, Self::Inside, Self::Guide];

    /// Its name on the command line.
    pub fn key(self) -> &'static str {
        ["race", "torch", "puzzle", "inside", "guide"][self as usize]
    }

    pub(crate) fn name(self, words: Words) -> &'static str {
        match self {
            Self::Race => words.party_race(),
            Self::Torch => words.party_torch(),
            Self::Puzzle => words.party_puzzle(),
            Self::Inside => words.party_inside(),
            Self::Guide => words.party_guide(),
        }
    }

    pub(crate) fn rule(self, words: Words) -> &'static str {
        match self {
            Self::Race => words.party_race_rule(),
            Self::Torch => words.party_torch_rule(),
            Self::Puzzle => words.party_puzzle_rule(),
            Self::Inside => words.party_inside_rule(),
            Self::Guide => words.party_guide_rule(),
        }
    }

    pub(crate) fn is_a_race(self) -> bool {
        self != Self::Puzzle
    }

    /// Whether a look at the whole maze would spoil it.
    pub(crate) fn hides_the_maze(self) -> bool {
        matches!(self, Self::Torch | Self::Inside | Self::Guide)
    }

    pub(crate) fn is_inside(self) -> bool {
        matches!(self, Self::Inside | Self::Guide)
    }
}

/// All that the host decides.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plan {
    /// They take turns.
    pub kinds: Vec<RoundKind>,
    pub rounds: u8,
    /// From 0 to 2.
    pub difficulty: u8,
    pub is_locked: bool,
    pub has_typed_names: bool,
    pub host_plays: bool,
}

impl Default for Plan {
    fn default() -> Self {
        Self {
            kinds: vec![RoundKind::Race, RoundKind::Torch, RoundKind::Puzzle, RoundKind::Inside],
            rounds: 4,
            difficulty: 1,
            is_locked: false,
            has_typed_names: false,
            host_plays: false,
        }
    }
}

impl Plan {
    pub(crate) fn is_sound(&self) -> bool {
        (1..=usize::from(MOST_ROUNDS)).contains(&self.kinds.len())
            && (1..=MOST_ROUNDS).contains(&self.rounds)
            && self.difficulty <= HARDEST
    }

    /// Of the round at this place, from 0.
    pub(crate) fn kind(&self, round: usize) -> RoundKind {
        self.kinds.get(round % self.kinds.len().max(1)).copied().unwrap_or(RoundKind::Race)
    }
}

/// A round's maze, still to be made. That can take a second, so the server does it aside.
#[derive(Clone, Debug)]
pub struct Commission {
    pub(crate) kind: RoundKind,
    pub(crate) difficulty: u8,
    pub(crate) seed: u64,
    /// In place of one that follows from the seed.
    pub(crate) board: Option<Board>,
}

pub struct Prepared {
    pub(crate) kind: RoundKind,
    pub(crate) course: Course,
    pub(crate) code: String,
    /// In ticks.
    pub(crate) limit: u32,
}

impl Commission {
    /// Says why a board cannot be played in a room.
    pub fn check(board: &Board) -> Result<(), Error> {
        let (grid, limit) = (board.maze().grid(), LARGEST_SIDE);
        let (width, height) = (grid.width(), grid.height());
        if width.max(height) > limit {
            return Err(Error::TooLarge { width, height, limit });
        }
        board.code()?;
        Course::new(board.clone()).map(drop)
    }

    pub fn prepare(self) -> Result<Prepared, Error> {
        let course = Course::new(match self.board {
            Some(board) => board,
            None => self.make()?,
        })?;
        let kind = match self.kind {
            _ if course.has_things() => RoundKind::Puzzle,
            RoundKind::Puzzle => RoundKind::Race,
            kind if kind.is_inside() && course.grid().cube().is_some() => RoundKind::Race,
            kind => kind,
        };
        let usual = TICKS_A_SECOND * if kind == RoundKind::Race { 75 } else { 100 };
        let shortest = course.fewest() as u32 * paced_ticks(course.grid().shape());
        let limit = (PATIENCE * shortest).next_multiple_of(5 * TICKS_A_SECOND);
        let code = course.code().ok_or(Error::NoCode)?.to_owned();
        Ok(Prepared { kind, course, code, limit: limit.clamp(usual, LONGEST_ROUND) })
    }

    fn make(&self) -> Result<Board, Error> {
        let level = usize::from(self.difficulty.min(HARDEST));
        let sizes = match self.kind {
            RoundKind::Race => [(10, 8), (15, 10), (20, 14)],
            RoundKind::Torch => [(8, 7), (11, 9), (15, 10)],
            RoundKind::Inside => [(4, 4), (6, 5), (8, 6)],
            RoundKind::Guide => [(5, 5), (7, 6), (10, 8)],
            RoundKind::Puzzle => {
                let genres = [Genre::Ice, Genre::Minotaur];
                let genre = genres[if level == 0 { 0 } else { self.seed as usize % genres.len() }];
                let order = Order::new(genre).with_difficulty([2, 3, 5][level]);
                return Ok(order.with_seed(self.seed).make()?);
            }
        };
        let (width, height) = sizes[level];
        // With no sight of the maze, a wrong turn is luck, so its dead ends are short.
        let is_unseen = matches!(self.kind, RoundKind::Torch | RoundKind::Inside);
        let algorithm = if is_unseen { Algorithm::GrowingTree } else { Algorithm::Backtracker };
        let recipe = Recipe::new(Shape::Square, width, height).with_algorithm(algorithm);
        Ok(recipe.with_ends(Ends::Farthest).with_seed(self.seed).build()?.into())
    }
}
