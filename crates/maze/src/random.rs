//! Random draws. Every line here is part of what a code means, so none may change.

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

/// Separate streams, so that adding loops or moving the ends leaves the carving as it was.
#[derive(Clone, Copy)]
pub(crate) enum Stream {
    Carving = 0,
    Loops = 1,
    Ends = 2,
    /// Draws that are no part of any code: model players, solvers and searches for a seed.
    Other = 3,
    Bridges = 4,
}

pub(crate) struct Random(Xoshiro256PlusPlus);

/// Every count of sides from 1 to 6 divides this.
const LOTS: usize = 60;

/// For each set of sides, its members repeated in turn, so that one look-up picks among them.
const SIDE_BY_LOT: [[u8; 64]; 64] = {
    let mut table = [[0; 64]; 64];
    let mut sides = 1;
    while sides < 64 {
        let (mut lot, mut side) = (0, 0);
        while lot < LOTS {
            if sides >> side & 1 == 1 {
                table[sides][lot] = side;
                lot += 1;
            }
            side = (side + 1) % 6;
        }
        sides += 1;
    }
    table
};

impl Random {
    pub fn new(seed: u64, stream: Stream) -> Self {
        let mut generator = Xoshiro256PlusPlus::seed_from_u64(seed);
        for _ in 0..stream as u8 {
            generator.jump();
        }
        Self(generator)
    }

    #[inline]
    pub fn word(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number from 0 to `bound - 1`. The bias is below one part in 2^32.
    #[inline]
    pub fn below(&mut self, bound: u32) -> u32 {
        ((u128::from(self.word()) * u128::from(bound)) >> 64) as u32
    }

    #[inline]
    pub fn index(&mut self, len: usize) -> usize {
        self.below(len as u32) as usize
    }

    #[inline]
    pub fn percent(&mut self, chance: u8) -> bool {
        self.below(100) < u32::from(chance)
    }

    #[inline]
    pub fn digits(&mut self) -> Digits {
        Digits(self.word())
    }

    /// One of the set bits of `sides`.
    #[inline]
    pub fn side(&mut self, sides: u8) -> usize {
        usize::from(SIDE_BY_LOT[usize::from(sides) % 64][self.index(LOTS) % 64])
    }
}

/// Several small draws from one word. They are as fair as [`Random::below`] while the product of
/// their bounds stays within 2^32.
#[derive(Default)]
pub(crate) struct Digits(u64);

impl Digits {
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        let product = u128::from(self.0) * bound as u128;
        self.0 = product as u64;
        (product >> 64) as usize
    }
}
