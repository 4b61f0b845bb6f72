//! A puzzle's rules are all the board's, so it has only its advice to keep, and its stars to judge.

use std::cell::OnceCell;

use hedgerow_maze::puzzle::Order;

use super::hint::Hint;
use crate::rules::contest::Referee;
use crate::rules::course::Course;

#[derive(Default)]
pub(super) struct Puzzle {
    /// It holds for as long as the player follows it.
    pub advice: Option<Advice>,
    /// The next puzzle up. Rating this one takes a search, so it is done once.
    pub harder: OnceCell<Order>,
}

pub(super) enum Advice {
    Follow(Hint),
    /// There is no way out from here, though there was after so many moves. That much is free.
    UndoTo(usize),
    /// The search gave up.
    Unknown,
}

impl Referee for Puzzle {}

/// Where a press is one move, three stars take the very fewest. A glide or a ball may overshoot by
/// a cell, or a tenth of a long way. Each hint costs a star, but a win is always worth one.
pub(super) fn stars(course: &Course, moves: usize, hints: u8) -> u8 {
    let fewest = course.fewest();
    let slack = if course.is_turn_based() { 0 } else { (fewest / 10).max(2) };
    let earned =
        1 + u8::from(moves <= fewest + slack) + u8::from(moves <= fewest + fewest.div_ceil(2));
    earned.saturating_sub(hints).max(1)
}
