//! A file for each screen. Each owns its state, and asks for other screens only by a [`Go`].

mod about;
mod beginnings;
mod commentary;
mod custom;
mod daily;
mod defeat;
mod editor;
mod facts;
mod go;
mod hints;
mod input;
mod journey;
mod keys;
mod leaving;
mod menu;
mod modes;
mod offer;
mod page;
mod paused;
mod playing;
mod problem;
mod puzzles;
mod review;
mod router;
mod settings;
mod share;
mod solution;
mod stack;
mod title;
mod unfinished;
mod victory;
mod watch;

pub(crate) use go::{Go, Shared};
pub(crate) use input::{act, command};
pub(crate) use router::{first_stack, go};
pub(crate) use stack::Stack;
