//! The screens of a room. The room says which is due, and `flow` puts it up.

mod aside;
mod cast;
pub(super) mod flow;
mod guests;
mod guiding;
mod joining;
mod lifelines;
mod lobby;
mod parted;
mod podium;
mod racing;
mod rounds;
mod spectating;
mod standings;
