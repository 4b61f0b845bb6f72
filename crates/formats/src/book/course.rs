//! How one kind of maze changes through a book.

use hedgerow_maze::Error::OutOfReach;
use hedgerow_maze::{Grid, Outline, Recipe, Shape, Wish};

use super::description::Book;
use super::error::BookError;
use super::pictures::Artwork;
use crate::draw::Frame;
use crate::write::pdf::{Area, LONGEST_PRINTED_CODE};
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
/// A picture book is for younger hands, and stops this many steps sooner.
const STEPS_FOR_PICTURES: f64 = 2.0;
/// Artwork leaves its maze about half of the page, and is not worth it for fewer cells than this gives.
const STEPS_FOR_ARTWORK: f64 = 1.0;
const EASIEST_ARTWORK: f64 = 2.0;
/// The cells across the inlay that stands for any other, until a size is chosen.
const MODEL_INLAY: f64 = 24.0;
/// How many mazes are tried for one that is laid in artwork.
const TRIES_IN_ARTWORK: u64 = 64;
/// The same, perhaps twice, for one that must be hard in little room, and how near it aims.
const TRIES_IN_LITTLE_ROOM: u64 = 20;
const BRIDGES_FOR_HARDNESS: [u8; 3] = [15, 40, 100];
const TIGHT_TOLERANCE: f64 = 0.15;

#[derive(Debug)]
pub(super) struct Course {
    wish: Wish,
    ramp: Ramp,
    artwork: Option<Artwork>,
    /// What the page has for a maze, unless this one may be too fine for a pencil.
    room: Option<Area>,
    /// The least rating that was asked for, if any was.
    least: Option<f64>,
    may_be_squares: bool,
    /// Whether bridges may make a maze harder, where a pencil has no room for more cells.
    may_add_bridges: bool,
}

/// What a maze's edge is.
#[derive(Clone)]
pub(super) enum Edge {
    Plain,
    Outline(Outline),
    Artwork(Artwork),
}

/// A maze to be made.
#[derive(Clone)]
pub(super) struct Plot {
    pub recipe: Recipe,
    /// With the part of it that the maze's grid covers.
    pub artwork: Option<(Artwork, Area)>,
}

/// What changes from the first maze to the last.
#[derive(Debug)]
enum Ramp {
    Difficulty(f64, f64),
    /// The multiple of an outline's natural size.
    Scale(f64, f64),
}

impl Course {
    /// It has the book's bridges only if it `may_cross`.
    pub fn new(
        book: &Book,
        (shape, edge): (Shape, Edge),
        teaches: bool,
        may_cross: bool,
    ) -> Result<Self, WriteError> {
        let (width, height) = proportions(book, shape);
        let mut usual = Recipe::new(shape, width, height).with_seed(book.mazes.seed);
        let artwork = if let Edge::Artwork(artwork) = &edge { Some(artwork.clone()) } else { None };
        usual.outline = match edge {
            Edge::Plain => None,
            Edge::Outline(outline) => Some(outline),
            Edge::Artwork(artwork) => Some(inlay(&artwork, MODEL_INLAY)?.0),
        };
        let mut preferences = book.mazes.preferences;
        let may_add_bridges = preferences.bridges.is_none() && book.theme.is_none();
        preferences.bridges.take_if(|_| !may_cross);
        let mut wish = preferences.wish(usual)?;
        let (recipe, is_even) = (&wish.recipe, !book.pupils.is_empty());
        if teaches && recipe.loops > 0 {
            return Err(BookError::LessonWithLoops.into());
        }
        if wish.keep_size || recipe.outline.is_some() {
            check_size(recipe, book.count())?;
        }
        let hardest = hardest_for_the_page(book, recipe.shape);
        let for_labels = hardest_for_labels(book, recipe.shape);
        let ramp = match book.mazes.difficulty {
            // The range was chosen for the book's other mazes.
            Some((low, high)) if teaches && book.mazes.is_mixed() => {
                within(low.min(for_labels), high.min(for_labels))
            }
            Some((low, high)) => within(low, high),
            None if wish.keep_size => Ramp::Scale(1.0, 1.0),
            None if is_even => within(EVEN_DIFFICULTY, EVEN_DIFFICULTY),
            None if teaches => within(EASIEST_LESSON, for_labels),
            // A picture book's range is low already, and its figures should come all through it.
            None if artwork.is_some() && book.theme.is_none() => {
                within(EASIEST_ARTWORK, (hardest - STEPS_FOR_ARTWORK).max(EASIEST_ARTWORK))
            }
            None if recipe.outline.is_some() && artwork.is_none() => {
                let (smallest, largest) = growth(book, recipe)?;
                Ramp::Scale(smallest, largest)
            }
            None => within(1.0, hardest),
        };
        let is_bounded =
            artwork.is_some() || !(teaches || wish.keep_size || recipe.outline.is_some());
        let room = is_bounded.then(|| book.planned_room());
        wish.keep_loops |= teaches;
        let least = book.mazes.difficulty.map(|(low, _)| low);
        let may_be_squares = book.mazes.shapes.is_empty();
        Ok(Self { wish, ramp, artwork, room, least, may_be_squares, may_add_bridges })
    }

