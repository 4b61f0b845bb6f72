//! The ways in which figures of one kind differ.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Coat {
    Hazel,
    /// The second player's.
    Grey,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fox {
    Red,
    Silver,
    Sandy,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Light {
    Lit,
    Dark,
    /// Shuttered and padlocked.
    Shut,
}
