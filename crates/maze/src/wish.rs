//! Finding a recipe for a difficulty.

use crate::error::{Requirement, Subject, Unit, within};
use crate::random::{Random, Stream};
use crate::{Algorithm, Error, Outline, Recipe, Shape};

/// Candidates are rated this many at a time, however many threads there are to do it.
const BATCH: usize = 4;
const MOST_BATCHES: u64 = 150;
/// An outline that is still a whole step too hard after this many cannot be made easy enough.
const HOPEFUL_BATCHES: u64 = 24;
/// The search gives up once it has carved about this many cells.
const CELL_BUDGET: u64 = 2_000_000;
const LOOP_CHOICES: [u8; 5] = [0, 0, 3, 10, 30];

/// A request for a maze of a given difficulty.
///
/// ```
/// use hedgerow_maze::{Recipe, Shape, Wish};
///
/// let recipe = Wish::new(Recipe::new(Shape::Hex, 4, 3).with_seed(1), 6.0).find()?;
/// assert!((recipe.build()?.rating().unwrap().difficulty - 6.0).abs() <= 0.5);
/// # Ok::<(), hedgerow_maze::Error>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Wish {
    /// What to start from. Its seed seeds the search, and if the size is free to change, it gives
    /// only the proportions.
    pub recipe: Recipe,
    /// The rating to come within half a step of, from 1 to 10.
    pub difficulty: f64,
    /// Whether the size must stay as it is.
    pub keep_size: bool,
    /// Whether the algorithm must stay as it is.
    pub keep_algorithm: bool,
    /// Whether the share of loops must stay as it is.
    pub keep_loops: bool,
}

impl Wish {
    /// A wish that may change the size, and, if that is not enough, the algorithm and the loops.
    pub fn new(recipe: Recipe, difficulty: f64) -> Self {
        Self { recipe, difficulty, keep_size: false, keep_algorithm: false, keep_loops: false }
    }

    /// Searches. A later release with a better rating may find another recipe, so keep the
    /// recipe's code rather than the wish.
    pub fn find(&self) -> Result<Recipe, Error> {
        self.find_with(|_| {})
    }

    /// Searches, and hands each batch of candidates to `rate`, which may [rate](Candidate::rate)
    /// them on as many threads as it likes. The result is that of [`find`](Self::find).
    pub fn find_with(&self, mut rate: impl FnMut(&mut [Candidate])) -> Result<Recipe, Error> {
        let wanted = self.difficulty;
        if !(1.0..=10.0).contains(&wanted) {
            return Err(Error::BadOption { broken: Requirement::Difficulty });
        }
        let mut random = Random::new(self.recipe.seed, Stream::Other);
        let mut cells = 25.0 * (wanted - 1.0).exp2();
        let least_scale = self.recipe.outline.as_ref().map_or(0.0, Outline::least_scale);
        let first = self.sized(cells, least_scale);
        first.check()?;
        let first_cells = first.shape.cells_at(first.width, first.height);
        within(Subject::Wish, first_cells, 1 << 20, Unit::Cells)?;
        let (mut lowest, mut highest, mut carved) = (f64::INFINITY, f64::NEG_INFINITY, 0);
        for round in 0..MOST_BATCHES {
            let sized = self.sized(cells, least_scale);
            let vary_options = round >= if self.keep_size { 2 } else { 8 };
            let mut batch = [(); BATCH].map(|()| self.candidate(&sized, vary_options, &mut random));
            rate(&mut batch);
            let mut ratings = Vec::new();
            for mut candidate in batch {
                candidate.rate();
                match candidate.difficulty.flatten() {
                    // The margin keeps a rating that is shown to one decimal within the half step.
                    Some(rating) if (rating - wanted).abs() <= 0.4 => return Ok(candidate.recipe),
                    rating => ratings.extend(rating),
                }
            }
            lowest = ratings.iter().copied().fold(lowest, f64::min);
            highest = ratings.iter().copied().fold(highest, f64::max);
            let mean = ratings.iter().sum::<f64>() / ratings.len().max(1) as f64;
            cells = (cells * (wanted - mean).clamp(-1.5, 1.5).exp2()).clamp(4.0, 200_000.0);
            carved += BATCH as u64 * sized.shape.cells_at(sized.width, sized.height);
            let is_hopeless =
                least_scale > 0.0 && round >= HOPEFUL_BATCHES && lowest > wanted + 1.0;
            if carved > CELL_BUDGET || is_hopeless {
                break;
            }
        }
        if lowest > highest {
            // Nothing could be made, and the reason is of more use than an empty range.
            self.sized(cells, least_scale).build()?;
        }
        let is_least_outline = self.recipe.outline.is_some() && !self.keep_size && wanted < lowest;
        Err(Error::OutOfReach { wanted, lowest, highest, is_least_outline })
    }

    /// The recipe at a size of about this many thin-walled cells, if its size may change.
    fn sized(&self, cells: f64, least_scale: f64) -> Recipe {
        let mut recipe = self.recipe.clone();
        if self.keep_size {
            return recipe;
        }
        let aspect =
            (f64::from(recipe.width.max(1)) / f64::from(recipe.height.max(1))).clamp(0.02, 50.0);
        let side = |cells: f64| (cells.sqrt().round() as u32).max(2);
        let (mut width, mut height) = (side(cells * aspect), side(cells / aspect));
        match recipe.shape {
            Shape::Tiles => (width, height) = (2 * width + 1, 2 * height + 1),
            Shape::Circle => (width, height) = (side(cells / 2.8), side(cells / 2.8)),
            Shape::Cube => (width, height) = (side(cells / 6.0), side(cells / 6.0)),
            _ => {}
        }
        // Any smaller, and an outline could not be made out.
        if let Some(outline) = &recipe.outline {
            let (clear_width, clear_height) = outline.natural_size(recipe.shape);
            let least = |side: u32| (f64::from(side) * least_scale).ceil() as u32;
            if width < least(clear_width) && clear_width.max(clear_height) < 1000 {
                (width, height) = (least(clear_width), least(clear_height));
            }
        }
        (recipe.width, recipe.height) = (width, height);
        recipe
    }

    fn candidate(&self, sized: &Recipe, vary_options: bool, random: &mut Random) -> Candidate {
        // Half a word of seed keeps the code short.
        let mut recipe = sized.clone().with_seed(random.word() >> 32);
        if vary_options && !self.keep_algorithm {
            let algorithm = Algorithm::ALL[random.index(Algorithm::ALL.len())];
            if algorithm.suits(recipe.shape, recipe.outline.is_some()) {
                recipe.algorithm = algorithm;
            }
        }
        if vary_options && !self.keep_loops {
            recipe.loops = LOOP_CHOICES[random.index(LOOP_CHOICES.len())];
        }
        Candidate { recipe, difficulty: None }
    }
}

/// A recipe that a [`Wish`] is trying. See [`Wish::find_with`].
#[derive(Debug)]
pub struct Candidate {
    recipe: Recipe,
    /// Set once it is rated, to none if it could not be made.
    difficulty: Option<Option<f64>>,
}

impl Candidate {
    /// Carves and rates it, unless that is done already. This is the slow part of a search.
    pub fn rate(&mut self) {
        let recipe = &self.recipe;
        self.difficulty.get_or_insert_with(|| Some(recipe.build().ok()?.rating()?.difficulty));
    }
}
