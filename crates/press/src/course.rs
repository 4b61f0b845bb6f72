//! How one kind of maze changes through a book.

use hedgerow_formats::{Book, Format, Style};
use hedgerow_maze::{Recipe, Shape, Wish};

use crate::{Error, Order};

/// A search for a difficulty may miss it by this much either way.
const TOLERANCE: f64 = 0.4;
/// For a class, unless it is given.
pub(crate) const EVEN_DIFFICULTY: f64 = 3.0;
const MOST_CELLS: u64 = 1 << 26;
/// An outline grows through the book, between these multiples of its natural size.
const GROWTH: (f64, f64) = (0.7, 1.6);
/// A long name may go down to this, to fit the page.
const BARELY_CLEAR: f64 = 0.55;
/// A smaller mask than this was drawn cell by cell, and would lose its shape if it shrank.
const LEAST_SIDE_TO_SHRINK: u32 = 16;

pub(crate) struct Course {
    wish: Wish,
    ramp: Ramp,
}

/// What changes from the first maze to the last.
enum Ramp {
    Difficulty(f64, f64),
    /// The multiple of an outline's natural size.
    Scale(f64, f64),
}

impl Course {
    pub fn new(book: &Book, wish: &Wish, order: &Order) -> Result<Self, Error> {
        let (recipe, is_even) = (&wish.recipe, !order.pupils.is_empty());
        if wish.keep_size || recipe.outline.is_some() {
            check_size(recipe, order.count)?;
        }
        let ramp = match order.difficulty {
            Some((low, high)) => within(low, high),
            None if wish.keep_size => Ramp::Scale(1.0, 1.0),
            None if recipe.outline.is_some() => {
                let (smallest, largest) = growth(book, recipe)?;
                Ramp::Scale(smallest, if is_even { smallest } else { largest })
            }
            None if is_even => within(EVEN_DIFFICULTY, EVEN_DIFFICULTY),
            None => within(1.0, hardest_for_the_page(book, recipe.shape)),
        };
        Ok(Self { wish: wish.clone(), ramp })
    }

    /// The recipe whose seed is `index` on from the first, this `share` of the way through the book.
    pub fn recipe(&self, index: u64, share: f64) -> Result<Recipe, Error> {
        let between = |first: f64, last: f64| first + (last - first) * share;
        match self.ramp {
            Ramp::Difficulty(first, last) => self.rated(index, between(first, last)),
            Ramp::Scale(first, last) => {
                let mut recipe = self.seeded(index).recipe;
                for side in [&mut recipe.width, &mut recipe.height] {
                    *side = (f64::from(*side) * between(first, last)).round().max(1.0) as u32;
                }
                Ok(recipe)
            }
        }
    }

    pub fn rated(&self, index: u64, difficulty: f64) -> Result<Recipe, Error> {
        let mut wish = self.seeded(index);
        wish.difficulty = difficulty;
        Ok(wish.find()?)
    }

    fn seeded(&self, index: u64) -> Wish {
        let mut wish = self.wish.clone();
        wish.recipe.seed = wish.recipe.seed.wrapping_add(index);
        wish
    }
}

fn check_size(recipe: &Recipe, count: usize) -> Result<(), Error> {
    Format::Pdf.check(recipe.shape, (recipe.width, recipe.height), &Style::default())?;
    let square = u64::from(recipe.width) * u64::from(recipe.height);
    let cells = count as u64 * if recipe.shape == Shape::Circle { 3 * square } else { square };
    if cells > MOST_CELLS { Err(Error::TooManyCells { cells, limit: MOST_CELLS }) } else { Ok(()) }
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
    let mut on_a4 = Book::new("");
    (on_a4.per_page, on_a4.link) = (book.per_page, book.link.clone());
    let area = |book: &Book| {
        let (width, height) = book.room(1.0);
        width * height
    };
    let steps_lost = (area(&on_a4) / area(book)).log2().round().max(0.0);
    (hardest - steps_lost - if shape == Shape::Tiles { 1.0 } else { 0.0 }).max(2.0)
}

/// From as small as the outline is still clear, to as large as a pencil can still follow.
fn growth(book: &Book, recipe: &Recipe) -> Result<(f64, f64), Error> {
    let extent = recipe.build()?.grid().extent();
    let (width, height) = book.room(extent.x / extent.y);
    // A quarter more than a pencil needs, for the arrows and for comfort.
    let fitting = (width / extent.x).min(height / extent.y) / (1.25 * Book::PENCIL);
    let can_shrink = recipe.width.max(recipe.height) >= LEAST_SIDE_TO_SHRINK;
    let smallest = if can_shrink { fitting.clamp(BARELY_CLEAR, GROWTH.0) } else { 1.0 };
    Ok((smallest, fitting.clamp(smallest, GROWTH.1)))
}
