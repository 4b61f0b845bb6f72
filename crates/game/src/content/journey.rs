//! The journey: forty named levels, and then endless ones. Each level's maze is permanent.

use hedgerow_maze::{Algorithm, Ends, Recipe, Shape};
use hedgerow_words::Words;

use crate::content::daily::{is_typical, series_of, typical};
use crate::content::garden::{GARDENS, Garden, LEVELS_A_GARDEN};
use crate::rules::occasion::{Occasion, Rules};
use crate::rules::terms::{Mode, Rival, Sight, Terms};
use crate::words::sense;

/// The number of named levels.
pub const LEVELS: u32 = 40;

/// A line for each named level: number, code and terms, set apart by bars.
const TABLE: &str = include_str!("journey.txt");

#[derive(Clone, Debug)]
pub struct Level {
    pub number: u32,
    pub garden: &'static Garden,
    code: Option<&'static str>,
    terms: Terms,
}

impl Level {
    /// Levels count from 1.
    pub fn new(number: u32) -> Self {
        let index = number.saturating_sub(1) as usize;
        match TABLE.lines().filter(|line| !line.starts_with('#')).nth(index) {
            Some(row) => Self::named(number, row).expect("every row of the table is tested"),
            None => Self::endless(number),
        }
    }

    /// The level whose maze this is.
    pub(crate) fn of(recipe: &Recipe) -> Option<Self> {
        let named = (1..=LEVELS).map(Self::new).find(|level| level.recipe() == *recipe);
        named.or_else(|| {
            let level = Self::endless(series_of(recipe).filter(|&number| number > LEVELS)?);
            is_typical(recipe, &level.unseeded()).then_some(level)
        })
    }

    pub fn name(&self, words: Words) -> String {
        words.level_name(self.number)
    }

    /// Many have none, and then it is empty.
    pub fn tip(&self, words: Words, is_spoken: bool) -> String {
        words.level_tip(self.number, sense(is_spoken))
    }

    pub fn recipe(&self) -> Recipe {
        match self.code {
            Some(code) => {
                Recipe::from_code(code).ok().flatten().expect("the table's codes are tested")
            }
            None => typical(&self.unseeded(), self.number.into()),
        }
    }

    pub fn rules(&self) -> Rules {
        Rules { terms: self.terms, occasion: Occasion::Level(self.number) }
    }

    fn named(number: u32, row: &'static str) -> Option<Self> {
        let columns: Vec<&str> = row.split('|').map(str::trim).collect();
        let &[_, code, terms] = columns.as_slice() else { return None };
        Some(Self { code: Some(code), terms: terms.parse().ok()?, ..Self::endless(number) })
    }

    /// Shapes, algorithms and terms go round in cycles of 5, 4 and 7, so pairings keep changing.
    fn endless(number: u32) -> Self {
        let index = number.saturating_sub(1) as usize;
        let cycle = [
            Mode::Easy.into(),
            Mode::Timed.into(),
            Terms::race(Rival::Tremaux),
            Mode::Easy.into(),
            Mode::Blind.into(),
            Terms::race(Rival::Mouse),
            Terms::race(Rival::Oracle),
        ];
        let garden = &GARDENS[index / LEVELS_A_GARDEN % GARDENS.len()];
        Self { number, garden, code: None, terms: cycle[index % 7] }
    }

    fn unseeded(&self) -> Recipe {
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
        let shrink = |side: u32| if self.terms.sight == Sight::Torch { side / 2 } else { side };
        let recipe = Recipe::new(shape, shrink(width), shrink(height));
        recipe.with_algorithm(algorithm).with_ends(Ends::Farthest)
    }
}

/// What a game is called.
pub(crate) fn title(rules: Rules, words: Words) -> String {
    match rules.occasion {
        Occasion::Level(number) => words.level_title(number, &words.level_name(number)),
        Occasion::Daily(date) | Occasion::OtherDay(date) => {
            words.daily_maze_title(&date.worded(words))
        }
        Occasion::Stage(number) => {
            words.stage_title(number, &super::adventure::name_of(number, words))
        }
        Occasion::DailyPuzzle(date) => words.daily_puzzle_title(&date.worded(words)),
        Occasion::Free => rules.terms.title(words),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_row_with_mistyped_terms_is_no_level() {
        let row = |text| Level::named(1, text).map(|level| level.terms);
        assert_eq!(row("1 | GHM83GWYMETHP2CV | blind"), Some(Mode::Blind.into()));
        assert_eq!(row("1 | GHM83GWYMETHP2CV | blnid"), None);
        assert_eq!(row("1 | GHM83GWYMETHP2CV | race-owl"), None);
    }
}
