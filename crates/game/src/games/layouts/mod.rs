//! How a maze is laid out for foxes, for two players or for an expedition. Links and saves hold
//! only what it follows from, so all of this is integer arithmetic that must never change.

mod duel;
mod floor;
mod orchard;

pub(crate) use duel::{duel, second_start};
pub(crate) use floor::{Danger, Prospect, draw};
pub(crate) use orchard::{orchard, spread};
