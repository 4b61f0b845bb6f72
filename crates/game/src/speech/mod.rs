//! The game in words, for a player who does not see it: what is said, and what can be typed.

mod chart;
mod commands;
mod compass;
mod menus;
mod narrator;
mod surroundings;
pub(crate) mod travel;
mod typing;

pub(crate) use chart::chart;
pub(crate) use commands::{offer_keys, understand};
pub(crate) use compass::{Compass, way_towards};
pub(crate) use narrator::Narrator;
pub(crate) use surroundings::Surroundings;
