//! How far a board is from what was ordered.

use std::ops::RangeInclusive;

use super::kit::{Kit, Piece};
use super::order::Order;
use crate::Error;
use crate::puzzle::board::Board;
use crate::puzzle::genre::{Genre, Mix};
use crate::puzzle::levels::{Level, MOST_TIGHT_MOVES};
use crate::puzzle::rate::Report;
use crate::random::Random;

/// From this difficulty on, every board keeps its genre's promise.
const PROMISED_FROM: u8 = 5;
/// A demand that is wholly unmet counts this much.
const WHOLE: u32 = 1000;
/// A promise that is either kept or not.
const FLAW: u32 = WHOLE / 5;

/// An order, as numbers to reach.
pub struct Aim {
    pub mix: Mix,
    pub kit: Kit,
    level: Level,
    difficulty: u8,
    moves: RangeInclusive<u32>,
    effort: RangeInclusive<u32>,
    least_plain: u32,
    /// The most moves that are promised.
    most_moves: u32,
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
    pub fn new(order: &Order, cells: u32, random: &mut Random) -> Result<Self, Error> {
        let (level, mix) = (order.level()?, order.made_mix());
        let levels = Level::all(mix, order.shape);
        let next = levels.get(usize::from(order.difficulty));
        let stride = mix.stride(order.shape);
        // A board that was ordered large is allowed a longer way.
        let room = (cells / (level.width * level.height * stride)).max(1);
        Ok(Self {
            mix,
            kit: Kit::new(mix, &level, order.difficulty, random),
            level,
            difficulty: order.difficulty,
            moves: level.least_moves..=level.most_moves * room,
            effort: level.effort..=next.map_or(u32::MAX, |next| next.effort - 1),
            least_plain: ((level.width + level.height) / 2).min(level.least_moves / stride / 2)
                * stride,
            most_moves: if order.size.is_some() || mix.is_errands() {
                u32::MAX
            } else {
                MOST_TIGHT_MOVES
            },
        })
    }

    pub fn miss(&self, board: &Board, report: &Report) -> Miss {
        let promised = self.broken_promises(board, report);
        let wished = outside(report.moves(), &self.moves)
            + outside(report.effort, &self.effort)
            + short(self.kit.total() - self.kit.less(board).total(), self.kit.total())
            + short(report.plain, self.least_plain)
            + self.plainness(report)
            + self.lack_of_an_idea(report);
        let rating = Level::rating(self.mix, board.maze().grid().shape(), report.effort);
        Miss { promised, is_far: rating.abs_diff(self.difficulty) > 1, total: promised + wished }
    }

    /// How far it is from misleading as much as it should.
    fn plainness(&self, report: &Report) -> u32 {
        if self.mix.is_errands() {
            return 0;
        }
        let it = report.misdirection;
        let lacks_a_near_miss = self.difficulty >= PROMISED_FROM && !it.has_near_miss;
        short(it.opened_states, self.level.ratio * it.moves)
            + short(it.surprises, u32::from(self.difficulty) / 3)
            + u32::from(lacks_a_near_miss) * WHOLE / 10
    }

    fn lack_of_an_idea(&self, report: &Report) -> u32 {
        let twists = short(report.twists, self.level.twists);
        match self.kit.count(Piece::Seed) {
            0 if self.mix.is_pure() => twists,
            0 => 0,
            // A shoot that only closes a path is a detour, and a bush that is only cut is a gate.
            seeds => {
                let bushes = seeds + self.kit.count(Piece::Shoot) + self.kit.count(Piece::Shears);
                twists + short(report.working_bushes, bushes)
            }
        }
    }

    fn broken_promises(&self, board: &Board, report: &Report) -> u32 {
        let (moves, plain, needs) = (report.moves(), report.plain, report.needs);
        let row = match self.mix.lead() {
            _ if !self.mix.is_pure() => 0,
            Genre::Ice if self.difficulty < PROMISED_FROM => 0,
            _ if self.difficulty < PROMISED_FROM => short(moves, plain + 1),
            Genre::Keys => short(needs, 2) + short(moves, 2 * plain),
            Genre::Levers => short(needs, 4) + short(moves, 2 * plain),
            Genre::Ice => {
                let berries = short(board.berries.into(), self.kit.count(Piece::Berry).min(1));
                short(moves, 12) + short(needs, 3) + berries / 10
            }
            Genre::Minotaur | Genre::Growth => short(moves, 20) + short(moves, 2 * plain),
        };
        // Being cornered is the Minotaur's whole game, and a mix may be spoilt beyond saving.
        let is_stuck = report.stuck > 0 && self.mix.is_pure() && !self.mix.has(Genre::Minotaur);
        let stuck = if is_stuck { WHOLE / 10 + report.stuck.min(WHOLE / 5) } else { 0 };
        let lacks = |&genre: &Genre| board.mix().is_none_or(|mix| !mix.has(genre));
        let flaws = self.mix.genres().filter(lacks).count() as u32
            + u32::from(report.has_brazen_win)
            + u32::from(moves > self.most_moves);
        row + stuck + flaws * FLAW
    }
}

impl Miss {
    /// With one more broken promise.
    pub fn flawed(self) -> Self {
        Self { promised: self.promised + FLAW, total: self.total + FLAW, ..self }
    }
}

fn short(value: u32, least: u32) -> u32 {
    (least.saturating_sub(value) * WHOLE).div_ceil(least.max(1))
}

fn outside(value: u32, band: &RangeInclusive<u32>) -> u32 {
    short(value, *band.start()) + (value.saturating_sub(*band.end()) * WHOLE).div_ceil(*band.end())
}
