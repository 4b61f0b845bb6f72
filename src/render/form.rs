//! What decides whether a maze can be written, which is known before it is carved.

use hedgerow_maze::{Grid, Recipe, Shape};

#[derive(Clone, Copy)]
pub struct Form {
    pub shape: Shape,
    pub size: (u32, u32),
    pub has_bridges: bool,
}

impl From<&Grid> for Form {
    fn from(grid: &Grid) -> Self {
        let size = (grid.width(), grid.height());
        Self { shape: grid.shape(), size, has_bridges: grid.has_bridges() }
    }
}

impl From<&Recipe> for Form {
    fn from(recipe: &Recipe) -> Self {
        let size = (recipe.width, recipe.height);
        Self { shape: recipe.shape, size, has_bridges: recipe.bridges > 0 }
    }
}
