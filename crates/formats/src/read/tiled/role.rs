//! What a class or a name makes of a tile, an object or a layer.

use hedgerow_maze::puzzle::Kind;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    Wall,
    Start,
    Goal,
    /// By its kind's name.
    Thing(&'static str),
}

impl Role {
    pub fn named(word: &str) -> Option<Self> {
        match &*word.trim().to_ascii_lowercase() {
            "wall" | "walls" => Some(Self::Wall),
            "start" | "spawn" => Some(Self::Start),
            "goal" | "exit" => Some(Self::Goal),
            word => Kind::names().into_iter().find(|&kind| kind == word).map(Self::Thing),
        }
    }
}
