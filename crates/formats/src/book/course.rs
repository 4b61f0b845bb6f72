//! How one kind of maze changes through a book.

use hedgerow_maze::Error::OutOfReach;
use hedgerow_maze::{Outline, Recipe, Shape, Wish};

use super::description::Book;
use super::error::BookError;
use crate::{Format, Style, WriteError};

/// A search for a difficulty may miss it by this much either way.
const TOLERANCE: f64 = 0.4;
/// For a class, unless it is given.
pub(super) const EVEN_DIFFICULTY: f64 = 3.0;
/// Labels need cells that are this many steps of difficulty wider than a pencil does.
const STEPS_FOR_LABELS: f64 = 3.0;
const EASIEST_LESSON: f64 = 2.0;
const MOST_CELLS: u64 = 1 << 26;
/// An outline grows through the book, between these multiples of its natural size.
const GROWTH: (f64, f64) = (0.7, 1.6);
/// A stout outline begins at this multiple of the least size at which it can be made out.
const PLAINLY_CLEAR: f64 = 1.8;
/// A long name may go down to this, to fit the page.
const BARELY_CLEAR: f64 = 0.55;
/// A smaller mask than this was drawn cell by cell, and would lose its shape if it shrank.
const LEAST_SIDE_TO_SHRINK: u32 = 16;

#[derive(Debug)]
pub(super) struct Course {
    wish: Wish,
    ramp: Ramp,
}

/// What changes from the first maze to the last.
#[derive(Debug)]
enum Ramp {
    Difficulty(f64, f64),
    /// The multiple of an outline's natural size.
    Scale(f64, f64),
}

impl Course {
    pub fn new(
        book: &Book,
        shape: Shape,
        outline: Option<Outline>,
        teaches: bool,
    ) -> Result<Self, WriteError> {
        let (width, height) = proportions(book, shape);
        let mut usual = Recipe::new(shape, width, height).with_seed(book.mazes.seed);
        usual.outline = outline;
        let mut wish = book.mazes.preferences.wish(usual)?;
        let (recipe, is_even) = (&wish.recipe, !book.pupils.is_empty());
        if teaches && recipe.loops > 0 {
            return Err(BookError::LessonWithLoops.into());
        }
        if wish.keep_size || recipe.outline.is_some() {
            check_size(recipe, book.count())?;
        }
        let ramp = match book.mazes.difficulty {
            Some((low, high)) => within(low, high),
            None if wish.keep_size => Ramp::Scale(1.0, 1.0),
            None if is_even => within(EVEN_DIFFICULTY, EVEN_DIFFICULTY),
            None if teaches => {
                let hardest = hardest_for_the_page(book, recipe.shape) - STEPS_FOR_LABELS;
                within(EASIEST_LESSON, hardest.max(EASIEST_LESSON))
            }
            None if recipe.outline.is_some() => {
                let (smallest, largest) = growth(book, recipe)?;
                Ramp::Scale(smallest, largest)
            }
            None => within(1.0, hardest_for_the_page(book, recipe.shape)),
        };
        wish.keep_loops |= teaches;
        Ok(Self { wish, ramp })
    }

    /// What is asked this `share` of the way through the book, unless it is the size that grows.
    pub fn difficulty(&self, share: f64) -> Option<f64> {
        let Ramp::Difficulty(first, last) = self.ramp else { return None };
        Some(first + (last - first) * share)
    }

    /// The recipe whose seed is `index` on from the first, at its size for that share.
    pub fn scaled(&self, index: u64, share: f64) -> Recipe {
        let mut recipe = self.seeded(index).recipe;
        if let Ramp::Scale(first, last) = self.ramp {
            for side in [&mut recipe.width, &mut recipe.height] {
                *side =
                    (f64::from(*side) * (first + (last - first) * share)).round().max(1.0) as u32;
            }
        }
        recipe
    }

    /// An outline that cannot be so easy is as easy as it can be.
    pub fn rated(&self, index: u64, difficulty: f64) -> Result<Recipe, WriteError> {
        let mut wish = self.seeded(index);
        wish.difficulty = difficulty;
        match wish.find() {
            Err(OutOfReach { wanted, lowest, .. })
                if wanted < lowest
                    && lowest < 10.0 - TOLERANCE
                    && wish.recipe.outline.is_some()
                    && !wish.keep_size =>
            {
                wish.difficulty = lowest + TOLERANCE;
                Ok(wish.find()?)
            }
            found => Ok(found?),
        }
    }

    fn seeded(&self, index: u64) -> Wish {
        let mut wish = self.wish.clone();
        wish.recipe.seed = wish.recipe.seed.wrapping_add(index);
        wish
    }
}

/// A size in the proportions of the page, for a wish whose size is free to change.
fn proportions(book: &Book, shape: Shape) -> (u32, u32) {
    let (width, height) = book.room(1.0);
    match shape {
        Shape::Hex => (width as u32, (height * 1.15) as u32),
        Shape::Triangle => ((width * 1.73) as u32, height as u32),
        _ => (width as u32, height as u32),
    }
}

fn check_size(recipe: &Recipe, count: usize) -> Result<(), WriteError> {
    Format::Pdf.check(recipe.shape, (recipe.width, recipe.height), &Style::default())?;
    let square = u64::from(recipe.width) * u64::from(recipe.height);
    let cells = count as u64 * if recipe.shape == Shape::Circle { 3 * square } else { square };
    if cells > MOST_CELLS {
        return Err(BookError::TooManyCells { cells, limit: MOST_CELLS }.into());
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
    // Each step doubles the cells, so a page of half the room, or one of wall tiles, loses a step.
    let on_a4 = Book { per_page: book.per_page, link: book.link.clone(), ..Book::default() };
    let area = |book: &Book| {
        let (width, height) = book.room(1.0);
        width * height
    };
    let steps_lost = (area(&on_a4) / area(book)).log2().round().max(0.0);
    (hardest - steps_lost - if shape == Shape::Tiles { 1.0 } else { 0.0 }).max(2.0)
}

/// From as small as the outline is still clear, to as large as a pencil can still follow.
fn growth(book: &Book, recipe: &Recipe) -> Result<(f64, f64), WriteError> {
    let extent = recipe.build()?.grid().extent();
    let (width, height) = book.room(extent.x / extent.y);
    // A quarter more than a pencil needs, for the arrows and for comfort.
    let fitting = (width / extent.x).min(height / extent.y) / (1.25 * Book::PENCIL);
    let can_shrink = recipe.width.max(recipe.height) >= LEAST_SIDE_TO_SHRINK;
    let coarsest = PLAINLY_CLEAR * recipe.outline.as_ref().map_or(1.0, Outline::least_scale);
    let smallest =
        if can_shrink { fitting.clamp(BARELY_CLEAR, GROWTH.0).min(coarsest) } else { 1.0 };
    Ok((smallest, fitting.clamp(smallest, GROWTH.1)))
}
