//! Making the maze that a recipe or an order describes.

use anyhow::Result;
use hedgerow_maze::puzzle::{Board, Order};
use hedgerow_maze::{Maze, Recipe};

use crate::memory;
use crate::progress::Progress;

/// Makes one maze, with a progress bar, unless it would run the machine out of memory.
pub fn build(recipe: &Recipe) -> Result<Maze> {
    memory::check(recipe, 1)?;
    let progress = Progress::by_share("Carving");
    if progress.is_watched() {
        return Ok(recipe.build_with_progress(|share| progress.set_share(share))?);
    }
    Ok(recipe.build()?)
}

/// Makes one puzzle, with a spinner.
pub fn make(order: &Order) -> Result<Board> {
    let _progress = Progress::spinner("Making");
    Ok(order.make()?)
}
