//! The states that a search has met, packed, hashed and numbered in order.

use hashbrown::HashTable;
use hashbrown::hash_table::Entry;

use super::board::Board;
use super::cells::FewCells;
use super::state::{Fate, State};

const MOST_WORDS: usize = 4;

/// States that play alike are one entry: which of two keys of one letter was taken is left out.
pub(super) struct Ledger {
    packing: Packing,
    /// The states, `packing.words` to each.
    words: Vec<u64>,
    numbers: HashTable<u32>,
}

impl Ledger {
    pub fn new(board: &Board) -> Self {
        let (packing, room) = (Packing::of(board), 256);
        let words = Vec::with_capacity(room * packing.words);
        Self { packing, words, numbers: HashTable::with_capacity(room) }
    }

    pub fn len(&self) -> usize {
        self.numbers.len()
    }

    /// The state's number, and whether it is new.
    #[inline]
    pub fn enter(&mut self, state: State) -> (u32, bool) {
        let (packed, size) = (self.packing.pack(state), self.packing.words);
        let (key, count, words) = (&packed[..size], self.len() as u32, &self.words);
        let key_of = |&number: &u32| &words[number as usize * size..][..size];
        let is_same = |number: &u32| key_of(number).iter().zip(key).all(|(a, b)| a == b);
        match self.numbers.entry(hash(key), is_same, |number| hash(key_of(number))) {
            Entry::Occupied(known) => (*known.get(), false),
            Entry::Vacant(place) => {
                place.insert(count);
                key.iter().for_each(|&word| push(&mut self.words, word));
                (count, true)
            }
        }
    }

    #[inline]
    pub fn state(&self, number: usize) -> Option<State> {
        let size = self.packing.words;
        Some(self.packing.unpack(self.words.get(number * size..(number + 1) * size)?))
    }
}

/// Grows by a quarter, since doubling could leave half of a search's memory unused.
#[inline]
pub(super) fn push<T>(list: &mut Vec<T>, item: T) {
    if list.len() == list.capacity() {
        list.reserve_exact(list.len() / 4 + 1024);
    }
    list.push(item);
}

#[inline]
fn hash(key: &[u64]) -> u64 {
    let mix = |hash: u64, &word: &u64| {
        let product = (hash ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        (product ^ product >> 32).wrapping_mul(0xd6e8_feb8_6659_fd93)
    };
    let mixed = key.iter().fold(0, mix);
    mixed ^ mixed >> 32
}

/// A stretch of the first word.
#[derive(Clone, Copy)]
struct Field {
    shift: u32,
    mask: u64,
}

/// Gives each part of a state only the bits that this board needs. Most boards take one word.
struct Packing {
    /// The player, the Minotaur, the letters, seeds, shears, a planted shoot, and being home.
    fields: [Field; 7],
    has_minotaur: bool,
    taken_shift: u32,
    taken_mask: u64,
    /// `None` if the altered cells need two words of their own.
    altered_shift: Option<u32>,
    words: usize,
}

impl Packing {
    fn of(board: &Board) -> Self {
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

    #[inline]
    fn pack(&self, state: State) -> [u64; MOST_WORDS] {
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
        let head =
            u128::from(small) | u128::from(state.taken & self.taken_mask) << self.taken_shift;
        let (low, high) = match self.altered_shift {
            Some(shift) => (head | state.altered.0 << shift, 0),
            None => (head, state.altered.0),
        };
        [low as u64, (low >> 64) as u64, high as u64, (high >> 64) as u64]
    }

    #[inline]
    fn unpack(&self, key: &[u64]) -> State {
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
