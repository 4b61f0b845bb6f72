//! What changes in a game, and what changes it.

use super::thing::Letter;
use crate::Cell;

/// All that can change on a [`Board`](super::Board). It means nothing on any other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct State {
    pub(super) cell: Cell,
    pub(super) minotaur: Option<Cell>,
    /// A bit for each berry, and then each key, that has been taken.
    pub(super) taken: u64,
    /// A bit for each letter whose key is held, or whose levers were pulled an odd number of times.
    pub(super) turned: u8,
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

    /// In the same place, with what another player on the board has taken and turned.
    pub fn with_finds_of(self, other: Self) -> Self {
        Self { taken: other.taken, turned: other.turned, ..self }
    }
}

/// What a player can do in one turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Move {
    /// Enter this neighbouring cell. Ice may carry the player farther.
    To(Cell),
    /// Stay put. It enters no cell, so it pulls no lever.
    Wait,
}

/// What came of a [`Move`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// The state afterwards.
    pub state: State,
    /// The cells that the player entered, in order: none for a wait, and several for a slide.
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
    /// The Minotaur stepped onto this cell.
    MinotaurStepped(Cell),
    /// The player and the Minotaur share a cell.
    Caught,
    /// The player entered a goal, with no berry left.
    Home,
}
