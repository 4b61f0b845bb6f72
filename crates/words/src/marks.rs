//! The form of a language's table, which the build writes. `crates/web/static/language.js` reads it too.
//!
//! A table is its heading, and then each message in the order of the ids, with [`NEXT`] before each.
//! A message is text with these marks in it. An argument is named by one digit, counted from 0.

pub const NEXT: char = '\x1e';
/// Then the argument.
pub const ARGUMENT: char = '\x01';
/// Then the argument, and branches: a condition, [`THEN`], a message and [`END`]. The first whose
/// condition holds is said. The last has an empty one, which always holds.
pub const CHOICE: char = '\x02';
pub const THEN: char = '\x03';
pub const END: char = '\x04';
