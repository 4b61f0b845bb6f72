//! What each difficulty asks of each kind of puzzle.

use super::genre::{Genre, Mix};
use crate::Shape;

pub(super) const HARDEST: u8 = 10;
/// No usual board but one of plain keys takes more.
pub(super) const MOST_TIGHT_MOVES: u32 = 40;

/// One difficulty of one genre.
#[derive(Clone, Copy)]
pub(super) struct Level {
    /// The usual board, in squares.
    pub width: u32,
    pub height: u32,
    /// The band for the length of the shortest way.
    pub least_moves: u32,
    pub most_moves: u32,
    /// The `Report::effort` from which a board is rated this hard.
    pub effort: u32,
    /// The least search ratio.
    pub ratio: u32,
    /// See `Report::twists`.
    pub twists: u32,
    /// How many keys, levers or berries there are, or with growth, whether there is more than a seed.
    pub pieces: u32,
}

const fn level(
    size: [u32; 2],
    moves: [u32; 2],
    effort: u32,
    ratio: u32,
    twists: u32,
    pieces: u32,
) -> Level {
    let ([width, height], [least_moves, most_moves]) = (size, moves);
    Level { width, height, least_moves, most_moves, effort, ratio, twists, pieces }
}

const KEYS: [Level; HARDEST as usize] = [
    level([3, 2], [5, 5], 0, 0, 0, 1),
    level([5, 3], [10, 16], 13, 0, 0, 1),
    level([6, 4], [16, 26], 24, 0, 0, 2),
    level([7, 5], [24, 38], 40, 0, 1, 3),
    level([8, 6], [34, 56], 62, 0, 1, 4),
    level([9, 7], [44, 72], 86, 0, 2, 5),
    level([10, 7], [54, 88], 112, 0, 2, 6),
    level([11, 8], [64, 104], 140, 0, 3, 6),
    level([12, 8], [74, 122], 168, 0, 3, 7),
    level([13, 9], [86, 144], 200, 0, 3, 8),
];

const LEVERS: [Level; HARDEST as usize] = [
    level([3, 2], [5, 5], 0, 0, 1, 1),
    level([4, 3], [8, 13], 12, 0, 2, 2),
    level([4, 4], [12, 20], 24, 0, 3, 2),
    level([5, 4], [15, 24], 40, 2, 3, 3),
    level([5, 5], [18, 28], 60, 3, 4, 3),
    level([6, 5], [20, 32], 85, 5, 5, 4),
    level([6, 5], [22, 34], 115, 7, 5, 4),
    level([6, 6], [24, 36], 150, 9, 6, 5),
    level([7, 6], [26, 38], 185, 11, 6, 5),
    level([7, 6], [28, 40], 222, 13, 6, 5),
];

const ICE: [Level; HARDEST as usize] = [
    level([5, 4], [5, 5], 0, 0, 1, 0),
    level([5, 5], [6, 8], 10, 0, 1, 0),
    level([6, 5], [8, 11], 18, 0, 2, 0),
    level([6, 6], [10, 14], 28, 0, 3, 0),
    level([7, 6], [12, 18], 40, 2, 4, 0),
    level([7, 7], [13, 22], 54, 3, 3, 1),
    level([8, 7], [13, 24], 70, 5, 3, 2),
    level([8, 8], [13, 26], 88, 7, 3, 3),
    level([8, 8], [14, 30], 102, 7, 3, 3),
    level([8, 8], [16, 36], 118, 7, 3, 3),
];

const MINOTAUR: [Level; HARDEST as usize] = [
    level([3, 3], [5, 5], 0, 0, 0, 0),
    level([4, 4], [7, 11], 12, 0, 1, 0),
    level([5, 4], [11, 16], 24, 0, 2, 0),
    level([5, 5], [14, 20], 40, 2, 2, 0),
    level([6, 5], [20, 26], 60, 3, 3, 0),
    level([6, 6], [20, 28], 85, 5, 3, 0),
    level([7, 6], [20, 30], 112, 8, 3, 0),
    level([7, 7], [22, 32], 142, 11, 4, 0),
    level([8, 7], [24, 36], 172, 12, 4, 0),
    level([8, 8], [26, 40], 204, 14, 4, 0),
];

const GROWTH: [Level; HARDEST as usize] = [
    level([4, 3], [5, 6], 0, 0, 0, 0),
    level([4, 4], [7, 9], 24, 0, 0, 0),
    level([4, 4], [8, 12], 40, 0, 0, 0),
    level([5, 4], [10, 14], 58, 4, 0, 0),
    level([5, 5], [11, 16], 76, 7, 1, 1),
    level([5, 5], [12, 18], 100, 11, 1, 1),
    level([5, 5], [13, 20], 128, 16, 2, 1),
    level([6, 5], [14, 22], 158, 22, 2, 1),
    level([6, 5], [16, 26], 188, 26, 2, 1),
    level([6, 6], [18, 30], 220, 30, 3, 1),
];

impl Level {
    /// The levels in rising order, with moves counted as they are on this shape.
    pub fn all(mix: Mix, shape: Shape) -> [Self; HARDEST as usize] {
        let levels = match mix.lead() {
            Genre::Keys => KEYS,
            Genre::Levers => LEVERS,
            Genre::Ice => ICE,
            Genre::Minotaur => MINOTAUR,
            Genre::Growth => GROWTH,
        };
        let stride = mix.stride(shape);
        levels.map(|level| Self {
            least_moves: level.least_moves * stride,
            most_moves: level.most_moves * stride,
            // A tile between two rooms doubles the moves, but offers no choice to go wrong in.
            effort: level.effort * (1 + 3 * stride) / 4,
            ..level
        })
    }

    /// The difficulty of a board that takes this much effort.
    pub fn rating(mix: Mix, shape: Shape, effort: u32) -> u8 {
        Self::all(mix, shape).partition_point(|level| level.effort <= effort) as u8
    }
}
