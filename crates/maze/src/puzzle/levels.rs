//! What each difficulty asks of each kind of puzzle.

use super::genre::Genre;
use crate::Shape;

pub(super) const HARDEST: u8 = 10;

/// One difficulty of one genre.
#[derive(Clone, Copy)]
pub(super) struct Level {
    /// The usual board, in squares.
    pub width: u32,
    pub height: u32,
    /// The band for the length of the shortest way.
    pub least_moves: u32,
    pub most_moves: u32,
    /// The model player's moves, from which a board is rated this hard.
    pub effort: u32,
    /// See `Report::twists`.
    pub twists: u32,
    /// How many keys, levers or berries there are.
    pub pieces: u32,
}

const fn level(size: [u32; 2], moves: [u32; 2], effort: u32, twists: u32, pieces: u32) -> Level {
    let ([width, height], [least_moves, most_moves]) = (size, moves);
    Level { width, height, least_moves, most_moves, effort, twists, pieces }
}

const KEYS: [Level; HARDEST as usize] = [
    level([3, 2], [5, 5], 0, 0, 1),
    level([5, 3], [10, 16], 13, 0, 1),
    level([6, 4], [16, 26], 24, 0, 2),
    level([7, 5], [24, 38], 40, 1, 3),
    level([8, 6], [34, 56], 62, 1, 4),
    level([9, 7], [44, 72], 86, 2, 5),
    level([10, 7], [54, 88], 112, 2, 6),
    level([11, 8], [64, 104], 140, 3, 6),
    level([12, 8], [74, 122], 168, 3, 7),
    level([13, 9], [86, 144], 200, 3, 8),
];

const LEVERS: [Level; HARDEST as usize] = [
    level([3, 2], [5, 5], 0, 1, 1),
    level([4, 3], [9, 15], 13, 2, 2),
    level([5, 4], [15, 26], 26, 3, 2),
    level([6, 5], [24, 38], 48, 4, 3),
    level([7, 5], [34, 54], 85, 6, 3),
    level([8, 6], [44, 68], 125, 7, 4),
    level([9, 6], [54, 84], 175, 9, 4),
    level([9, 7], [66, 100], 235, 10, 5),
    level([10, 7], [80, 120], 310, 12, 5),
    level([11, 8], [95, 150], 400, 14, 6),
];

const ICE: [Level; HARDEST as usize] = [
    level([5, 4], [5, 5], 0, 1, 0),
    level([6, 5], [6, 8], 10, 1, 0),
    level([7, 5], [8, 11], 16, 2, 0),
    level([8, 6], [10, 14], 26, 3, 0),
    level([9, 7], [13, 18], 40, 4, 0),
    level([10, 7], [16, 24], 60, 5, 1),
    level([11, 8], [20, 30], 88, 6, 2),
    level([11, 8], [26, 38], 118, 7, 3),
    level([12, 9], [30, 48], 150, 8, 3),
    level([13, 9], [36, 60], 190, 9, 4),
];

const MINOTAUR: [Level; HARDEST as usize] = [
    level([3, 3], [5, 5], 0, 0, 0),
    level([4, 4], [7, 11], 11, 1, 0),
    level([5, 4], [11, 16], 20, 2, 0),
    level([6, 5], [15, 22], 34, 3, 0),
    level([7, 6], [22, 32], 56, 4, 0),
    level([8, 6], [28, 42], 88, 5, 0),
    level([9, 7], [36, 54], 130, 7, 0),
    level([10, 8], [46, 68], 185, 9, 0),
    level([12, 8], [58, 90], 270, 11, 0),
    level([14, 9], [80, 130], 400, 15, 0),
];

impl Level {
    /// The levels in rising order, with moves counted as they are on this shape.
    pub fn all(genre: Genre, shape: Shape) -> [Self; HARDEST as usize] {
        let levels = match genre {
            Genre::Keys => KEYS,
            Genre::Levers => LEVERS,
            Genre::Ice => ICE,
            Genre::Minotaur => MINOTAUR,
        };
        let stride = genre.stride(shape);
        levels.map(|level| Self {
            least_moves: level.least_moves * stride,
            most_moves: level.most_moves * stride,
            // A tile between two rooms doubles the moves, but offers no choice to go wrong in.
            effort: level.effort * (1 + 3 * stride) / 4,
            ..level
        })
    }

    /// The difficulty of a board that costs the model player this much.
    pub fn rating(genre: Genre, shape: Shape, effort: u32) -> u8 {
        Self::all(genre, shape).partition_point(|level| level.effort <= effort) as u8
    }
}
