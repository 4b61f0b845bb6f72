//! Exit statuses.

pub const BAD_INPUT: u8 = 2;
pub const NO_WAY: u8 = 1;