    /// What is asked this `share` of the way through the book, unless it is the size that grows.
    pub fn difficulty(&self, share: f64) -> Option<f64> {
        let Ramp::Difficulty(first, last) = self.ramp else { return None };
        Some(first + (last - first) * share)
    }

    /// The maze whose seed is `index` on from the first, at its size for that share.
    pub fn scaled(&self, index: u64, share: f64) -> Result<Plot, WriteError> {
        let mut recipe = self.seeded(index).recipe;
        if let Some(artwork) = &self.artwork {
            return self.laid_in(artwork, self.across_for_its_size(), recipe.seed);
        }
        if let Ramp::Scale(first, last) = self.ramp {
            for side in [&mut recipe.width, &mut recipe.height] {
                *side =
                    (f64::from(*side) * (first + (last - first) * share)).round().max(1.0) as u32;
            }
        }
        Ok(Plot { recipe, artwork: None })
    }

    /// As near to a difficulty as its outline and a pencil allow.
    pub fn rated(&self, index: u64, difficulty: f64) -> Result<Plot, WriteError> {
        let mut wish = self.seeded(index);
        wish.difficulty = difficulty;
        let Some(artwork) = &self.artwork else {
            let recipe = self.for_a_pencil(found(wish)?, difficulty)?;
            return Ok(Plot { recipe, artwork: None });
        };
        let plot = self.rated_in(artwork, &wish)?;
        let is_printable = plot.recipe.code().is_ok_and(|it| it.len() <= LONGEST_PRINTED_CODE);
        let Some(outline) = artwork.with_short_code().filter(|_| !is_printable) else {
            return Ok(plot);
        };
        wish.recipe = plot.recipe.with_outline(outline.clone());
        let recipe = found(wish)?;
        // Such cells reach past the edge, so the artwork is drawn a little larger.
        let (bounds, cells) = (artwork.room().bounds, extent(&recipe)?.x);
        let covered = bounds.inset(bounds.width / (cells + 2.0));
        Ok(Plot { recipe, artwork: Some((artwork.clone(), covered)) })
    }

    fn rated_in(&self, artwork: &Artwork, wish: &Wish) -> Result<Plot, WriteError> {
        let (whole, room) = (artwork.bounds(), artwork.room().bounds);
        let unit =
            self.room.map_or(f64::MAX, |it| (it.width / whole.width).min(it.height / whole.height));
        let cells_to_one = if wish.recipe.shape == Shape::Tiles { 2.0 } else { 1.0 };
        let most = 0.85 * unit * room.width.max(room.height) / (cells_to_one * Book::PENCIL);
        let mut across = artwork.room().across_for(25.0 * (wish.difficulty - 1.0).exp2());
        let mut seeds = seeds_from(wish.recipe.seed);
        nearest(wish.difficulty, TOLERANCE, TRIES_IN_ARTWORK, |miss| {
            across = match wish.keep_size {
                true => self.across_for_its_size(),
                false => (across * (-0.25 * miss.clamp(-1.0, 1.0)).exp2()).min(most).max(3.0),
            };
            self.laid_in(artwork, across, seeds())
        })
        .map(|(plot, _)| plot)
    }

