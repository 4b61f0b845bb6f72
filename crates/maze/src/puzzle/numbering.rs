//! A number for each state of a board, to index tables.

use super::board::Board;
use super::state::State;
use crate::Error;
use crate::error::{Subject, Unit, within};

/// Numbers states that play alike, alike: which of two keys of one letter was taken is left out.
pub(super) struct Numbering {
    /// Every number is below this.
    pub count: usize,
    slots: usize,
    berries: u32,
    /// How many letters have a key or a lever.
    letters: u32,
    /// For each set of turned letters, the same set with the unused letters squeezed out.
    squeezed: [u8; 256],
}

impl Numbering {
    pub fn new(board: &Board) -> Result<Self, Error> {
        let used = board.key_letters | board.lever_letters;
        let (berries, letters) = (u32::from(board.berries), used.count_ones());
        let slots = board.maze().grid().slots();
        let places = (slots as u64).pow(if board.minotaur.is_some() { 2 } else { 1 });
        let count = places.saturating_mul(2_u64.saturating_pow(berries + letters));
        within(Subject::PuzzleSearch, count, Board::MOST_STATES, Unit::States)?;

        // This counts through the subsets of `used`, in rising order.
        let (mut squeezed, mut turned) = ([0; 256], 0_u8);
        for rank in 0..1_u32 << letters {
            squeezed[usize::from(turned)] = rank as u8;
            turned = turned.wrapping_sub(used) & used;
        }
        Ok(Self { count: count as usize, slots, berries, letters, squeezed })
    }

    #[inline]
    pub fn of(&self, state: State) -> usize {
        let eaten = state.taken as usize & ((1 << self.berries) - 1);
        let flags = eaten << self.letters | usize::from(self.squeezed[usize::from(state.turned)]);
        let layer = (state.minotaur.unwrap_or(0) as usize) << (self.berries + self.letters) | flags;
        layer * self.slots + state.cell as usize
    }
}

impl Board {
    /// The most states that a search takes on. A board's are reckoned beforehand, as its cells,
    /// times its cells again with a Minotaur, doubled for each berry and for each letter that has
    /// a key or a lever.
    pub const MOST_STATES: u64 = 1 << 24;
}
