//! The states that a search has met, packed, hashed and numbered in order.
//!
//! A large search waits on memory. A general hash table reads two places for each state, and cannot
//! be asked to fetch ahead, so this one is our own.

use std::hint::black_box;

use super::board::Board;
use super::packing::{MOST_WORDS, Packing};
use super::state::State;

/// A slot holds a state's number plus one, under some bits of its hash. An empty one is 0.
const NUMBER: u32 = (1 << 25) - 1;
const FIRST_SLOTS: usize = 1024;

/// States that play alike are one entry: which of two keys of one letter was taken is left out.
pub(super) struct Ledger {
    packing: Packing,
    /// The states, `packing.words` to each.
    words: Vec<u64>,
    /// Probed in turn. Their number is a power of two.
    slots: Vec<u32>,
    len: usize,
}

/// A state that is ready to be entered.
#[derive(Clone, Copy)]
pub(super) struct Packed {
    words: [u64; MOST_WORDS],
    hash: u64,
}

impl Ledger {
    pub fn new(board: &Board) -> Self {
        Self { packing: Packing::of(board), words: Vec::new(), slots: vec![0; FIRST_SLOTS], len: 0 }
    }

    pub fn len(&self) -> usize {
        self.len
    }

    #[inline(always)]
    pub fn pack(&self, state: State) -> Packed {
        let words = self.packing.pack(state);
        Packed { words, hash: hash(&words[..self.packing.words]) }
    }

    /// Reads the slots that these will need, so that the waits for memory overlap.
    #[inline]
    pub fn fetch<'a>(&self, soon: impl Iterator<Item = &'a Packed>) {
        black_box(soon.fold(0, |sum, packed| sum ^ self.slots[self.first_slot(packed.hash)]));
    }

    /// The state's number, and whether it is new.
    #[inline(always)]
    pub fn enter(&mut self, packed: &Packed) -> (u32, bool) {
        let (size, mut place) = (self.packing.words, self.first_slot(packed.hash));
        let key = &packed.words[..size];
        while let slot @ 1.. = self.slots[place] {
            let number = (slot & NUMBER) - 1;
            let known = || self.words[number as usize * size..].iter();
            if slot & !NUMBER == tag(packed.hash) && known().zip(key).all(|(a, b)| a == b) {
                return (number, false);
            }
            place = (place + 1) & (self.slots.len() - 1);
        }
        self.len += 1;
        self.slots[place] = tag(packed.hash) | self.len as u32;
        key.iter().for_each(|&word| push(&mut self.words, word));
        if 8 * self.len > 5 * self.slots.len() {
            self.grow();
        }
        (self.len as u32 - 1, true)
    }

    #[inline(always)]
    pub fn state(&self, number: usize) -> State {
        let size = self.packing.words;
        self.packing.unpack(&self.words[number * size..][..size])
    }

    #[inline]
    fn first_slot(&self, hash: u64) -> usize {
        (hash >> 32) as usize & (self.slots.len() - 1)
    }

    /// The slots follow from the states, so the old ones go before the new are made.
    #[cold]
    fn grow(&mut self) {
        let old = std::mem::take(&mut self.slots).len();
        self.slots = vec![0; old * if old < 1 << 14 { 4 } else { 2 }];
        for (count, key) in (1..).zip(self.words.chunks_exact(self.packing.words)) {
            let hash = hash(key);
            let mut place = self.first_slot(hash);
            while self.slots[place] != 0 {
                place = (place + 1) & (self.slots.len() - 1);
            }
            self.slots[place] = tag(hash) | count;
        }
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
fn tag(hash: u64) -> u32 {
    hash as u32 & !NUMBER
}

#[inline(always)]
fn hash(key: &[u64]) -> u64 {
    key.iter().fold(0, |hash: u64, &word| {
        let product = (hash ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        (product ^ product >> 32).wrapping_mul(0xd6e8_feb8_6659_fd93)
    })
}
