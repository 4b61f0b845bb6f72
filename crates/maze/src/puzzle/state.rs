//! What changes in a game, and what changes it.

use super::cells::FewCells;
use super::thing::Letter;
use crate::Cell;

/// All that can change on a [`Board`](super::Board). It means nothing on any other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct State {
    pub(super) cell: Cell,
    pub(super) minotaur: Option<Cell>,
    /// A bit for each berry, seed, pair of shears and key that has been taken, and for each of the
    /// board's own shoots that has grown.
    pub(super) taken: u64,
    /// Where a bush has been cut, or grown from a seed. The one undoes the other.
    pub(super) altered: FewCells,
    /// A bit for each letter whose key is held, or whose levers were pulled an odd number of times.
    pub(super) turned: u8,
    pub(super) seeds: u8,
    pub(super) shears: u8,
    /// Whether the player stands on a shoot of their own planting.
    pub(super) has_planted: bool,
    pub(super) fate: Fate,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Fate {
    Playing,
    Home,
    Caught,
}

impl State {
    /// Where the player is.
    pub fn cell(self) -> Cell {
        self.cell
    }

    /// Where the Minotaur is, if the board has one.
    pub fn minotaur(self) -> Option<Cell> {
        self.minotaur
    }

    /// How many seeds the player holds.
    pub fn seeds(self) -> u32 {
        self.seeds.into()
    }

    /// How many pairs of shears the player holds.
    pub fn shears(self) -> u32 {
        self.shears.into()
    }

    /// Whether the player has won. No move follows.
    pub fn is_home(self) -> bool {
        self.fate == Fate::Home
    }

    /// Whether the Minotaur has won. No move follows.
    pub fn is_caught(self) -> bool {
        self.fate == Fate::Caught
    }

    /// Whether the key of this letter is held, or its levers have been pulled an odd number of
    /// times.
    pub fn is_turned(self, letter: Letter) -> bool {
        self.turned & letter.bit() != 0
    }

    #[inline]
    pub(super) fn has_taken(self, bit: u8) -> bool {
        self.taken >> bit & 1 == 1
    }

    /// In the same place, with what another player on the board has taken and turned.
    pub fn with_finds_of(self, other: Self) -> Self {
        Self { taken: other.taken, turned: other.turned, ..self }
    }
}

/// What a player can do in one turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Move {
    /// Enter this neighbouring cell. Ice may carry the player farther. If a bush stands there, cut
    /// it and stay put.
    To(Cell),
    /// Stay put. It enters no cell, so it pulls no lever.
    Wait,
    /// Spend a seed, and make the player's cell a shoot. Not on a goal, a gate, a lever or a shoot.
    Plant,
}

/// What came of a [`Move`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// The state afterwards.
    pub state: State,
    /// The cells that the player entered, in order: several for a slide, and none for waiting,
    /// planting or cutting.
    pub crossed: Vec<Cell>,
    /// What else happened, in order.
    pub effects: Vec<Effect>,
}

/// Something that a move made happen, to show and to sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Effect {
    /// A key was taken, and the gates of its letter are open.
    KeyTaken(Letter),
    /// A lever was pulled.
    GatesSwapped(Letter),
    /// The berry on this cell was taken.
    BerryTaken(Cell),
    /// The seed on this cell was taken.
    SeedTaken(Cell),
    /// The shears on this cell were taken.
    ShearsTaken(Cell),
    /// A seed became a shoot on this cell.
    Planted(Cell),
    /// The shoot on this cell became a bush.
    Grew(Cell),
    /// The bush on this cell was cut.
    Cut(Cell),
    /// The Minotaur stepped onto this cell.
    MinotaurStepped(Cell),
    /// The player and the Minotaur share a cell.
    Caught,
    /// The player entered a goal, with no berry left.
    Home,
}
