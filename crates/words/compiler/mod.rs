//! From Fluent files to methods and tables.

mod catalogue;
#[path = "../src/marks.rs"]
mod marks;
mod message;
mod plurals;
mod resolver;
mod rust;
mod table;

pub use catalogue::{compile, read};
pub use rust::outputs;
