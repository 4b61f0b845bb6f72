//! The journey: forty named levels, and then endless ones. Each level's maze is permanent.

use hedgerow_maze::{Algorithm, Ends, Recipe, Shape};

use crate::daily::{may_be_typical, typical};
use crate::{GARDENS, Garden, Mode, Occasion, Panel, Rival, Rules};

/// The number of named levels.
pub const LEVELS: u32 = 40;

/// A line for each named level: name, code, mode or rival, and tip, set apart by bars.
const TABLE: &str = include_str!("journey.txt");

#[derive(Clone, Debug)]
pub struct Level {
    pub number: u32,
    pub name: &'static str,
    pub tip: &'static str,
    pub garden: &'static Garden,
    code: Option<&'static str>,
    challenge: &'static str,
}

impl Level {
    /// Levels count from 1.
    pub fn new(number: u32) -> Self {
        let index = number.saturating_sub(1) as usize;
        let garden = &GARDENS[index / Panel::MAP_COLUMNS % GARDENS.len()];
        let row = TABLE.lines().filter(|line| !line.starts_with('#')).nth(index);
        match row.map(|row| row.split('|').map(str::trim).collect::<Vec<_>>()).as_deref() {
            Some(&[name, code, challenge, tip]) => {
                Self { number, name, tip, garden, code: Some(code), challenge }
            }
            _ => {
                let challenge =
                    ["easy", "timed", "tremaux", "easy", "blind", "mouse", "oracle"][index % 7];
                Self { number, name: "The Wilds", tip: "", garden, code: None, challenge }
            }
        }
    }

    pub fn recipe(&self) -> Recipe {
        match self.code {
            Some(code) => {
                Recipe::from_code(code).ok().flatten().expect("the table's codes are tested")
            }
            None => self.endless_recipe(),
        }
    }

    pub(crate) fn has_recipe(&self, recipe: &Recipe) -> bool {
        (self.code.is_some() || may_be_typical(recipe, self.number.into()))
            && *recipe == self.recipe()
    }

    pub fn rules(&self) -> Rules {
        let rival = Rival::ALL.into_iter().find(|rival| rival.key() == self.challenge);
        let mode =
            Mode::ALL.into_iter().find(|mode| mode.key() == self.challenge).unwrap_or(Mode::Race);
        Rules {
            mode,
            rival: rival.unwrap_or_default(),
            occasion: Occasion::Level(self.number),
            seconds: None,
        }
    }

    /// Shapes, algorithms and challenges go round in cycles of 5, 4 and 7, so pairings keep changing.
    fn endless_recipe(&self) -> Recipe {
        let index = self.number as usize;
        let (shape, width, height) = [
            (Shape::Circle, 22, 22),
            (Shape::Square, 48, 32),
            (Shape::Hex, 44, 34),
            (Shape::Tiles, 97, 61),
            (Shape::Triangle, 64, 26),
        ][index % 5];
        let algorithm =
            [Algorithm::Backtracker, Algorithm::Wilson, Algorithm::HuntAndKill, Algorithm::Kruskal]
                [index % 4];
        let shrink = |side: u32| if self.challenge == "blind" { side / 2 } else { side };
        let recipe = Recipe::new(shape, shrink(width), shrink(height));
        typical(&recipe.with_algorithm(algorithm).with_ends(Ends::Farthest), self.number.into())
    }
}
