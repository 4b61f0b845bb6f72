//! What a bot has drawn on the maze.

use std::collections::{BTreeMap, BTreeSet};

use crate::arena::{Arena, Spot};
use crate::command::Mark;

/// mms has room for this many in a cell.
const MOST_LETTERS: usize = 10;

#[derive(Clone, Debug, Default)]
pub struct Marks {
    walls: BTreeSet<Spot>,
    colours: BTreeMap<Spot, char>,
    texts: BTreeMap<Spot, String>,
}

impl Marks {
    pub fn apply(&mut self, mark: Mark, arena: &Arena) {
        match mark {
            Mark::Wall { cell, .. } | Mark::Colour { cell, .. } | Mark::Text { cell, .. }
                if arena.cell(cell).is_none() => {}
            Mark::Wall { cell, side, is_set: true } => drop(self.walls.insert(cell.ahead(side, 1))),
            Mark::Wall { cell, side, .. } => drop(self.walls.remove(&cell.ahead(side, 1))),
            Mark::Colour { cell, letter: Some(letter) } => drop(self.colours.insert(cell, letter)),
            Mark::Colour { cell, .. } => drop(self.colours.remove(&cell)),
            Mark::Text { cell, text } => {
                let shown = |letter: char| if matches!(letter, ' '..='~') { letter } else { '?' };
                self.texts
                    .insert(cell, text.trim().chars().take(MOST_LETTERS).map(shown).collect());
            }
            Mark::NoColours => self.colours.clear(),
            Mark::NoTexts => self.texts.clear(),
            Mark::Nowhere => {}
        }
    }

    /// Whether the bot says that there is a wall on this edge.
    pub fn has_wall(&self, edge: Spot) -> bool {
        self.walls.contains(&edge)
    }

    /// The letter of a cell's colour.
    pub fn colour(&self, cell: Spot) -> Option<char> {
        self.colours.get(&cell).copied()
    }

    /// A cell's text, which is printable ASCII.
    pub fn text(&self, cell: Spot) -> &str {
        self.texts.get(&cell).map_or("", String::as_str)
    }
}
