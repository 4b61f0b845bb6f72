//! The tools of an expedition.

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
pub(crate) type Kit = [u8; Gear::ALL.len()];

impl Gear {
    /// Seeds choose from these by their place, so the order must never change.
    pub const ALL: [Self; 5] = [Self::Shears, Self::Flare, Self::Thread, Self::Rod, Self::Oil];

    /// How far a flare is seen, in cells, and how many moves a rod shows.
    pub(crate) const FLARE_REACH: f64 = 7.0;
    pub(crate) const ROD_MOVES: usize = 40;
    /// Without this price, a cut would nearly always be the best pick.
    pub(crate) const OIL_FOR_A_CUT: u32 = 18;

    /// The uses that one pick gives, or the oil.
    pub(crate) fn amount(self) -> u8 {
        [1, 3, 3, 3, 8][self as usize]
    }

    pub fn name(self) -> &'static str {
        ["Shears", "Flare", "Thread", "Rod", "Oil"][self as usize]
    }

    /// On its key or button.
    pub(crate) fn label(self) -> &'static str {
        ["shears", "flare", "thread", "rod", "oil"][self as usize]
    }

    pub(crate) fn summary(self) -> String {
        match self {
            Self::Shears => format!("Cut through one hedge, for {} oil.", Self::OIL_FOR_A_CUT),
            Self::Flare => "Three times, maps all round you, over the hedges.".to_owned(),
            Self::Thread => "Three times, leads back to the last fork for no oil.".to_owned(),
            Self::Rod => {
                format!("Three times, marks the next {} steps of the right way.", Self::ROD_MOVES)
            }
            Self::Oil => format!("{} more steps in the lantern.", self.amount()),
        }
    }

    /// Three have the key of what they are like: the map, undo and a hint.
    pub fn action(self) -> Option<Action> {
        [Some(Action::Cut), Some(Action::Overview), Some(Action::Undo), Some(Action::Hint), None]
            [self as usize]
    }
}
