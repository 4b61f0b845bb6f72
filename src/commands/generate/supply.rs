//! Where the mazes of `generate` come from.

use anyhow::{Result, bail};
use hedgerow_maze::puzzle::{Board, Order};
use hedgerow_maze::{Maze, Recipe, Shape, Size};

use crate::fixed::Fixed;
use crate::options::{Defaults, Design, MazeOptions, Plan, fresh_seed};

pub enum Supply {
    Recipes(Plan),
    /// The order for the first.
    Puzzles(Order),
    Fixed(Fixed),
    /// Micromouse mazes, which have no recipe.
    Contest {
        side: u32,
        first_seed: u64,
    },
}

impl Supply {
    pub fn new(options: &MazeOptions, contest: bool) -> Result<Self> {
        if !contest {
            return Ok(match (options.fixed()?, options.order()?) {
                (Some(fixed), _) => Self::Fixed(fixed),
                (_, Some(order)) => Self::Puzzles(order),
                _ => Self::Recipes(options.plan(&Defaults::TOOLKIT)?),
            });
        }
        let Design { size, seed, shape, .. } = options.design;
        let design =
            Design { size, seed, shape: shape.and(Some(Shape::Square)), ..Design::default() };
        if *options != (MazeOptions { design, ..MazeOptions::default() }) {
            bail!("--contest fixes what the maze is like, so it takes only --size and --seed");
        }
        let side = match size {
            None | Some(Size::Side(16) | Size::Both(16, 16)) => 16,
            Some(Size::Side(32) | Size::Both(32, 32)) => 32,
            _ => bail!("a contest maze is 16x16 or 32x32; give --size 16 or --size 32"),
        };
        Ok(Self::Contest { side, first_seed: seed.unwrap_or_else(fresh_seed) })
    }

    /// The seed of the first maze, unless the series is of levels, stages or days.
    pub fn seed(&self) -> Option<u64> {
        match self {
            Self::Recipes(plan) => plan.seed(),
            Self::Puzzles(order) => Some(order.seed),
            Self::Fixed(_) => None,
            Self::Contest { first_seed, .. } => Some(*first_seed),
        }
    }

    /// A recipe that has the first maze's shape and size, and its needs.
    pub fn sample(&self) -> Result<Recipe> {
        match self {
            Self::Recipes(plan) => plan.recipe(0),
            Self::Puzzles(order) => {
                let (width, height) = order.board_size()?;
                Ok(Recipe::new(order.shape, width, height))
            }
            Self::Fixed(fixed) => {
                let grid = fixed.board(0)?.into_maze().into_grid();
                Ok(Recipe::new(grid.shape(), grid.width(), grid.height()))
            }
            Self::Contest { side, .. } => Ok(Recipe::new(Shape::Square, *side, *side)),
        }
    }

    pub fn board(&self, index: u64) -> Result<Board> {
        Ok(match self {
            Self::Recipes(plan) => plan.recipe(index)?.build()?.into(),
            Self::Puzzles(first) => {
                first.clone().with_seed(first.seed.wrapping_add(index)).make()?
            }
            Self::Fixed(fixed) => fixed.board(index)?,
            Self::Contest { side, first_seed } => {
                Maze::contest(*side, first_seed.wrapping_add(index))?.into()
            }
        })
    }
}

/// A code needs no carving, unless to show that an outline or a few tiles leave room for a maze.
pub fn code(recipe: &Recipe) -> Result<String> {
    if recipe.outline.is_some() || recipe.shape == Shape::Tiles && cells(recipe) < 100 {
        recipe.build()?;
    }
    Ok(recipe.code()?)
}

pub fn cells(recipe: &Recipe) -> u64 {
    recipe.shape.cells_at(recipe.width, recipe.height)
}
