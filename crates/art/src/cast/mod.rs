//! The creatures.

pub(crate) mod dormouse;
pub(crate) mod fox;
pub(crate) mod minotaur;
pub(crate) mod rivals;
