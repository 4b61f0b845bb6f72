//! Keys, and what they mean.

mod action;
mod bindings;
mod key;

pub use action::Action;
pub(crate) use bindings::{BINDABLE, Binding, Bindings, label_of};
pub use key::{Key, Press};
