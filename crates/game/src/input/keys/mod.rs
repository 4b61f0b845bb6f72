//! Keys, and what they mean.

mod action;
mod bindings;
mod key;
mod tool;

pub use action::Action;
pub(crate) use bindings::{BINDABLE, Binding, Bindings, label_of};
pub use key::{Key, Press};
pub use tool::Tool;
