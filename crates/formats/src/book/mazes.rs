//! What is asked of a book's mazes.

use std::fmt::Display;
use std::str::FromStr;

use hedgerow_maze::puzzle::Genre;
use hedgerow_maze::{Outline, Preferences, Recipe, Shape};
use serde::Deserialize;
use serde::de::{Deserializer, Error};

use super::lessons::Topic;

/// The mazes that an [`Edition`](super::Edition) makes. In each list, the items take turns.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Mazes {
    /// How many, unless the book has pupils, who get one each.
    pub count: usize,
    /// Picks one book from all that the other fields allow.
    pub seed: u64,
    /// The ratings of the first maze and the last. Without them, whatever suits the page, or for
    /// pupils one rating for all.
    pub difficulty: Option<(f64, f64)>,
    /// What there is to do in them.
    pub activities: Vec<Activity>,
    /// With none, plain mazes of no set size or outline take four, and all others are of squares.
    #[serde(deserialize_with = "each_by_name")]
    pub shapes: Vec<Shape>,
    /// They take turns with the shapes, until each has met each. A puzzle has none.
    pub outlines: Vec<Silhouette>,
    /// Whether each maze is walked from its goal to its start.
    pub swap_ends: bool,
    /// The mazes to exchange for others once the book is made, counted from 0. The rest stay.
    pub shuffles: Vec<usize>,
    /// How they are carved. A puzzle takes only the size.
    #[serde(skip)]
    pub preferences: Preferences,
}

/// What there is to do in a maze.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Activity {
    /// Find the way.
    Plain,
    /// Find it among keys, ice or other things.
    Puzzle(#[serde(deserialize_with = "by_name")] Genre),
    /// Follow letters, numbers or the answers to sums.
    Lesson(Topic),
}

/// What gives a maze its outline.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Silhouette {
    /// In JSON, a built-in outline's name, or the code of any maze that has the outline.
    Picture(#[serde(deserialize_with = "outline")] Outline),
    /// A word in any script, in which `{name}` stands for each pupil's.
    Word(String),
}

impl Default for Mazes {
    fn default() -> Self {
        Self {
            count: 20,
            seed: 0,
            difficulty: None,
            activities: vec![Activity::Plain],
            shapes: Vec::new(),
            outlines: Vec::new(),
            swap_ends: false,
            shuffles: Vec::new(),
            preferences: Preferences::default(),
        }
    }
}

impl Mazes {
    pub(super) fn shapes_for(&self, activity: &Activity) -> Vec<Shape> {
        let Preferences { size, algorithm, .. } = self.preferences;
        let mut shapes = self.shapes.clone();
        if shapes.is_empty() {
            shapes.push(Shape::Square);
            if *activity == Activity::Plain && self.outlines.is_empty() && size.is_none() {
                let suits = |&shape: &Shape| algorithm.unwrap_or_default().suits(shape, false);
                shapes
                    .extend([Shape::Circle, Shape::Hex, Shape::Triangle].into_iter().filter(suits));
            }
        }
        shapes
    }
}

fn by_name<'de, D: Deserializer<'de>, T: FromStr<Err: Display>>(from: D) -> Result<T, D::Error> {
    String::deserialize(from)?.parse().map_err(Error::custom)
}

fn each_by_name<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<Shape>, D::Error> {
    Vec::<String>::deserialize(from)?.iter().map(|it| it.parse().map_err(Error::custom)).collect()
}

fn outline<'de, D: Deserializer<'de>>(from: D) -> Result<Outline, D::Error> {
    let text = String::deserialize(from)?;
    let coded = || Recipe::from_code(&text).ok()??.outline;
    Outline::named(&text).or_else(|unknown| coded().ok_or_else(|| Error::custom(unknown)))
}
