//! How a player's presses reach the game.

pub(crate) mod device;
pub(crate) mod keys;
pub(crate) mod message;
pub(crate) mod walker;
