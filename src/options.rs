//! The flags that describe a maze, and the recipes that they come to.

use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use hedgerow_formats::Tracing;
use hedgerow_game::{Date, Level, STAGES, daily_recipe};
use hedgerow_maze::puzzle::{Mix, Order};
use hedgerow_maze::{
    Algorithm, Candidate, Ends, Outline, Policy, Preferences, Recipe, Shape, Size, Wish,
};
use rayon::prelude::*;

use crate::fixed::Fixed;
use crate::values::{self, named_or_implied, one_of};
use crate::{fonts, input, output};

// What the maze is like. Clap would take a doc comment here for the command's own help.
#[derive(clap::Args, Clone, Default, PartialEq)]
#[command(next_help_heading = "Maze options")]
pub struct Design {
    /// The kind of cell
    #[arg(long, value_parser = one_of(Shape::ALL, Shape::name))]
    pub shape: Option<Shape>,

    /// Cells across and down; for tiles, tiles with the border; for a circle, rings; for a cube, cells along an edge
    #[arg(long, value_name = "WxH|N", value_parser = values::size)]
    pub size: Option<Size>,

    /// How passages are carved [default: backtracker]
    #[arg(long, value_parser = one_of(Algorithm::ALL, Algorithm::name))]
    pub algorithm: Option<Algorithm>,

    /// A 64-bit number that picks the maze [default: random]
    #[arg(long, value_parser = values::seed)]
    pub seed: Option<u64>,

    /// The percentage of eligible walls to tear down
    #[arg(long, value_name = "PERCENT", value_parser = clap::value_parser!(u8).range(..=100))]
    pub loops: Option<u8>,

    /// How many passages cross over and under, on squares: 100 is as many as fit
    #[arg(long, value_name = "PERCENT", value_parser = clap::value_parser!(u8).range(..=100))]
    pub bridges: Option<u8>,

    /// Steps for which the backtracker holds its direction [default: 2-4 on tiles, else 1-1]
    #[arg(long, value_name = "MIN-MAX", value_parser = values::range::<u32>)]
    pub straightness: Option<(u32, u32)>,

    /// Where the growing tree grows: newest, random, oldest, mix or mix:PERCENT [default: mix:75]
    #[arg(long)]
    pub policy: Option<Policy>,

    /// Where the start and the goal go [default: centre in a circle, else corners]
    #[arg(long, value_parser = one_of(Ends::ALL, Ends::name))]
    pub ends: Option<Ends>,

    /// An outline: clip art, a text file, a table of 0 and 1, or heart, star, diamond, ring, tree or cat
    #[arg(long, value_name = "FILE", conflicts_with = "text")]
    pub mask: Option<PathBuf>,

    /// An outline that spells a word in any script; `--size N` then gives its height
    #[arg(long, value_name = "WORD")]
    pub text: Option<String>,

    /// A font for letters that the built-in one lacks, or for all of a book's text; repeat it for more
    #[arg(long = "font", value_name = "FILE")]
    pub fonts: Vec<PathBuf>,
}

// A design, or a way to let the program choose one.
#[derive(clap::Args, Clone, Default, PartialEq)]
#[command(next_help_heading = "Maze options")]
pub struct MazeOptions {
    #[command(flatten)]
    pub design: Design,

    /// Find a maze with this rating, from 1 (5x5) to 10 (100x100), choosing whatever is not given
    #[arg(long, value_name = "1..10", value_parser = values::difficulty)]
    pub difficulty: Option<f64>,

    /// A small maze that needs thought, with these things in it: keys, levers, ice, minotaur or growth, or several joined by + [default --difficulty: 5]
    #[arg(long, value_name = "KIND", value_parser = values::mix)]
    #[arg(conflicts_with_all = ["level", "daily"])]
    pub puzzle: Option<Mix>,

    /// The maze of a level of the classic journey
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    pub level: Option<u32>,

    /// The daily maze, for today or for a date
    #[arg(long, value_name = "YYYY-MM-DD")]
    pub daily: Option<Option<Date>>,

