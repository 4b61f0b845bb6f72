//! The Custom screen's choices, and the maze that they come to.

use hedgerow_maze::puzzle::{Genre, Order};
use hedgerow_maze::{Algorithm, Ends, Outline, Recipe, Shape};
use hedgerow_words::Words;

use crate::content::puzzles::{self, HARDEST};
use crate::content::room::Room;
use crate::rules::terms::{Mode, Rival, Terms};
use crate::words::capitalised;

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
    genre: Option<Genre>,
    shape: Shape,
    scale: u32,
    algorithm: Algorithm,
    loops: u8,
    ends: Ends,
    symbol: Option<&'static str>,
}

impl Custom {
    /// Puzzle comes first in either list, so that the highlight stays on it.
    pub fn fields(&self) -> &'static [Field] {
        use Field::*;
        match self.genre {
            None => &[Puzzle, Mode, Shape, Size, Algorithm, Loops, Ends, Outline],
            Some(_) => &[Puzzle, Difficulty, Shape],
        }
    }

    /// What to ask for, if a puzzle is wanted.
    pub fn order(&self) -> Option<Order> {
        let order = Order::new(self.genre?).with_difficulty(self.difficulty);
        Some(order.with_shape(self.shape()).with_seed(self.seed))
    }

    /// The chosen shape, unless the chosen puzzle cannot be played on it.
    fn shape(&self) -> Shape {
        if self.genre.is_none_or(|genre| genre.suits(self.shape)) {
            self.shape
        } else {
            Shape::Square
        }
    }

    pub fn new(seed: u64) -> Self {
        Self {
            seed,
            word: String::new(),
            terms: Terms::default(),
            difficulty: 2,
            genre: None,
            shape: Shape::Hex,
            scale: 100,
            algorithm: Algorithm::Backtracker,
            loops: 0,
            ends: Ends::Corners,
            symbol: None,
        }
    }

    pub fn recipe(&self, room: Room) -> Result<Recipe, hedgerow_maze::Error> {
        let outline = match (self.word.trim(), self.symbol) {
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
            (side * percent / 100).clamp(if self.shape == Shape::Tiles { 5 } else { 2 }, 400)
        };
        let mut recipe = Recipe::new(self.shape, scaled(width), scaled(height));
        recipe.outline = outline;
        Ok(recipe
            .with_algorithm(self.algorithm())
            .with_loops(self.loops)
            .with_ends(self.ends)
            .with_seed(self.seed))
    }

    pub fn adjust(&mut self, field: Field, forwards: bool) {
        match field {
            Field::Mode => {
                let races = Rival::ALL.map(Terms::race);
                let all =
                    [&[Mode::Easy, Mode::Blind, Mode::Timed].map(Terms::from)[..], &races].concat();
                self.terms = turned(&all, self.terms, forwards);
            }
            Field::Puzzle => {
                let all: Vec<_> =
                    [None].into_iter().chain(Genre::ALL.iter().copied().map(Some)).collect();
                self.genre = turned(&all, self.genre, forwards);
            }
            Field::Difficulty => {
                self.difficulty = turned(&Vec::from_iter(1..=HARDEST), self.difficulty, forwards)
            }
            Field::Shape => {
                let suits = |shape: &Shape| self.genre.is_none_or(|genre| genre.suits(*shape));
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
    ) -> (&'static str, String, &'static str) {
        match field {
            Field::Mode => match self.terms.rival {
                Some(rival) => ("Mode", format!("Race {}", rival.name()), rival.summary()),
                None => ("Mode", self.terms.title(), self.terms.mode().summary()),
            },
            Field::Puzzle => match self.genre {
                Some(genre) => {
                    ("Puzzle", capitalised(genre.name()), puzzles::rule(self.genre, words))
                }
                None => ("Puzzle", "None".to_owned(), "Keys, levers, ice or the Minotaur."),
            },
            Field::Difficulty => (
                "Difficulty",
                self.difficulty.to_string(),
                "1 teaches the rule, and 10 takes an evening.",
            ),
            Field::Shape => ("Shape", capitalised(self.shape().name()), "The kind of cell."),
            Field::Size => {
                let size =
                    self.recipe(room).map_or_else(|_| "-".to_owned(), |recipe| size_of(&recipe));
                ("Size", size, "A maze larger than the screen scrolls.")
            }
            Field::Algorithm => {
                ("Algorithm", capitalised(self.algorithm().name()), self.algorithm().summary())
            }
            Field::Loops => {
                ("Loops", format!("{}%", self.loops), "Walls torn down, to give more than one way.")
            }
            Field::Ends => {
                ("Ends", capitalised(self.ends.name()), "Where the start and the exit lie.")
            }
            Field::Outline => {
                let name =
                    if self.word.is_empty() { self.symbol.unwrap_or("none") } else { "word" };
                ("Outline", capitalised(name), "The shape of the maze's edge.")
            }
        }
    }

    /// The chosen algorithm, unless it cannot carve the chosen shape.
    fn algorithm(&self) -> Algorithm {
        if self.suits(self.algorithm) { self.algorithm } else { Algorithm::Backtracker }
    }

    fn suits(&self, algorithm: Algorithm) -> bool {
        algorithm.suits(self.shape, self.symbol.is_some() || !self.word.trim().is_empty())
    }
}

pub(crate) fn size_of(recipe: &Recipe) -> String {
    match recipe.shape {
        Shape::Circle => format!("{} rings", recipe.width),
        _ => format!("{}x{}", recipe.width, recipe.height),
    }
}

/// The choice after `current`, or before it, going round at the ends.
fn turned<T: Copy + PartialEq>(choices: &[T], current: T, forwards: bool) -> T {
    let index = choices.iter().position(|&choice| choice == current).unwrap_or(0);
    choices[(index + if forwards { 1 } else { choices.len() - 1 }) % choices.len()]
}