    fn laid_in(&self, artwork: &Artwork, across: f64, seed: u64) -> Result<Plot, WriteError> {
        let ((outline, covered), mut recipe) = (inlay(artwork, across)?, self.wish.recipe.clone());
        (recipe.width, recipe.height) = outline.natural_size(recipe.shape);
        let recipe = recipe.with_outline(outline).with_seed(seed);
        Ok(Plot { recipe, artwork: Some((artwork.clone(), covered)) })
    }

    fn across_for_its_size(&self) -> f64 {
        let Recipe { shape, width, height, outline, .. } = &self.wish.recipe;
        let natural = outline.as_ref().map_or((1, 1), |it| it.natural_size(*shape));
        MODEL_INLAY * f64::from(*width.max(height)) / f64::from(natural.0.max(natural.1))
    }

    /// In place of one that is too fine, the nearest to the difficulty of those that fill the page.
    /// If even that is easier than all that was asked for, the difficulty comes first.
    fn for_a_pencil(&self, recipe: Recipe, difficulty: f64) -> Result<Recipe, WriteError> {
        let Some(room) = self.room else { return Ok(recipe) };
        if fits(&recipe, room)? {
            return Ok(recipe);
        }
        let mut seeds = seeds_from(recipe.seed);
        // Hunt-and-kill would rate higher, but its way runs along two edges, and solvers learn that.
        let mut hardest = |shape: Shape, bridges: u8| {
            let (full, mut model) = (filling(shape, room)?, self.wish.recipe.clone());
            (model.shape, model.width, model.height) = (shape, full.width, full.height);
            model.bridges = bridges;
            if shape != recipe.shape {
                model.ends = full.ends;
            }
            nearest(difficulty, TIGHT_TOLERANCE, TRIES_IN_LITTLE_ROOM, |_| {
                Ok(Plot { recipe: model.clone().with_seed(seeds()), artwork: None })
            })
        };
        let percents = |shape: Shape| match shape == Shape::Square && self.may_add_bridges {
            true => BRIDGES_FOR_HARDNESS.to_vec(),
            false => vec![recipe.bridges],
        };
        let (mut plot, mut miss) = hardest(recipe.shape, percents(recipe.shape)[0])?;
        let shape = if self.may_be_squares { Shape::Square } else { recipe.shape };
        for bridges in percents(shape) {
            if miss >= -TOLERANCE {
                break;
            }
            let other = hardest(shape, bridges)?;
            if other.1.abs() < miss.abs() {
                (plot, miss) = other;
            }
        }
        let least = self.least.unwrap_or(difficulty).min(difficulty - TOLERANCE);
        Ok(if difficulty + miss >= least { plot.recipe } else { recipe })
    }

    fn seeded(&self, index: u64) -> Wish {
        let mut wish = self.wish.clone();
        wish.recipe.seed = wish.recipe.seed.wrapping_add(index);
        wish
    }
}

