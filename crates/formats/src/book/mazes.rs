//! What is asked of a book's mazes.

use std::fmt::Display;
use std::str::FromStr;

use hedgerow_maze::puzzle::Mix;
use hedgerow_maze::{Outline, Preferences, Recipe, Shape};
use serde::Deserialize;
use serde::de::{Deserializer, Error};

use super::lessons::Topic;
use super::pictures::Artwork;
use crate::{ReadError, Tracing};

/// The mazes that an [`Edition`](super::Edition) makes. In each list, the items take turns.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Mazes {
    /// How many, unless the book has pupils, who get one each. A longer book has all the mazes of a
    /// shorter one.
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
    /// They take turns with the shapes, until each has met each. Among puzzles, or plain
    /// mazes and lessons, they have a turn of their own.
    #[serde(skip)]
    pub outlines: Vec<Silhouette>,
    /// Whether each maze is walked from its goal to its start.
    pub swap_ends: bool,
    /// The mazes to exchange for others once the book is made, counted from 0. The rest stay.
    pub shuffles: Vec<usize>,
    /// The same by their [places](super::Edition::places), which outlast a change of `count`. A
    /// shorter book keeps these mazes before any other.
    pub exchanges: Vec<usize>,
    /// How they are carved. A puzzle takes only the size. Bridges go to squares that teach no
    /// lesson, and among other activities they have a turn of their own.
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
    Puzzle(#[serde(deserialize_with = "by_name")] Mix),
    /// Follow letters, numbers or the answers to sums.
    Lesson(Topic),
}

/// What gives a maze its outline.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Silhouette {
    /// No outline, so that plain mazes take turns with the others.
    None,
    /// Cells, with nothing drawn round them.
    Picture(Outline),
    /// A figure that is drawn round its maze.
    Artwork(Artwork),
    /// A word in any script, in which `{name}` stands for each pupil's.
    Word(String),
}

impl Silhouette {
    /// `none`, the name of an [`Artwork`], or the code of any maze that has an outline.
    pub fn named(name: &str) -> Option<Self> {
        let coded = || Recipe::from_code(name).ok()??.outline.map(Self::Picture);
        let none = name.eq_ignore_ascii_case("none").then_some(Self::None);
        none.or_else(|| Artwork::named(name).map(Self::Artwork)).or_else(coded)
    }

    /// From a file, as [`read_outline`](crate::read_outline) reads it, with a note of what was
    /// taken. Clip art keeps its looks.
    pub fn read(bytes: &[u8]) -> Result<(Self, String), ReadError> {
        #[cfg(feature = "pictures")]
        let (Tracing { outline, note }, artwork) = {
            let (tracing, cut_out) = crate::read::outline::likeness::CutOut::with_tracing(bytes)?;
            (tracing, cut_out.as_ref().and_then(Artwork::traced))
        };
        #[cfg(not(feature = "pictures"))]
        let (Tracing { outline, note }, artwork) = (Tracing::of(bytes)?, None);
        Ok((artwork.map_or(Self::Picture(outline), Self::Artwork), note))
    }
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
            exchanges: Vec::new(),
            preferences: Preferences::default(),
        }
    }
}

impl Mazes {
    /// Whether it has puzzles, or both plain mazes and lessons.
    pub(super) fn is_mixed(&self) -> bool {
        let has = |is_it: fn(&Activity) -> bool| self.activities.iter().any(is_it);
        has(|it| matches!(it, Activity::Puzzle(_)))
            || has(|it| *it == Activity::Plain) && has(|it| matches!(it, Activity::Lesson(_)))
    }

    pub(super) fn has_bridges(&self) -> bool {
        self.preferences.bridges.is_some_and(|percent| percent > 0)
    }

    /// `is_plain` is for mazes that have no things, no lesson and no outline.
    pub(super) fn shapes_for(&self, is_plain: bool) -> Vec<Shape> {
        let Preferences { size, algorithm, .. } = self.preferences;
        let mut shapes = self.shapes.clone();
        if shapes.is_empty() {
            shapes.push(Shape::Square);
            if is_plain && size.is_none() && (!self.has_bridges() || self.is_mixed()) {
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
