//! The foxes that a chase is played against.

use std::fmt;

use hedgerow_words::Words;

/// How a fox hunts. Runs replay against these, so none may ever change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Breed {
    /// Takes the shortest way to the player.
    Follower,
    /// Heads for the player's next fork.
    Ambusher,
    /// Circles the berries, and springs at whoever comes near.
    Guard,
}

impl Breed {
    pub const ALL: [Self; 3] = [Self::Follower, Self::Ambusher, Self::Guard];

    pub fn name(self, words: Words) -> &'static str {
        match self {
            Self::Follower => words.chase_follower(),
            Self::Ambusher => words.chase_ambusher(),
            Self::Guard => words.chase_guard(),
        }
    }
}

/// As text, `chase-80-111-3`: the pace, a digit for each breed, and the lives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pack {
    /// As a percentage of the player's.
    pub pace: u8,
    /// How many there are of each [`Breed`].
    pub counts: [u8; 3],
    /// How often they must catch the player.
    pub lives: u8,
}

impl Pack {
    /// The first round's, which is written as plain `chase`.
    pub(crate) const FIRST: Self = Self { pace: 80, counts: [1, 1, 1], lives: 3 };

    /// Rounds count from 1. Each is faster, and every third adds a fox.
    pub(crate) fn of_round(round: u32, lives: u8) -> Self {
        let later = round.saturating_sub(1).min(12) as u8;
        let added = |from: u8| 1 + u8::from(later >= from);
        Self { pace: 80 + later.min(10) * 3 / 2, counts: [added(5), added(8), added(2)], lives }
    }

    /// Each breed in turn, so that the first foxes to wake differ.
    pub(crate) fn breeds(self) -> impl Iterator<Item = Breed> {
        let of_rank =
            move |rank| Breed::ALL.into_iter().filter(move |&it| self.counts[it as usize] > rank);
        (0..9).flat_map(of_rank)
    }

    /// Reads what follows `chase-`.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let [pace, counts, lives] = *text.split('-').collect::<Vec<_>>() else { return None };
        let digits: Option<Vec<u8>> =
            counts.chars().map(|it| Some(it.to_digit(10)? as u8)).collect();
        let pack = Self {
            pace: pace.parse().ok().filter(|pace| (10..=150).contains(pace))?,
            counts: digits?.try_into().ok()?,
            lives: lives.parse().ok().filter(|lives| (1..=9).contains(lives))?,
        };
        pack.breeds().next().map(|_| pack)
    }
}

impl fmt::Display for Pack {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { pace, counts: [followers, ambushers, guards], lives } = *self;
        match *self == Self::FIRST {
            true => f.write_str("chase"),
            false => write!(f, "chase-{pace}-{followers}{ambushers}{guards}-{lives}"),
        }
    }
}
