//! How far a board is from what was ordered.

use std::ops::RangeInclusive;

use super::order::Order;
use crate::Error;
use crate::puzzle::board::Board;
use crate::puzzle::genre::Genre;
use crate::puzzle::levels::Level;
use crate::puzzle::rate::Report;
use crate::puzzle::thing::Kind;

/// From this difficulty on, every board keeps its genre's promise.
const PROMISED_FROM: u8 = 5;
/// A demand that is wholly unmet counts this much.
const WHOLE: u32 = 1000;

/// An order, as numbers to reach.
pub struct Aim {
    pub genre: Genre,
    pub level: Level,
    difficulty: u8,
    moves: RangeInclusive<u32>,
    effort: RangeInclusive<u32>,
    least_plain: u32,
}

/// How far a board falls short. Less is nearer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Miss {
    /// Of what is promised, without which the board is of no use.
    pub promised: u32,
    /// Whether it is rated more than one from the order.
    pub is_far: bool,
    /// Of what is promised and all the rest. Zero is a board as ordered.
    pub total: u32,
}

impl Aim {
    /// The aim for a board of so many `cells`.
    pub fn new(order: &Order, cells: u32) -> Result<Self, Error> {
        let level = order.level()?;
        let levels = Level::all(order.genre, order.shape);
        let next = levels.get(usize::from(order.difficulty));
        let stride = order.genre.stride(order.shape);
        // A board that was ordered large is allowed a longer way.
        let room = (cells / (level.width * level.height * stride)).max(1);
        Ok(Self {
            genre: order.genre,
            level,
            difficulty: order.difficulty,
            moves: level.least_moves..=level.most_moves * room,
            effort: level.effort..=next.map_or(u32::MAX, |next| next.effort - 1),
            least_plain: ((level.width + level.height) / 2).min(level.least_moves / stride / 2)
                * stride,
        })
    }

    pub fn miss(&self, board: &Board, report: &Report) -> Miss {
        let promised = self.broken_promises(board, report);
        let wished = outside(report.moves(), &self.moves)
            + outside(report.effort, &self.effort)
            + short(report.twists, self.level.twists)
            + short(pieces(board, self.genre), self.level.pieces)
            + short(report.plain, self.least_plain);
        let rating = Level::rating(self.genre, board.maze().grid().shape(), report.effort);
        Miss { promised, is_far: rating.abs_diff(self.difficulty) > 1, total: promised + wished }
    }

    fn broken_promises(&self, board: &Board, report: &Report) -> u32 {
        let (moves, plain, needs) = (report.moves(), report.plain, report.needs);
        let row = match self.genre {
            Genre::Ice if self.difficulty < PROMISED_FROM => 0,
            _ if self.difficulty < PROMISED_FROM => short(moves, plain + 1),
            Genre::Keys => short(needs, 2) + short(moves, 2 * plain),
            Genre::Levers => short(needs, 4) + short(moves, 2 * plain),
            Genre::Ice => {
                let berries = short(board.berries.into(), self.level.pieces.min(1));
                short(moves, 12) + short(needs, 3) + berries / 10
            }
            Genre::Minotaur => short(moves, 20) + short(moves, 2 * plain),
        };
        // Being cornered is the Minotaur's whole game.
        let is_stuck = report.stuck > 0 && self.genre != Genre::Minotaur;
        let stuck = if is_stuck { WHOLE / 10 + report.stuck.min(WHOLE / 5) } else { 0 };
        let is_flawed = report.has_brazen_win || board.genre().is_none();
        row + stuck + u32::from(is_flawed) * WHOLE / 10
    }
}

/// The keys, levers or berries on a board.
pub fn pieces(board: &Board, genre: Genre) -> u32 {
    let counts = |kind| match genre {
        Genre::Keys => matches!(kind, Kind::Key { .. }),
        Genre::Levers => matches!(kind, Kind::Lever { .. }),
        Genre::Ice | Genre::Minotaur => kind == Kind::Berry,
    };
    board.things().iter().filter(|thing| counts(thing.kind)).count() as u32
}

fn short(value: u32, least: u32) -> u32 {
    (least.saturating_sub(value) * WHOLE).div_ceil(least.max(1))
}

fn outside(value: u32, band: &RangeInclusive<u32>) -> u32 {
    short(value, *band.start()) + (value.saturating_sub(*band.end()) * WHOLE).div_ceil(*band.end())
}
