//! What a class or a name makes of a tile, an object or a layer.

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    Wall,
    Start,
    Goal,
    /// By its kind's name.
    Thing(&'static str),
}

const THINGS: [&str; 10] =
    ["gate", "key", "lever", "ice", "berry", "seed", "shears", "shoot", "bush", "minotaur"];

impl Role {
    pub fn named(word: &str) -> Option<Self> {
        match &*word.trim().to_ascii_lowercase() {
            "wall" | "walls" => Some(Self::Wall),
            "start" | "spawn" => Some(Self::Start),
            "goal" | "exit" => Some(Self::Goal),
            word => THINGS.into_iter().find(|&kind| kind == word).map(Self::Thing),
        }
    }
}