/// An outline that cannot be so easy is as easy as it can be.
fn found(mut wish: Wish) -> Result<Recipe, WriteError> {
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

/// The first maze that is near enough to a difficulty, or else the nearest, and how much harder it
/// is. `next` is told that of the last one.
fn nearest(
    difficulty: f64,
    tolerance: f64,
    tries: u64,
    mut next: impl FnMut(f64) -> Result<Plot, WriteError>,
) -> Result<(Plot, f64), WriteError> {
    let mut rated = |last: f64| -> Result<_, WriteError> {
        let plot = next(last)?;
        let rating = plot.recipe.build()?.rating().ok_or(BookError::NoWay)?;
        Ok((plot, rating.difficulty - difficulty))
    };
    let mut best = rated(0.0)?;
    let mut last = best.1;
    for _ in 1..tries {
        if best.1.abs() <= tolerance {
            break;
        }
        let tried = rated(last)?;
        last = tried.1;
        if last.abs() < best.1.abs() {
            best = tried;
        }
    }
    Ok(best)
}

/// Each is half a word, which keeps a code short.
fn seeds_from(seed: u64) -> impl FnMut() -> u64 {
    let mut dice = fastrand::Rng::with_seed(seed);
    move || dice.u32(..).into()
}

fn inlay(artwork: &Artwork, across: f64) -> Result<(Outline, Area), WriteError> {
    Ok(artwork.room().inlay(across).ok_or(hedgerow_maze::Error::EmptyOutline)?)
}

fn extent(recipe: &Recipe) -> Result<hedgerow_maze::Point, WriteError> {
    Ok(Grid::new(recipe.shape, recipe.width, recipe.height)?.extent())
}

fn fits(recipe: &Recipe, room: Area) -> Result<bool, WriteError> {
    let extent = extent(recipe)?;
    Ok(room.fit(&Frame::round_box(extent.x, extent.y)) >= Book::PENCIL)
}

/// The largest maze of a shape that a pencil can follow in this room.
fn filling(shape: Shape, room: Area) -> Result<Recipe, WriteError> {
    let (step, least) = if shape == Shape::Tiles { (2, 5) } else { (1, 2) };
    let grown = |mut recipe: Recipe, wider: u32, taller: u32| -> Result<Recipe, WriteError> {
        loop {
            let larger = Recipe::new(shape, recipe.width + wider, recipe.height + taller);
            if !fits(&larger, room)? {
                return Ok(recipe);
            }
            recipe = larger;
        }
    };
    let even = grown(Recipe::new(shape, least, least), step, step)?;
    if shape.has_one_measure() {
        return Ok(even);
    }
    // The arrows grow with the maze, so it can be longer one way only if it is less the other.
    let [width, height] =
        [even.width, even.height].map(|it| it.saturating_sub(2 * step).max(least));
    let wider = grown(Recipe::new(shape, width, height), step, 0)?
        .width
        .saturating_sub(2 * step)
        .max(least);
    grown(grown(Recipe::new(shape, wider, height), 0, step)?, step, 0)
}

/// A size in the proportions of the page, for a wish whose size is free to change.
fn proportions(book: &Book, shape: Shape) -> (u32, u32) {
    let Area { width, height, .. } = book.planned_room();
    match shape {
        Shape::Hex => (width as u32, (height * 1.15) as u32),
        Shape::Triangle => ((width * 1.73) as u32, height as u32),
        _ => (width as u32, height as u32),
    }
}

fn check_size(recipe: &Recipe, count: usize) -> Result<(), WriteError> {
    Format::Pdf.check(recipe.shape, (recipe.width, recipe.height), &Style::default())?;
    let cells = count as u64 * recipe.shape.cells_at(recipe.width, recipe.height);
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

pub(super) fn hardest_for_the_page(book: &Book, shape: Shape) -> f64 {
    let for_pictures = if book.theme.is_some() { STEPS_FOR_PICTURES } else { 0.0 };
    (hardest_for_a_pencil(book, shape) - for_pictures).max(2.0)
}

fn hardest_for_labels(book: &Book, shape: Shape) -> f64 {
    let for_pictures = if book.theme.is_some() { 0.5 } else { 0.0 };
    (hardest_for_a_pencil(book, shape) - STEPS_FOR_LABELS - for_pictures).max(EASIEST_LESSON)
}

fn hardest_for_a_pencil(book: &Book, shape: Shape) -> f64 {
    let hardest = match book.per_page {
        1 => 7.0,
        2 => 6.0,
        4 => 5.0,
        _ => 4.0,
    };
    // Each step doubles the cells, so a page of half the room, or one of wall tiles, loses a step.
    let (per_page, link, theme) = (book.per_page, book.link.clone(), book.theme.clone());
    let on_a4 = Book { per_page, link, theme, ..Book::default() };
    let area = |book: &Book| {
        let room = book.planned_room();
        room.width * room.height
    };
    let steps_lost = (area(&on_a4) / area(book)).log2().round().max(0.0);
    let for_the_shape = match shape {
        Shape::Tiles => 1.0,
        // A net covers half of its box, which lies across the page.
        Shape::Cube => 2.0,
        _ => 0.0,
    };
    hardest - steps_lost - for_the_shape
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
