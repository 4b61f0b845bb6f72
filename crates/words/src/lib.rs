//! All that Hedgerow says. Internal: this crate has no stable API.
//!
//! Each Fluent message in `catalogue/LANGUAGE/AREA.ftl` is a method of [`Words`]. The comment above
//! the English message declares its arguments, in order:
//!
//! ```text
//! # $round (Number), $name (String)
//! round-cleared = { $name } cleared round { $round }
//! ```
//!
//! That is `words.round_cleared(round, name)`, which gives a `String`. A message with no arguments
//! gives a `&'static str`.

mod number;
pub mod site;

pub use number::Number;

include!(concat!(env!("OUT_DIR"), "/words.rs"));

impl Words {
    /// The language of a tag such as `fr`, if the catalogue has it.
    pub fn from_tag(tag: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|words| words.tag() == tag)
    }
}
