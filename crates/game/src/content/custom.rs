//! The Custom screen's choices, and the maze that they come to.

use std::collections::BTreeMap;

use hedgerow_maze::puzzle::{Mix, Order};
use hedgerow_maze::{Algorithm, Ends, Outline, Recipe, Shape};
use hedgerow_words::Words;

use crate::content::puzzles::{self, HARDEST};
use crate::content::room::Room;
use crate::ring::turned;
use crate::rules::course::LARGEST_CUBE;
use crate::rules::terms::{Mode, Rival, Terms};
use crate::words::capitalised;

/// The most letters that a maze can spell.
pub(crate) const LONGEST_WORD: usize = 12;
const BRIDGES: [u8; 4] = [0, 20, 50, 100];
const LOOPS: [u8; 6] = [0, 3, 10, 25, 50, 100];
/// Percentages of the size that fits the screen, or that suits the outline.
const SCALES: [u32; 7] = [50, 75, 100, 150, 200, 300, 500];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Mode,
    Shape,
    Size,
    Algorithm,
    Loops,
    Bridges,
    Ends,
    Outline,
    Puzzle,
    Difficulty,
}

#[derive(Clone, Debug)]
pub(crate) struct Custom {
    pub seed: u64,
    /// If not empty, it is the outline.
    pub word: String,
    pub terms: Terms,
    /// A puzzle's, here and in the menu of puzzles.
    pub difficulty: u8,
    mix: Option<Mix>,
    shape: Shape,
    scale: u32,
    algorithm: Algorithm,
    loops: u8,
    bridges: u8,
    ends: Ends,
    symbol: Option<&'static str>,
}

