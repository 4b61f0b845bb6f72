//! A checked message, with every reference replaced by what it refers to.

pub const ENGLISH: &str = "en";

pub struct Catalogue {
    /// English is first.
    pub tags: Vec<String>,
    pub messages: Vec<Message>,
    /// What the translations lack, have too many of, or have wrong. None of it stops the build.
    #[allow(dead_code, reason = "only the tests list them")]
    pub gaps: Vec<String>,
}

pub struct Message {
    pub id: String,
    pub arguments: Vec<Argument>,
    /// In the order of the tags. English stands in for any that is missing.
    pub wordings: Vec<Vec<Piece>>,
}

pub struct Argument {
    pub name: String,
    pub kind: Kind,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Number,
    String,
}

/// An argument is known by its place among the message's.
#[derive(Clone)]
pub enum Piece {
    Text(String),
    Argument(usize),
    Choice { argument: usize, branches: Vec<Branch> },
}

#[derive(Clone)]
pub struct Branch {
    /// The text that the argument must be, or the rule that it must meet.
    pub condition: String,
    pub is_default: bool,
    pub pieces: Vec<Piece>,
}

impl Message {
    /// A book's language is chosen apart from its maker's.
    pub fn is_for_books(&self) -> bool {
        self.id.starts_with("book-") || self.id == "errand"
    }
}

impl Argument {
    /// The prefix keeps it clear of keywords.
    pub fn variable(&self) -> String {
        format!("the_{}", self.name.replace('-', "_"))
    }
}

/// The whole text of a wording that has no arguments.
pub fn fixed_text(pieces: &[Piece]) -> &str {
    match pieces {
        [Piece::Text(text)] => text,
        _ => "",
    }
}
