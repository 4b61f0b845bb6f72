//! A checked message, with every reference replaced by what it refers to.

pub const ENGLISH: &str = "en";

pub struct Catalogue {
    /// English is first.
    pub tags: Vec<String>,
    pub messages: Vec<Message>,
}

pub struct Message {
    pub id: String,
    pub arguments: Vec<Argument>,
    /// By language tag. English is first.
    pub wordings: Vec<(String, Vec<Piece>)>,
}

#[derive(Clone)]
pub struct Argument {
    pub name: String,
    pub kind: Kind,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Number,
    String,
}

pub enum Piece {
    Text(String),
    Argument(Argument),
    /// The first branch whose condition holds. A condition reads the same in Rust and JavaScript.
    Choice {
        branches: Vec<(String, Vec<Piece>)>,
        otherwise: Vec<Piece>,
    },
}

impl Argument {
    /// The prefix keeps it clear of both languages' keywords.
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
