//! Bits as text: Crockford's base 32, with a checksum.

use crate::CodeError;
use crate::bits::Bits;

const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const CHECK_SYMBOLS: usize = 3;

/// How many characters the text may have.
#[derive(Clone, Copy)]
pub(super) struct Longest(usize);

impl Longest {
    pub const CODE: Self = Self(64 << 10);
    pub const PARCEL: Self = Self(8 << 20);

    pub fn bits(self) -> usize {
        5 * (self.0 - CHECK_SYMBOLS)
    }
}

/// CRC-15/CAN from a nonzero start. It catches every mistake within three neighbouring symbols.
fn checksum(bits: &[bool]) -> u64 {
    bits.iter().fold(0x4847, |crc, &bit| {
        let feedback = if (crc >> 14 == 1) == bit { 0 } else { 0x4599 };
        (crc << 1 & 0x7fff) ^ feedback
    })
}

#[derive(Default)]
pub(super) struct Writer(Vec<bool>);

impl Writer {
    pub fn flag(&mut self, bit: bool) {
        self.0.push(bit);
    }

    /// The lowest `count` bits of `value`, highest first.
    pub fn fixed(&mut self, value: u64, count: u32) {
        self.0.extend((0..count).rev().map(|bit| value >> bit & 1 == 1));
    }

    /// An exponential Golomb number: values below 2^`order` take `order + 1` bits, and any fits.
    pub fn number(&mut self, value: u32, order: u32) {
        let shifted = u64::from(value) + (1 << order);
        self.fixed(0, shifted.ilog2() - order);
        self.fixed(shifted, shifted.ilog2() + 1);
    }

    /// Bits that run to the end of the code, lowest first, so that the padding adds nothing.
    pub fn rest(&mut self, words: &[u64], count: usize) {
        self.0.extend((0..count).map(|bit| words[bit / 64] >> (bit % 64) & 1 == 1));
    }

    /// Bits with their length before them. One too long to count is refused by `finish`.
    pub fn section(&mut self, section: Self) {
        self.number(section.0.len() as u32, 6);
        self.0.extend(section.0);
    }

    pub fn finish(mut self, longest: Longest) -> Result<String, CodeError> {
        if self.0.len() > longest.bits() {
            return Err(CodeError::TooLong);
        }
        self.0.resize(self.0.len().next_multiple_of(5), false);
        self.fixed(checksum(&self.0), 15);
        Ok(self.0.chunks(5).map(|symbol| char::from(ALPHABET[value_of(symbol) as usize])).collect())
    }
}

fn value_of(bits: &[bool]) -> u64 {
    bits.iter().fold(0, |value, &bit| value << 1 | u64::from(bit))
}

pub(super) struct Reader(std::vec::IntoIter<bool>);

impl Reader {
    /// Takes either letter case, O for 0, I or L for 1, and hyphens or spaces anywhere.
    pub fn new(code: &str, longest: Longest) -> Result<Self, CodeError> {
        if code.len() > longest.0 {
            return Err(CodeError::TooLong);
        }
        let mut symbols = Writer::default();
        for typed in code.chars().filter(|&typed| typed != '-' && !typed.is_whitespace()) {
            let meant = match typed.to_ascii_uppercase() {
                'O' => '0',
                'I' | 'L' => '1',
                other => other,
            };
            let value = ALPHABET.iter().position(|&symbol| char::from(symbol) == meant);
            symbols.fixed(value.ok_or(CodeError::Character(typed))? as u64, 5);
        }
        let mut bits = symbols.0;
        let check = bits.split_off(bits.len().saturating_sub(5 * CHECK_SYMBOLS));
        if bits.is_empty() || checksum(&bits) != value_of(&check) {
            return Err(CodeError::Checksum);
        }
        Ok(Self(bits.into_iter()))
    }

    pub fn flag(&mut self) -> Result<bool, CodeError> {
        self.0.next().ok_or(CodeError::Malformed)
    }

    pub fn fixed(&mut self, count: u32) -> Result<u64, CodeError> {
        (0..count).try_fold(0, |value, _| Ok(value << 1 | u64::from(self.flag()?)))
    }

    pub fn number(&mut self, order: u32) -> Result<u32, CodeError> {
        let mut count = order;
        while !self.flag()? {
            count += 1;
            if count > 32 {
                return Err(CodeError::Malformed);
            }
        }
        let value = (1 << count) + self.fixed(count)? - (1 << order);
        value.try_into().map_err(|_| CodeError::Malformed)
    }

    pub fn section(&mut self) -> Result<Self, CodeError> {
        let length = self.number(6)? as usize;
        if length > self.0.len() {
            return Err(CodeError::Malformed);
        }
        Ok(Self(self.0.by_ref().take(length).collect::<Vec<_>>().into_iter()))
    }

    pub fn is_empty(&self) -> bool {
        self.0.len() == 0
    }

    /// Whether all that is left is the zeros that fill the last symbol.
    pub fn is_padding(&self) -> bool {
        self.0.len() < 5 && !self.0.as_slice().contains(&true)
    }

    pub fn rest(self) -> Vec<u64> {
        let mut bits = Bits::new(self.0.len());
        self.0.enumerate().for_each(|(index, bit)| bits.set_if(index, bit));
        bits.words
    }
}
