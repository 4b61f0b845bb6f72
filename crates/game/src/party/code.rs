//! What a room is known by.

use std::fmt;

/// With no vowel, a code spells no word.
const LETTERS: &[u8] = b"BCDFGHJKLMNPQRSTVWXZ";
const IN_A_LINK: &str = "room-";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RoomCode([u8; Self::LENGTH]);

impl RoomCode {
    pub const LENGTH: usize = 5;

    pub fn from_seed(mut seed: u64) -> Self {
        Self(std::array::from_fn(|_| {
            let letter = LETTERS[(seed % LETTERS.len() as u64) as usize];
            seed /= LETTERS.len() as u64;
            letter
        }))
    }

    /// Letter case and spaces make no difference.
    pub fn parse(text: &str) -> Option<Self> {
        let letters = text.bytes().filter(|it| *it != b' ').map(|it| it.to_ascii_uppercase());
        let letters: [u8; Self::LENGTH] = Vec::from_iter(letters).try_into().ok()?;
        letters.iter().all(|letter| LETTERS.contains(letter)).then_some(Self(letters))
    }

    /// From what follows the `#` of an address.
    pub fn in_link(link: &str) -> Option<Self> {
        let (start, code) = link.split_at_checked(IN_A_LINK.len())?;
        Self::parse(code).filter(|_| start.eq_ignore_ascii_case(IN_A_LINK))
    }

    pub fn link(self) -> String {
        format!("{IN_A_LINK}{self}")
    }
}

impl fmt::Display for RoomCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|&letter| fmt::Write::write_char(f, letter.into()))
    }
}
