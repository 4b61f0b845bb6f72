//! Every screen of the game, in a window with no terminal behind it.

mod languages;
mod random;
mod room;
mod tour;
