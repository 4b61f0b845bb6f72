//! Mazes that a program wrote down as data: arrays in source code, JSON, and a hex digit a cell.

mod arrays;
mod cell_walls;
mod ends;
mod hex;
mod json;
mod matrix;

pub(super) use arrays::read as read_arrays;
pub(super) use hex::read as read_hex;
pub(super) use json::read as read_json;
