//! Letters or numbers that are met in order along the way.

use std::collections::BTreeSet;

use unicode_segmentation::UnicodeSegmentation;

use super::forks::{Dice, Forks};
use crate::book::blackboard::Label;

/// A shorter word is spelt again.
const FEWEST_LETTERS: usize = 8;
/// Counting goes at least to the end of a table, and on if the way is long.
const COUNTS: (usize, usize) = (12, 20);
/// A wrong letter is one of those that stand this near to the right one.
const NEAR: usize = 3;
/// Letters that beginners take for each other.
const MUDDLES: [&str; 10] =
    ["bdpq", "mnu", "aeiou", "cks", "fvt", "gj", "AEIOU", "MNW", "BDPR", "CGKS"];

pub(super) enum Sequence {
    Letters(Vec<String>),
    Multiples { step: u32, count: usize },
}

/// A letter keeps its accents. Spaces and stops are not spelt.
pub(super) fn letters(text: &str) -> Vec<&str> {
    text.graphemes(true).filter(|it| it.starts_with(char::is_alphanumeric)).collect()
}

impl Sequence {
    /// Also how many times the text is spelt, for there to be a letter after each fork.
    pub fn spelling(text: &str, forks: &Forks) -> Option<(Self, usize)> {
        let letters = Some(letters(text)).filter(|it| !it.is_empty())?;
        let times = forks.places.len().max(FEWEST_LETTERS).div_ceil(letters.len());
        Some((Self::Letters(letters.repeat(times).into_iter().map(String::from).collect()), times))
    }

    pub fn counting(step: u32, forks: &Forks) -> Self {
        let count = (forks.room() / 2).clamp(COUNTS.0, COUNTS.1).max(forks.places.len());
        Self::Multiples { step, count }
    }

    /// None if the way is too short for them, or has too few forks to be worth following.
    pub fn labels(&self, forks: &Forks, dice: &mut Dice) -> Option<Vec<Label>> {
        let places = self.places(forks).filter(|_| forks.places.len() > 1)?;
        let label = |cell, text| Label { cell, text, is_question: false };
        let right =
            places.iter().enumerate().map(|(index, &it)| label(forks.way[it], self.item(index)));
        let mut labels = Vec::from_iter(right);
        // Wrong ways are labelled as thickly as the right one, or they would give themselves away.
        let spacing = forks.room().div_ceil(self.len());
        for fork in forks.departures() {
            let due = places.range(..=fork).count();
            // From the label past the fork, a step back must not find the one after it.
            let right = [due, due + 1].map(|index| self.item(index).to_lowercase());
            for stray in forks.strays(fork).into_iter().filter(|it| it.depth % spacing == 0) {
                let mut choices = self.decoys(due + stray.depth / spacing);
                choices.retain(|it| !right.contains(&it.to_lowercase()));
                // A name of two letters has no third to offer.
                if choices.is_empty() {
                    choices.extend([due, due + 1].map(|index| self.item(index).repeat(2)));
                }
                labels.extend(dice.draw(&mut choices).map(|text| label(stray.cell, text)));
            }
        }
        Some(labels)
    }

    /// One just past each fork, and the rest wherever there is the longest gap.
    fn places(&self, forks: &Forks) -> Option<BTreeSet<usize>> {
        let goal = forks.room() + 1;
        let mut places = BTreeSet::from_iter(forks.places.iter().map(|fork| fork + 1));
        places.extend([0, goal]);
        while places.len() < self.len() + 2 {
            let gaps = places.iter().zip(places.iter().skip(1)).filter(|(a, b)| *b - *a > 1);
            let (before, after) = gaps.max_by_key(|(a, b)| *b - *a)?;
            places.insert(before.midpoint(*after));
        }
        places.retain(|&place| place != 0 && place != goal);
        Some(places)
    }

    fn len(&self) -> usize {
        match self {
            Self::Letters(letters) => letters.len(),
            Self::Multiples { count, .. } => *count,
        }
    }

    fn item(&self, index: usize) -> String {
        match self {
            Self::Letters(letters) => letters[index % letters.len()].clone(),
            Self::Multiples { step, .. } => (u64::from(*step) * (index as u64 + 1)).to_string(),
        }
    }

    /// What a child might take for this item.
    fn decoys(&self, index: usize) -> Vec<String> {
        let right = self.item(index);
        let mut decoys: Vec<String> = match self {
            Self::Letters(letters) => {
                let near =
                    (0..=2 * NEAR).map(|it| self.item(index + it + NEAR * (letters.len() - 1)));
                let muddles =
                    MUDDLES.iter().filter(|it| it.contains(&right)).flat_map(|it| it.chars());
                near.chain(muddles.map(String::from)).collect()
            }
            Self::Multiples { step, count } => {
                let (step, index) = (i64::from(*step), (index % (count + 1)) as i64);
                // Round numbers are mistaken for round numbers.
                let unit = [50, 5].into_iter().find(|it| step % (2 * it) == 0).unwrap_or(1);
                let near = [-3, -2, -1, 1, 2, 3].map(|miss| step * (index + 1) + unit * miss);
                near.into_iter().filter(|&it| it > 0).map(|it| it.to_string()).collect()
            }
        };
        decoys.retain(|it| *it != right);
        decoys
    }
}
