//! Mazes that a program wrote down as data: arrays in source code, JSON, tables of numbers, and a
//! hex digit a cell.

mod arrays;
pub(super) mod cause;
mod cell_list;
mod cell_walls;
mod frame;
mod hex;
mod json;
mod json_cells;
mod matrix;

pub(super) use arrays::read as read_arrays;
pub(super) use cell_list::read as read_cell_list;
pub(super) use frame::read as read_frame;
pub(super) use hex::read as read_hex;
pub(super) use json::read as read_json;
