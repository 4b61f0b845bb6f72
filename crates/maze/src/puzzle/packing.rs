//! A state in as few bits as its board allows.

use super::board::Board;
use super::cells::FewCells;
use super::state::{Fate, State};

pub(super) const MOST_WORDS: usize = 4;

/// A stretch of the first word.
#[derive(Clone, Copy)]
struct Field {
    shift: u32,
    mask: u64,
}

/// Gives each part of a state only the bits that this board needs. Most boards take one word.
pub(super) struct Packing {
    /// The player, the Minotaur, the letters, seeds, shears, a planted shoot, and being home.
    fields: [Field; 7],
    has_minotaur: bool,
    taken_shift: u32,
    taken_mask: u64,
    /// `None` if the altered cells need two words of their own.
    altered_shift: Option<u32>,
    pub words: usize,
}

impl Packing {
    pub fn of(board: &Board) -> Self {
        let bits = |most: u64| u64::BITS - most.leading_zeros();
        let cell = bits(board.maze().grid().slots() as u64 - 1);
        let widths = [
            cell,
            board.minotaur.map_or(0, |_| cell),
            bits((board.key_letters | board.lever_letters).into()),
            bits(board.seeds.into()),
            bits(board.shears.into()),
            u32::from(board.seeds > 0),
            1,
        ];
        let mut used = 0;
        let fields = widths.map(|width| {
            used += width;
            Field { shift: used - width, mask: (1 << width) - 1 }
        });
        let head = used + board.telling_bits;
        let whole = head + u32::from(board.seeds + board.shears) * board.cell_width;
        Self {
            fields,
            has_minotaur: board.minotaur.is_some(),
            taken_shift: used,
            taken_mask: !u64::MAX.unbounded_shl(board.telling_bits),
            altered_shift: (whole < u128::BITS).then_some(head),
            words: if whole < u128::BITS { whole.div_ceil(64) as usize } else { MOST_WORDS },
        }
    }

    #[inline(always)]
    pub fn pack(&self, state: State) -> [u64; MOST_WORDS] {
        let values: [u64; 7] = [
            state.cell.into(),
            state.minotaur.unwrap_or(0).into(),
            state.turned.into(),
            state.seeds.into(),
            state.shears.into(),
            state.has_planted.into(),
            state.is_home().into(),
        ];
        let placed = self.fields.iter().zip(values);
        let small =
            placed.fold(0, |word, (field, value)| word | (value & field.mask) << field.shift);
        if let (1, Some(shift)) = (self.words, self.altered_shift) {
            let taken = (state.taken & self.taken_mask).unbounded_shl(self.taken_shift);
            return [small | taken | (state.altered.0 as u64).unbounded_shl(shift), 0, 0, 0];
        }
        let head =
            u128::from(small) | u128::from(state.taken & self.taken_mask) << self.taken_shift;
        let (low, high) = match self.altered_shift {
            Some(shift) => (head | state.altered.0 << shift, 0),
            None => (head, state.altered.0),
        };
        [low as u64, (low >> 64) as u64, high as u64, (high >> 64) as u64]
    }

    #[inline(always)]
    pub fn unpack(&self, key: &[u64]) -> State {
        let word = |index: usize| u128::from(key.get(index).copied().unwrap_or(0));
        let (low, high) = (word(0) | word(1) << 64, word(2) | word(3) << 64);
        let [cell, minotaur, turned, seeds, shears, has_planted, is_home] =
            self.fields.map(|field| low as u64 >> field.shift & field.mask);
        State {
            cell: cell as u32,
            minotaur: self.has_minotaur.then_some(minotaur as u32),
            taken: (low >> self.taken_shift) as u64 & self.taken_mask,
            altered: FewCells(self.altered_shift.map_or(high, |shift| low >> shift)),
            turned: turned as u8,
            seeds: seeds as u8,
            shears: shears as u8,
            has_planted: has_planted == 1,
            fate: if is_home == 1 { Fate::Home } else { Fate::Playing },
        }
    }
}
