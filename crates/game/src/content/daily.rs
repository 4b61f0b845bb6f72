//! The daily maze. The recipe for a date is as permanent as a code.

use hedgerow_maze::{Algorithm, Ends, Recipe, Shape};

use crate::content::date::Date;

/// Monday to Sunday.
const WEEK: [(Shape, u32, u32, Algorithm, u8, Ends); 7] = [
    (Shape::Square, 10, 8, Algorithm::Backtracker, 0, Ends::Corners),
    (Shape::Hex, 14, 9, Algorithm::HuntAndKill, 0, Ends::Corners),
    (Shape::Tiles, 39, 21, Algorithm::Backtracker, 2, Ends::Corners),
    (Shape::Circle, 11, 11, Algorithm::Wilson, 0, Ends::Farthest),
    (Shape::Triangle, 40, 16, Algorithm::GrowingTree, 0, Ends::Farthest),
    (Shape::Square, 38, 24, Algorithm::Kruskal, 0, Ends::Farthest),
    (Shape::Square, 48, 32, Algorithm::HuntAndKill, 0, Ends::Farthest),
];

/// The same for everyone: easy on Monday, and hardest on Sunday.
pub fn daily_recipe(date: Date) -> Recipe {
    typical(&unseeded(date), date.number().into())
}

/// The date whose maze this is.
pub(crate) fn date_of(recipe: &Recipe) -> Option<Date> {
    let date = Date::from_number(series_of(recipe)?)?;
    is_typical(recipe, &unseeded(date)).then_some(date)
}

fn unseeded(date: Date) -> Recipe {
    let (shape, width, height, algorithm, loops, ends) = WEEK[date.weekday()];
    Recipe::new(shape, width, height).with_algorithm(algorithm).with_loops(loops).with_ends(ends)
}

/// The only series in which [`typical`] could have picked this recipe's seed.
pub(crate) fn series_of(recipe: &Recipe) -> Option<u32> {
    (recipe.seed / 5).try_into().ok()
}

/// Whether [`typical`] makes `recipe` of `unseeded`. Most recipes are ruled out with no carving.
pub(crate) fn is_typical(recipe: &Recipe, unseeded: &Recipe) -> bool {
    *recipe == unseeded.clone().with_seed(recipe.seed)
        && *recipe == typical(unseeded, recipe.seed / 5)
}

/// Of five seeds, the one with the middle length of way, which spares players the flukes. The
/// rating would choose better, but it is free to change between releases and this choice is not.
pub(crate) fn typical(recipe: &Recipe, series: u64) -> Recipe {
    let mut candidates =
        [0, 1, 2, 3, 4].map(|offset| recipe.clone().with_seed(5 * series + offset));
    candidates
        .sort_by_cached_key(|it| (it.build().ok().and_then(|maze| maze.shortest_moves()), it.seed));
    candidates[2].clone()
}
