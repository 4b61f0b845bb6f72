//! All that Hedgerow says. Internal: this crate has no stable API.
//!
//! Each Fluent message in `catalogue/en/AREA.ftl` is a method of [`Words`], and each
//! `catalogue/LANGUAGE.ftl` is a translation. The comment above the English message declares its
//! arguments, in order:
//!
//! ```text
//! # $round (Number), $name (String)
//! round-cleared = { $name } cleared round { $round }
//! ```
//!
//! That is `words.round_cleared(round, name)`, which gives a `String`. A message with no arguments
//! gives a `&'static str`. A method holds no words: it looks them up in its language's table.

mod letters;
mod marks;
mod number;
pub mod site;
mod tables;
mod wording;

pub use letters::in_ascii;
pub use number::Number;
use wording::{Value, worded};

/// A language. English is the default, and stands in for any message that another lacks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Words(u8);

include!(concat!(env!("OUT_DIR"), "/methods.rs"));

impl Words {
    pub const ENGLISH: Self = Self(0);
    pub const TAGS: &[&str] = &tables::TAGS;
    pub const ALL: &[Self] = &{
        let (mut all, mut index) = ([Self::ENGLISH; tables::COUNT], 0);
        while index < all.len() {
            all[index] = Self(index as u8);
            index += 1;
        }
        all
    };

    /// Such as `fr`.
    pub fn tag(self) -> &'static str {
        Self::TAGS[usize::from(self.0)]
    }

    /// Such as `Français`. It is known before the language has been [learnt](Self::learn).
    pub fn name(self) -> &'static str {
        tables::NAMES[usize::from(self.0)]
    }

    /// The language of a tag such as `fr`, if the catalogue has it.
    pub fn from_tag(tag: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|words| words.tag().eq_ignore_ascii_case(tag))
    }

    /// The nearest language to a locale such as `pt_BR.UTF-8` or `de-AT`, if any is near.
    pub fn for_locale(locale: &str) -> Option<Self> {
        let tag = locale.split(['.', '@']).next()?.replace('_', "-");
        Self::from_tag(&tag).or_else(|| Self::from_tag(tag.split('-').next()?))
    }

    /// A number that Rust has written, such as `2.5`, with this language's decimal point.
    pub fn decimal(self, number: &str) -> String {
        number.replace('.', self.language_decimal_point())
    }

    /// For what a library can say only in English. Other languages get the `general` words instead.
    pub fn exactly_or(self, english: impl ToString, general: &str) -> String {
        if self == Self::ENGLISH { english.to_string() } else { general.to_owned() }
    }

    /// Takes in a [table](site::table), and tells whose it was. It refuses one of another edition.
    pub fn learn(table: String) -> Option<Self> {
        tables::learn(table).map(Self)
    }

    /// Only a module of the site has languages that it has yet to [learn](Self::learn).
    pub fn is_known(self) -> bool {
        tables::is_known(self.0)
    }

    /// English, unless this is a module of the site that has learnt only others.
    pub fn first_known() -> Self {
        Self::ALL.iter().copied().find(|words| words.is_known()).unwrap_or_default()
    }
}
