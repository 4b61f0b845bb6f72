//! What moves cost, in whole numbers, so that equal ways compare as equal.

pub(crate) type Cost = u64;

/// These two solve Pell's equation, DIAGONAL² = 2 STRAIGHT² - 1. Their ratio is so near the square
/// root of 2 that it puts any two ways in their true order.
pub(crate) const STRAIGHT: Cost = 1_311_738_121;
pub(crate) const DIAGONAL: Cost = 1_855_077_841;

/// The cost of crossing open tiles, where one diagonal step costs `diagonal`.
#[inline]
pub(crate) fn across_open_tiles(across: u32, down: u32, diagonal: Cost) -> Cost {
    diagonal * Cost::from(across.min(down)) + STRAIGHT * Cost::from(across.abs_diff(down))
}

/// How many diagonal moves a cost holds. By Pell's equation, `-DIAGONAL` is the inverse of
/// `DIAGONAL` modulo `STRAIGHT`.
pub(crate) fn diagonals_in(cost: Cost) -> u64 {
    (STRAIGHT - cost % STRAIGHT) * DIAGONAL % STRAIGHT
}
