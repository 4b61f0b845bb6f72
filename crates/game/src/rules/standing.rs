//! What a game must remember besides its log.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Standing {
    /// The rounds, races or floors that are behind the player.
    pub rounds: u32,
    /// By names that are the game's own, such as a par or a score.
    figures: BTreeMap<String, u32>,
}

impl Standing {
    pub fn after(rounds: u32) -> Self {
        Self { rounds, figures: BTreeMap::new() }
    }

    pub fn with(mut self, name: &str, figure: u32) -> Self {
        self.figures.insert(name.to_owned(), figure);
        self
    }

    pub fn figure(&self, name: &str) -> Option<u32> {
        self.figures.get(name).copied()
    }
}