    /// A stage of the adventure
    #[arg(long, value_name = "1..48")]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=i64::from(STAGES)))]
    pub stage: Option<u32>,

    /// The daily puzzle, for today or for a date
    #[arg(long, value_name = "YYYY-MM-DD")]
    pub daily_puzzle: Option<Option<Date>>,
}

/// What a command makes when the flags are silent.
pub struct Defaults<'a> {
    pub shape: Shape,
    pub loops: u8,
    pub size: &'a dyn Fn(Shape) -> (u32, u32),
}

impl Defaults<'static> {
    /// For the commands that write mazes out.
    pub const TOOLKIT: Self = Self {
        shape: Shape::Square,
        loops: 0,
        size: &|shape| match shape {
            Shape::Tiles => (39, 21),
            Shape::Triangle => (31, 15),
            Shape::Circle => (10, 10),
            Shape::Cube => (6, 6),
            _ => (19, 11),
        },
    };
}

/// Checked flags, which give a recipe for each maze of a series.
pub struct Plan(Series);

enum Series {
    /// The wish's `keep_` fields say which flags were given.
    Seeds {
        wish: Wish,
        difficulty: Option<f64>,
    },
    Levels(u32),
    Days(Date),
}

impl MazeOptions {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub fn seed(&self) -> Option<u64> {
        self.design.seed
    }

    pub fn has_only_a_seed(&self) -> bool {
        *self
            == Self { design: Design { seed: self.seed(), ..Design::default() }, ..Self::default() }
    }

    /// The finished board that was named, if one was.
    pub fn fixed(&self) -> Result<Option<Fixed>> {
        let others = Self { stage: None, daily_puzzle: None, ..self.clone() };
        Ok(Some(match (self.stage, self.daily_puzzle) {
            (None, None) => return Ok(None),
            (Some(number), None) if others.is_empty() => Fixed::Stage(number),
            (None, Some(date)) if others.is_empty() => {
                Fixed::DailyPuzzle(date.unwrap_or_else(today))
            }
            _ => bail!(
                "--stage and --daily-puzzle each fix the whole maze, so they take no other maze option"
            ),
        }))
    }

    /// The puzzle that was asked for, if one was.
    pub fn order(&self) -> Result<Option<Order>> {
        let Some(mix) = self.puzzle else { return Ok(None) };
        let order = self.design.order(mix)?;
        let difficulty = self.difficulty.map_or(order.difficulty, |it| it.round() as u8);
        Ok(Some(order.with_difficulty(difficulty)))
    }

    pub fn plan(&self, defaults: &Defaults) -> Result<Plan> {
        let series = match (self.level, self.daily_date()) {
            (None, None) => {
                let wish = self.design.wish(defaults)?;
                return Ok(Plan(Series::Seeds { wish, difficulty: self.difficulty }));
            }
            (Some(level), None) => Series::Levels(level),
            (None, Some(date)) => Series::Days(date),
            (Some(_), Some(_)) => bail!("--level and --daily each name a maze; give one of them"),
        };
        if self.design != Design::default() || self.difficulty.is_some() {
            bail!("--level and --daily fix the whole maze, so they take no other maze option");
        }
        Ok(Plan(series))
    }

    pub fn daily_date(&self) -> Option<Date> {
        self.daily.map(|date| date.unwrap_or_else(today))
    }
}

impl Design {
    fn order(&self, mix: Mix) -> Result<Order> {
        self.check_for_puzzle()?;
        let mut order = Order::new(mix).with_shape(self.shape.unwrap_or_default());
        order.seed = self.seed.unwrap_or_else(fresh_seed);
        order.size = self.size.map(|size| size.on(order.shape, None)).transpose()?;
        Ok(order)
    }

    pub fn check_for_puzzle(&self) -> Result<()> {
        let Self { shape, size, seed, .. } = *self;
        if *self != (Self { shape, size, seed, fonts: self.fonts.clone(), ..Self::default() }) {
            bail!(
                "--puzzle lays its own walls and ends, so it takes only --shape, --size, --seed and --difficulty"
            );
        }
        Ok(())
    }

