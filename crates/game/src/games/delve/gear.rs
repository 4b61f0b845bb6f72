//! The tools of an expedition.

use hedgerow_words::Words;

use crate::input::keys::Action;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gear {
    Shears,
    Flare,
    Thread,
    Rod,
    /// It goes into the lantern at once.
    Oil,
}

/// The uses that are left of each [`Gear`].
pub(super) type Kit = [u8; Gear::ALL.len()];

impl Gear {
    /// Seeds choose from these by their place, so the order must never change.
    pub const ALL: [Self; 5] = [Self::Shears, Self::Flare, Self::Thread, Self::Rod, Self::Oil];

    /// How far a flare is seen, in cells, and how many moves a rod shows.
    pub(super) const FLARE_REACH: f64 = 7.0;
    pub(super) const ROD_MOVES: usize = 40;
    /// Without this price, a cut would nearly always be the best pick.
    pub(super) const OIL_FOR_A_CUT: u32 = 18;

    /// The uses that one pick gives, or the oil.
    pub(super) fn amount(self) -> u8 {
        [1, 3, 3, 3, 8][self as usize]
    }

    pub fn name(self, words: Words) -> &'static str {
        match self {
            Self::Shears => words.delve_shears(),
            Self::Flare => words.delve_flare(),
            Self::Thread => words.delve_thread(),
            Self::Rod => words.delve_rod(),
            Self::Oil => words.delve_oil(),
        }
    }

    /// On its key or button, and in a sentence.
    pub(super) fn label(self, words: Words) -> &'static str {
        match self {
            Self::Shears => words.delve_key_shears(),
            Self::Flare => words.delve_key_flare(),
            Self::Thread => words.delve_key_thread(),
            Self::Rod => words.delve_key_rod(),
            Self::Oil => words.delve_key_oil(),
        }
    }

    pub(super) fn summary(self, words: Words) -> String {
        match self {
            Self::Shears => words.delve_shears_summary(Self::OIL_FOR_A_CUT),
            Self::Flare => words.delve_flare_summary().to_owned(),
            Self::Thread => words.delve_thread_summary().to_owned(),
            Self::Rod => words.delve_rod_summary(Self::ROD_MOVES),
            Self::Oil => words.delve_oil_summary(self.amount()),
        }
    }

    /// Three have the key of what they are like: the map, undo and a hint.
    pub fn action(self) -> Option<Action> {
        [Some(Action::Cut), Some(Action::Overview), Some(Action::Undo), Some(Action::Hint), None]
            [self as usize]
    }
}