impl Custom {
    /// Puzzle comes first in either list, so that the highlight stays on it.
    pub fn fields(&self) -> &'static [Field] {
        use Field::*;
        match self.mix {
            None => match self.shape {
                hedgerow_maze::Shape::Square => {
                    &[Puzzle, Mode, Shape, Bridges, Size, Algorithm, Loops, Ends, Outline]
                }
                hedgerow_maze::Shape::Cube => &[Puzzle, Mode, Shape, Size, Algorithm, Loops, Ends],
                _ => &[Puzzle, Mode, Shape, Size, Algorithm, Loops, Ends, Outline],
            },
            Some(_) => &[Puzzle, Difficulty, Shape],
        }
    }

    /// Whether the maze can spell a word.
    pub fn takes_a_word(&self) -> bool {
        self.fields().contains(&Field::Outline)
    }

    /// What to ask for, if a puzzle is wanted.
    pub fn order(&self) -> Option<Order> {
        let order = Order::new(self.mix?).with_difficulty(self.difficulty);
        Some(order.with_shape(self.shape()).with_seed(self.seed))
    }

    /// The chosen shape, unless the chosen puzzle cannot be played on it.
    fn shape(&self) -> Shape {
        if self.mix.is_none_or(|mix| mix.suits(self.shape)) { self.shape } else { Shape::Square }
    }

    pub fn new(seed: u64) -> Self {
        Self {
            seed,
            word: String::new(),
            terms: Terms::default(),
            difficulty: 2,
            mix: None,
            shape: Shape::Hex,
            scale: 100,
            algorithm: Algorithm::Backtracker,
            loops: 0,
            bridges: 0,
            ends: Ends::Corners,
            symbol: None,
        }
    }

    /// The choices by name, as the save holds them.
    pub fn stored(&self) -> BTreeMap<String, String> {
        let choices = [
            ("seed", self.seed.to_string()),
            ("word", self.word.clone()),
            ("mode", self.terms.to_string()),
            ("difficulty", self.difficulty.to_string()),
            ("puzzle", self.mix.map(|mix| mix.to_string()).unwrap_or_default()),
            ("shape", self.shape.to_string()),
            ("scale", self.scale.to_string()),
            ("algorithm", self.algorithm.to_string()),
            ("loops", self.loops.to_string()),
            ("bridges", self.bridges.to_string()),
            ("ends", self.ends.to_string()),
            ("outline", self.symbol.unwrap_or_default().to_owned()),
        ];
        choices.into_iter().map(|(name, value)| (name.to_owned(), value)).collect()
    }

    /// Takes each of the [stored](Self::stored) choices that is on offer.
    pub fn recalling(self, stored: &BTreeMap<String, String>) -> Self {
        let text = |name: &str| stored.get(name).map(String::as_str);
        Self {
            seed: text("seed").and_then(|seed| seed.parse().ok()).unwrap_or(self.seed),
            word: text("word").map_or(self.word, spelling),
            terms: named(modes(), text("mode")).unwrap_or(self.terms),
            difficulty: named(1..=HARDEST, text("difficulty")).unwrap_or(self.difficulty),
            mix: named(Mix::OFFERED, text("puzzle")).copied(),
            shape: *named(Shape::ALL, text("shape")).unwrap_or(&self.shape),
            scale: named(SCALES, text("scale")).unwrap_or(self.scale),
            algorithm: *named(Algorithm::ALL, text("algorithm")).unwrap_or(&self.algorithm),
            loops: named(LOOPS, text("loops")).unwrap_or(self.loops),
            bridges: named(BRIDGES, text("bridges")).unwrap_or(self.bridges),
            ends: *named(Ends::ALL, text("ends")).unwrap_or(&self.ends),
            symbol: named(Outline::NAMES, text("outline")).copied(),
        }
    }

    pub fn recipe(&self, room: Room) -> Result<Recipe, hedgerow_maze::Error> {
        let outline = match (self.word.trim(), self.symbol) {
            _ if self.shape == Shape::Cube => None,
            ("", None) => None,
            ("", Some(symbol)) => Some(Outline::named(symbol)?),
            (word, _) => Some(Outline::text(word)?),
        };
        // An outline's natural size suits paper, and is a long game on a screen.
        let ((width, height), percent) = match &outline {
            Some(outline) => (outline.natural_size(self.shape), self.scale * 2 / 3),
            None => (room.fit(self.shape), self.scale),
        };
        let scaled = |side: u32| {
            let most = if self.shape == Shape::Cube { LARGEST_CUBE } else { 400 };
            (side * percent / 100).clamp(if self.shape == Shape::Tiles { 5 } else { 2 }, most)
        };
        let mut recipe = Recipe::new(self.shape, scaled(width), scaled(height));
        recipe.outline = outline;
        Ok(recipe
            .with_algorithm(self.algorithm())
            .with_loops(self.loops)
            .with_bridges(if self.shape == Shape::Square { self.bridges } else { 0 })
            .with_ends(self.ends)
            .with_seed(self.seed))
    }

    pub fn adjust(&mut self, field: Field, forwards: bool) {
        match field {
            Field::Mode => self.terms = turned(&modes(), self.terms, forwards),
            Field::Puzzle => {
                let all: Vec<_> =
                    [None].into_iter().chain(Mix::OFFERED.iter().copied().map(Some)).collect();
                self.mix = turned(&all, self.mix, forwards);
            }
            Field::Difficulty => {
                self.difficulty = turned(&Vec::from_iter(1..=HARDEST), self.difficulty, forwards)
            }
            Field::Shape => {
                let suits = |shape: &Shape| self.mix.is_none_or(|mix| mix.suits(*shape));
                let suited: Vec<Shape> = Shape::ALL.iter().copied().filter(suits).collect();
                self.shape = turned(&suited, self.shape(), forwards);
            }
            Field::Size => self.scale = turned(&SCALES, self.scale, forwards),
            Field::Algorithm => {
                let suited: Vec<Algorithm> =
                    Algorithm::ALL.iter().copied().filter(|&it| self.suits(it)).collect();
                self.algorithm = turned(&suited, self.algorithm(), forwards);
            }
            Field::Loops => self.loops = turned(&LOOPS, self.loops, forwards),
            Field::Bridges => self.bridges = turned(&BRIDGES, self.bridges, forwards),
            Field::Ends => self.ends = turned(Ends::ALL, self.ends, forwards),
            Field::Outline => {
                let all: Vec<_> =
                    [None].into_iter().chain(Outline::NAMES.iter().copied().map(Some)).collect();
                self.symbol = turned(&all, self.symbol, forwards);
                self.word.clear();
            }
        }
    }

    /// A field's label, value and hint.
    pub fn describe(
        &self,
        field: Field,
        room: Room,
        words: Words,
    ) -> (&'static str, String, String) {
        let (label, value, hint) = match field {
            Field::Mode => {
                let (mode, hint) = match self.terms.rival {
                    Some(rival) => (words.custom_race(rival.name(words)), rival.summary(words)),
                    None => (self.terms.title(words), self.terms.mode().summary(words)),
                };
                (words.custom_mode(), mode, hint)
            }
            Field::Puzzle => {
                let (puzzle, hint) = match self.mix {
                    Some(it) => (puzzles::name(it, words), puzzles::rule(it, words)),
                    None => (words.custom_no_puzzle().to_owned(), words.custom_no_puzzle_hint()),
                };
                (words.custom_puzzle(), capitalised(&puzzle), hint)
            }
            Field::Difficulty => (
                words.custom_difficulty(),
                self.difficulty.to_string(),
                words.custom_difficulty_hint(),
            ),
            Field::Shape => {
                let shape = capitalised(&words.shape_name(self.shape().name()));
                (words.custom_shape(), shape, words.custom_shape_hint())
            }
            Field::Size => {
                let size = self.recipe(room).map_or("-".to_owned(), |it| size_of(&it, words));
                (words.custom_size(), size, words.custom_size_hint())
            }
            Field::Algorithm => {
                let name = self.algorithm().name();
                let value = capitalised(&words.algorithm_name(name));
                return (words.custom_algorithm(), value, words.algorithm_summary(name));
            }
            Field::Loops => {
                (words.custom_loops(), words.custom_percent(self.loops), words.custom_loops_hint())
            }
            Field::Bridges => {
                let percent = words.custom_percent(self.bridges);
                (words.custom_bridges(), percent, words.custom_bridges_hint())
            }
            Field::Ends => {
                let ends = capitalised(&words.custom_ends_name(self.ends.name()));
                (words.custom_ends(), ends, words.custom_ends_hint())
            }
            Field::Outline => {
                let outline = match self.symbol {
                    _ if !self.word.is_empty() => words.custom_word().to_owned(),
                    Some(symbol) => capitalised(&words.custom_outline_name(symbol)),
                    None => words.custom_no_outline().to_owned(),
                };
                (words.custom_outline(), outline, words.custom_outline_hint())
            }
        };
        (label, value, hint.to_owned())
    }

    /// The chosen algorithm, unless it cannot carve the chosen shape.
    fn algorithm(&self) -> Algorithm {
        if self.suits(self.algorithm) { self.algorithm } else { Algorithm::Backtracker }
    }

    fn suits(&self, algorithm: Algorithm) -> bool {
        algorithm.suits(self.shape, self.symbol.is_some() || !self.word.trim().is_empty())
    }
}

pub(crate) fn size_of(recipe: &Recipe, words: Words) -> String {
    match recipe.shape {
        Shape::Circle => words.custom_rings(recipe.width),
        Shape::Cube => words.custom_edge(recipe.width),
        _ => format!("{}x{}", recipe.width, recipe.height),
    }
}

/// What is typed, as a maze spells it. One letter too many is kept, to be told of.
pub(crate) fn spelling(typed: &str) -> String {
    let printable = typed.chars().filter(|letter| !letter.is_control());
    printable.flat_map(char::to_uppercase).take(LONGEST_WORD + 1).collect()
}

fn modes() -> Vec<Terms> {
    let alone = [Mode::Easy, Mode::Blind, Mode::Timed].map(Terms::from);
    alone.into_iter().chain(Rival::ALL.map(Terms::race)).collect()
}

fn named<T: ToString>(choices: impl IntoIterator<Item = T>, name: Option<&str>) -> Option<T> {
    choices.into_iter().find(|choice| Some(choice.to_string().as_str()) == name)
}
