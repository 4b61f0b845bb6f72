//! From Fluent files to Rust and JavaScript.

mod catalogue;
mod message;
mod plurals;
mod resolver;
mod rust;
mod script;

pub use catalogue::{compile, read};
pub use rust::methods;
pub use script::site_table;
