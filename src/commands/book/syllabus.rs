//! Which mazes a book gets: all different, and none that a child would find too plain.

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};

use anyhow::{Result, bail};
use hedgerow_formats::{Book, Format, Puzzle, Style};
use hedgerow_maze::{Maze, Recipe, Shape};
use rayon::prelude::*;

use crate::options::{Defaults, Design, Plan};
use crate::progress::Progress;

const USUAL_SHAPES: [Shape; 4] = [Shape::Square, Shape::Circle, Shape::Hex, Shape::Triangle];
/// A search for a difficulty may miss it by this much either way.
const TOLERANCE: f64 = 0.4;
/// How often to try again for a maze that the book does not have yet.
pub const MOST_ROUNDS: u64 = 100;
/// For this many rounds, a maze whose way asks for no decision is passed over.
const CHOOSY_ROUNDS: u64 = 8;
/// For a class, unless it is given.
pub const EVEN_DIFFICULTY: f64 = 3.0;
const MOST_CELLS: u64 = 1 << 26;
/// An outline grows through the book, between these multiples of its natural size.
const GROWTH: (f64, f64) = (0.7, 1.6);
/// A long name may go down to this, to fit the page.
const BARELY_CLEAR: f64 = 0.55;
/// A smaller mask than this was drawn cell by cell, and would lose its shape if it shrank.
const LEAST_SIDE_TO_SHRINK: u32 = 16;

#[derive(Clone, Copy, PartialEq)]
pub enum Pace {
    /// Each maze is harder than the last.
    Rising,
    /// No place in the list means a harder maze, unless a range was asked for.
    Even,
}

pub struct Syllabus {
    /// One for each shape. They take turns.
    courses: Vec<Course>,
    count: usize,
    is_sorted: bool,
}

struct Course {
    plan: Plan,
    ramp: Ramp,
}

/// What changes from the first maze to the last.
enum Ramp {
    Difficulty(f64, f64),
    /// The multiple of an outline's natural size.
    Scale(f64, f64),
}

impl Syllabus {
    pub fn new(
        book: &Book,
        design: Design,
        shapes: Vec<Shape>,
        difficulty: Option<(f64, f64)>,
        pace: Pace,
        count: usize,
    ) -> Result<Self> {
        let shapes = if shapes.is_empty() { usual_shapes(&design) } else { shapes };
        let course = |shape| {
            let design = Design { shape: Some(shape), ..design.clone() };
            Course::new(book, &design, difficulty, pace, count)
        };
        let is_sorted = pace == Pace::Rising || difficulty.is_some_and(|(low, high)| low < high);
        Ok(Self {
            is_sorted,
            courses: shapes.into_iter().map(course).collect::<Result<_>>()?,
            count,
        })
    }

    pub fn puzzles(&self) -> Result<Vec<Puzzle>> {
        let progress = Progress::counting("Making", self.count as u64);
        let (mut puzzles, mut seen) = (Vec::new(), HashSet::new());
        let mut wanted: Vec<usize> = (0..self.count).collect();
        for round in 0..MOST_ROUNDS {
            let make = |&place: &usize| -> Result<_> {
                let maze = self.recipe(place, round)?.build()?;
                let is_too_plain = round < CHOOSY_ROUNDS && maze.survey().decisions == 0;
                let puzzle = if is_too_plain { None } else { Some(Puzzle::new(&maze)?) };
                let made = (place, fingerprint(&maze), puzzle);
                if round == 0 {
                    progress.advance();
                }
                Ok(made)
            };
            let batch: Vec<_> = wanted.par_iter().map(make).collect::<Result<_>>()?;
            wanted.clear();
            for (place, fingerprint, puzzle) in batch {
                match puzzle.filter(|_| seen.insert(fingerprint)) {
                    Some(puzzle) => puzzles.push(puzzle),
                    None => wanted.push(place),
                }
            }
            if wanted.is_empty() {
                if self.is_sorted {
                    puzzles.sort_by(|a, b| a.difficulty().total_cmp(&b.difficulty()));
                }
                return Ok(puzzles);
            }
        }
        bail!(
            "these options gave only {} different mazes; raise --size or lower --count",
            seen.len()
        )
    }

