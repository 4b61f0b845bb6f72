//! The terminal game, played through the real binary in a pseudo-terminal.
#![cfg(unix)]

mod adventure;
mod arguments;
mod danger;
mod games;
mod inside;
mod keyboards;
mod off_the_plane;
mod process;
#[path = "../pty/mod.rs"]
mod pty;
mod puzzles;
mod saves;
mod screen;
