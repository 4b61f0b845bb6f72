//! A bit set that can also be read and written a word at a time.

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Bits {
    pub words: Vec<u64>,
}

impl Bits {
    pub fn new(len: usize) -> Self {
        Self { words: vec![0; len.div_ceil(64)] }
    }

    /// With all `len` bits set.
    pub fn full(len: usize) -> Self {
        let mut bits = Self::new(len);
        bits.invert(len);
        bits
    }

    #[inline]
    pub fn get(&self, index: usize) -> bool {
        self.words[index / 64] >> (index % 64) & 1 == 1
    }

    #[inline]
    pub fn set(&mut self, index: usize) {
        self.set_if(index, true);
    }

    /// Sets the bit without a branch, for loops where `wanted` cannot be predicted.
    #[inline]
    pub fn set_if(&mut self, index: usize, wanted: bool) {
        self.words[index / 64] |= u64::from(wanted) << (index % 64);
    }

    #[inline]
    pub fn clear(&mut self, index: usize) {
        self.words[index / 64] &= !(1 << (index % 64));
    }

    /// Sets the bit, and tells whether it was clear.
    #[inline]
    pub fn insert(&mut self, index: usize) -> bool {
        let was_set = self.get(index);
        self.set(index);
        !was_set
    }

    /// The 64 bits from `index` on. Those past the end are zero.
    #[inline]
    pub fn word_at(&self, index: usize) -> u64 {
        let word = |at: usize| u128::from(self.words.get(at).copied().unwrap_or(0));
        ((word(index / 64) | word(index / 64 + 1) << 64) >> (index % 64)) as u64
    }

    /// Sets the bits of `word`, from `index` on.
    #[inline]
    pub fn set_word_at(&mut self, index: usize, word: u64) {
        let shifted = u128::from(word) << (index % 64);
        self.words[index / 64] |= shifted as u64;
        if let Some(next) = self.words.get_mut(index / 64 + 1) {
            *next |= (shifted >> 64) as u64;
        }
    }

    /// The first set bit at or after `index`.
    #[inline]
    pub fn next_set(&self, index: usize) -> Option<usize> {
        let mut at = index / 64;
        let mut word = self.words.get(at)? & u64::MAX << (index % 64);
        while word == 0 {
            at += 1;
            word = *self.words.get(at)?;
        }
        Some(at * 64 + word.trailing_zeros() as usize)
    }

    /// The set bits, lowest first.
    pub fn members(&self) -> impl Iterator<Item = usize> {
        self.words
            .iter()
            .enumerate()
            .flat_map(|(at, &word)| ones(word).map(move |bit| 64 * at + bit))
    }

    /// Sets the bits that are set in a set of the same length.
    pub fn add(&mut self, other: &Self) {
        self.words.iter_mut().zip(&other.words).for_each(|(word, other)| *word |= other);
    }

    /// Flips all of a set of `len` bits.
    pub fn invert(&mut self, len: usize) {
        for (index, word) in self.words.iter_mut().enumerate() {
            *word ^= low_bits(len - 64 * index);
        }
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.words[..])
    }

    pub fn count(&self) -> usize {
        self.words.iter().map(|word| word.count_ones() as usize).sum()
    }
}

/// A word with its lowest `count` bits set, for `count` from 1 up.
#[inline]
pub(crate) fn low_bits(count: usize) -> u64 {
    u64::MAX >> 64_usize.saturating_sub(count)
}

/// The positions of the set bits of `word`, lowest first.
#[inline]
pub(crate) fn ones(word: impl Into<u64>) -> impl Iterator<Item = usize> {
    let mut word = word.into();
    std::iter::from_fn(move || {
        let position = (word != 0).then(|| word.trailing_zeros() as usize)?;
        word &= word - 1;
        Some(position)
    })
}