    fn recipe(&self, place: usize, round: u64) -> Result<Recipe> {
        let Course { plan, ramp } = &self.courses[place % self.courses.len()];
        let index = round * self.count as u64 + place as u64;
        let share = place as f64 / (self.count - 1).max(1) as f64;
        let between = |first: f64, last: f64| first + (last - first) * share;
        match *ramp {
            Ramp::Difficulty(first, last) => plan.recipe_rated(index, Some(between(first, last))),
            Ramp::Scale(first, last) => {
                let mut recipe = plan.recipe(index)?;
                let scaled = |side: u32| (f64::from(side) * between(first, last)).round().max(1.0);
                (recipe.width, recipe.height) =
                    (scaled(recipe.width) as u32, scaled(recipe.height) as u32);
                Ok(recipe)
            }
        }
    }
}

impl Course {
    fn new(
        book: &Book,
        design: &Design,
        difficulty: Option<(f64, f64)>,
        pace: Pace,
        count: usize,
    ) -> Result<Self> {
        // Only the proportions matter: the search for a difficulty sets the size.
        let (width, height) = book.room(1.0);
        let size = |shape| match shape {
            Shape::Hex => (width as u32, (height * 1.15) as u32),
            Shape::Triangle => ((width * 1.73) as u32, height as u32),
            _ => (width as u32, height as u32),
        };
        let plan = design.plan(&Defaults { size: &size, ..Defaults::TOOLKIT })?;
        let recipe = plan.recipe(0)?;
        if design.size.is_some() || recipe.outline.is_some() {
            check_size(&recipe, count)?;
        }
        let ramp = match difficulty {
            Some((low, high)) => within(low, high),
            None if design.size.is_some() => Ramp::Scale(1.0, 1.0),
            None if recipe.outline.is_some() => {
                let (smallest, largest) = growth(book, &recipe)?;
                Ramp::Scale(smallest, if pace == Pace::Even { smallest } else { largest })
            }
            None if pace == Pace::Even => within(EVEN_DIFFICULTY, EVEN_DIFFICULTY),
            None => within(1.0, hardest_for_the_page(book, recipe.shape)),
        };
        Ok(Self { plan, ramp })
    }
}

fn usual_shapes(design: &Design) -> Vec<Shape> {
    let is_particular = design.size.is_some() || design.mask.is_some() || design.text.is_some();
    match design.shape {
        Some(shape) => vec![shape],
        None if is_particular => vec![Shape::Square],
        None => {
            let suits = |&shape: &Shape| design.algorithm.unwrap_or_default().suits(shape, false);
            USUAL_SHAPES.into_iter().filter(suits).collect()
        }
    }
}

fn check_size(recipe: &Recipe, count: usize) -> Result<()> {
    Format::Pdf.check(recipe.shape, (recipe.width, recipe.height), &Style::default())?;
    let cells = crate::commands::generate::cells(recipe) * count as u64;
    if cells > MOST_CELLS {
        bail!(
            "too large: the limit for a book is {MOST_CELLS} cells in all, and this has {cells}; \
             lower --size or --count"
        );
    }
    Ok(())
}

/// Aims inside the range, so that a miss still falls within it.
fn within(low: f64, high: f64) -> Ramp {
    let inset = TOLERANCE.min((high - low) / 2.0);
    Ramp::Difficulty(low + inset, high - inset)
}

fn hardest_for_the_page(book: &Book, shape: Shape) -> f64 {
    let hardest = match book.per_page {
        1 => 7.0,
        2 => 6.0,
        4 => 5.0,
        _ => 4.0,
    };
    // Wall tiles take half the room.
    if shape == Shape::Tiles { hardest - 1.0 } else { hardest }
}

/// From as small as the outline is still clear, to as large as a pencil can still follow.
fn growth(book: &Book, recipe: &Recipe) -> Result<(f64, f64)> {
    let extent = recipe.build()?.grid().extent();
    let (width, height) = book.room(extent.x / extent.y);
    // A quarter more than a pencil needs, for the arrows and for comfort.
    let fitting = (width / extent.x).min(height / extent.y) / (1.25 * Book::PENCIL);
    let can_shrink = recipe.width.max(recipe.height) >= LEAST_SIDE_TO_SHRINK;
    let smallest = if can_shrink { fitting.clamp(BARELY_CLEAR, GROWTH.0) } else { 1.0 };
    Ok((smallest, fitting.clamp(smallest, GROWTH.1)))
}

/// The same for two mazes with the same walls, whatever their recipes.
fn fingerprint(maze: &Maze) -> u64 {
    let (grid, mut hasher) = (maze.grid(), DefaultHasher::new());
    (grid.shape(), grid.width(), grid.height(), grid.to_bits()).hash(&mut hasher);
    hasher.finish()
}
