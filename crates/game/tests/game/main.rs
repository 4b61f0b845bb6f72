//! The game through `App`. It is one program, since each would take as long to build as all do to run.

mod adventure;
mod bots;
mod by_ear;
mod chase;
mod common;
mod compatibility;
mod daily_puzzle;
mod daily_results;
mod expedition;
mod fairness;
mod front_door;
mod games;
mod help;
mod inside;
mod journey;
mod off_the_plane;
mod own_gardens;
mod puzzles;
mod released;
mod results;
mod saves;
mod two_players;
mod two_windows;
mod unfinished;
mod walking;
mod workbench;