    fn wish(&self, defaults: &Defaults) -> Result<Wish> {
        let for_bridges = self.bridges.filter(|&percent| percent > 0).map(|_| Shape::Square);
        let shape = self.shape.or(for_bridges).unwrap_or(defaults.shape);
        let (width, height) = (defaults.size)(shape);
        let mut usual = Recipe::new(shape, width, height).with_loops(defaults.loops);
        usual.seed = self.seed.unwrap_or_else(fresh_seed);
        usual.outline = match (&self.mask, &self.text) {
            (Some(mask), _) => Some(read_mask(mask)?),
            (_, Some(text)) => Some(fonts::with(&self.fonts)?.outline(text)?),
            _ => None,
        };
        Ok(self.preferences()?.wish(usual)?)
    }

    pub fn preferences(&self) -> Result<Preferences> {
        let mut preferences = Preferences::default();
        preferences.size = match self.size {
            Some(Size::Side(side)) if self.text.is_some() => Some(Size::Height(side)),
            size => size,
        };
        preferences.algorithm = self.algorithm()?;
        (preferences.loops, preferences.straightness) = (self.loops, self.straightness);
        (preferences.policy, preferences.ends) = (self.policy, self.ends);
        preferences.bridges = self.bridges;
        Ok(preferences)
    }

    /// The algorithm that was named, or that another flag implies.
    fn algorithm(&self) -> Result<Option<Algorithm>> {
        let others = [
            ("--straightness", self.straightness.is_some(), Algorithm::Backtracker),
            ("--policy", self.policy.is_some(), Algorithm::GrowingTree),
        ];
        named_or_implied(("--algorithm", self.algorithm), Algorithm::name, others)
    }
}

impl Plan {
    /// The seed of the first maze, unless the series is of levels or days.
    pub fn seed(&self) -> Option<u64> {
        if let Series::Seeds { wish, .. } = &self.0 { Some(wish.recipe.seed) } else { None }
    }

    /// The recipe at `index` in the series, whose seeds, levels or days count up from the one given.
    pub fn recipe(&self, index: u64) -> Result<Recipe> {
        let later = u32::try_from(index).ok();
        match &self.0 {
            Series::Levels(first) => {
                let level = later.and_then(|later| first.checked_add(later));
                Ok(Level::new(level.context("the levels have run out")?).recipe())
            }
            Series::Days(first) => {
                let date = later.and_then(|later| first.after(later));
                Ok(daily_recipe(date.context("the calendar ends with the year 9999")?))
            }
            Series::Seeds { wish, difficulty } => {
                let mut wish = wish.clone();
                wish.recipe.seed = wish.recipe.seed.wrapping_add(index);
                let Some(difficulty) = *difficulty else { return Ok(wish.recipe) };
                wish.difficulty = difficulty;
                Ok(wish.find_with(|batch| batch.par_iter_mut().for_each(Candidate::rate))?)
            }
        }
    }
}

/// The date where the player is.
pub fn today() -> Date {
    let now = jiff::Zoned::now();
    let date = Date::new(now.year().max(1) as u32, now.month() as u32, now.day() as u32);
    date.or(Date::new(1, 1, 1)).expect("the calendar has a first day")
}

/// Half a word of entropy, which keeps codes short.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(()) >> 32
}

/// A file of that name comes before a built-in outline.
fn read_mask(mask: &Path) -> Result<Outline> {
    if mask != "-" && !mask.exists() {
        let missing = || format!("there is no file {}", mask.display());
        return Outline::named(&mask.to_string_lossy()).with_context(missing);
    }
    let tracing = Tracing::of(&input::read_bytes(mask)?).with_context(|| input::name(mask))?;
    output::note(&format!("{}: {}", input::name(mask), tracing.note));
    Ok(tracing.outline)
}
