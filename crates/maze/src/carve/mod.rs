//! From a recipe to a maze: lay out the cells, carve a tree, add loops, place the ends.
//!
//! Which random numbers are drawn, and in what order, is part of what a code means. A change that
//! alters any maze needs a new algorithm tag or a new code version.

mod animation;
mod division;
mod ends;
mod growing;
mod kruskal;
mod loops;
mod observer;
mod picks;
mod plot;
mod random_walk;
mod rows;
mod tiles;

pub use animation::Carving;
pub(crate) use observer::{Observer, Progress, Step, Unwatched};

use crate::error::within;
use crate::grid::{Lattice, Square, Walls};
use crate::random::{Random, Stream};
use crate::solve::farthest_from;
use crate::{Algorithm, Error, Grid, Maze, Recipe, Shape};
use plot::{Layout, MeshPlot, Plot, Rows, SquarePlot, Strips};
use tiles::TilePlot;

pub(crate) fn build(recipe: &Recipe, observer: &mut impl Observer) -> Result<Maze, Error> {
    let mut grid = blank_grid(recipe)?;
    carve(&mut grid, recipe, observer);
    if grid.shape() != recipe.shape {
        grid = doubled(&grid, recipe)?;
    }
    if recipe.loops > 0 {
        loops::add_loops(&mut grid, recipe.loops, &mut Random::new(recipe.seed, Stream::Loops));
    }
    let random = &mut Random::new(recipe.seed, Stream::Ends);
    let (start, goal) = ends::place(&mut grid, recipe.ends, recipe.outline.is_some(), random);
    Ok(Maze::new(grid, start, [goal])?.made_from(recipe))
}

/// The grid on which the algorithm works. For tiles that is half-size squares, unless the blocking
/// backtracker is to carve it. That one cannot promise to get through an outline's narrow places.
fn blank_grid(recipe: &Recipe) -> Result<Grid, Error> {
    recipe.check()?;
    let blocking = recipe.algorithm == Algorithm::Backtracker && recipe.outline.is_none();
    let (shape, width, height) = match recipe.shape {
        Shape::Tiles if !blocking => {
            (Shape::Square, tiles::halved(recipe.width), tiles::halved(recipe.height))
        }
        shape => (shape, recipe.width, recipe.height),
    };
    let Some(outline) = &recipe.outline else { return Grid::new(shape, width, height) };
    let grid = outline.lay_out(Lattice::new(shape, width, height, true)?)?;
    if matches!(recipe.algorithm, Algorithm::Wilson | Algorithm::AldousBroder) {
        // A winding outline can be far longer than its box.
        within(
            "wilson and aldous-broder in an outline",
            length(&grid).into(),
            4096,
            "cells of length",
        )?;
    }
    Ok(grid)
}

/// About the longest walk across a grid if it had no inner wall.
fn length(grid: &Grid) -> u32 {
    let mut open = grid.clone();
    open.open_all();
    let far_end = open.cells().next().map(|cell| farthest_from(&open, cell));
    open.distances(far_end.as_slice()).greatest()
}

fn doubled(half: &Grid, recipe: &Recipe) -> Result<Grid, Error> {
    let lattice = Lattice::new(Shape::Tiles, recipe.width, recipe.height, false)?;
    Ok(Grid { lattice, walls: Walls::Tiles(tiles::doubled(half, recipe.width, recipe.height)) })
}

fn carve(grid: &mut Grid, recipe: &Recipe, observer: &mut impl Observer) {
    let random = &mut Random::new(recipe.seed, Stream::Carving);
    observer.expect(if grid.shape() == Shape::Tiles {
        grid.slots() / 2
    } else {
        grid.cell_count()
    });
    match &mut grid.walls {
        Walls::Square(square) => carve_square(square, recipe, random, observer),
        Walls::Mesh(mesh) => carve_plot(&mut MeshPlot::new(mesh), recipe, random, observer),
        Walls::Tiles(tiles) => {
            let mut plot = TilePlot::new(tiles.width, tiles.height);
            growing::backtracker(&mut plot, recipe.straightness, random, observer);
            *tiles = plot.tiles;
        }
    }
}

fn carve_square<O: Observer>(
    square: &mut Square,
    recipe: &Recipe,
    random: &mut Random,
    observer: &mut O,
) {
    match recipe.algorithm {
        Algorithm::Kruskal if !O::MINDS_ORDER => {
            kruskal::kruskal_in_blocks(square, random, observer);
        }
        Algorithm::Eller => rows::eller(square, random, observer),
        Algorithm::Sidewinder => rows::sidewinder(square, random, observer),
        Algorithm::BinaryTree => rows::binary_tree(square, random, observer),
        Algorithm::Division => division::division(square, random, observer),
        Algorithm::Prim | Algorithm::GrowingTree if square.width >= Strips::LEAST_WIDTH => {
            carve_laid_out::<Strips>(square, recipe, random, observer);
        }
        _ => carve_laid_out::<Rows>(square, recipe, random, observer),
    }
}

fn carve_laid_out<L: Layout>(
    square: &mut Square,
    recipe: &Recipe,
    random: &mut Random,
    observer: &mut impl Observer,
) {
    let mut plot = SquarePlot::<L>::new(square.width, square.height);
    carve_plot(&mut plot, recipe, random, observer);
    *square = plot.finish();
}

fn carve_plot(
    plot: &mut impl Plot,
    recipe: &Recipe,
    random: &mut Random,
    observer: &mut impl Observer,
) {
    match recipe.algorithm {
        Algorithm::Backtracker => growing::backtracker(plot, recipe.straightness, random, observer),
        Algorithm::HuntAndKill => growing::hunt_and_kill(plot, random, observer),
        Algorithm::GrowingTree => growing::growing_tree(plot, recipe.policy, random, observer),
        Algorithm::Prim => growing::prim(plot, random, observer),
        Algorithm::Kruskal => kruskal::kruskal(plot, random, observer),
        Algorithm::Wilson => random_walk::wilson(plot, random, observer),
        Algorithm::AldousBroder => random_walk::aldous_broder(plot, random, observer),
        Algorithm::Eller | Algorithm::Sidewinder | Algorithm::BinaryTree | Algorithm::Division => {
            unreachable!("`Recipe::check` refuses row algorithms on a mesh")
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn strips_and_rows_give_the_same_maze_in_the_same_steps() {
        fn carved<L: Layout>(recipe: &Recipe) -> (Square, Vec<Step>) {
            let (mut square, mut steps) = (Square::new(recipe.width, recipe.height), Vec::new());
            carve_laid_out::<L>(
                &mut square,
                recipe,
                &mut Random::new(7, Stream::Carving),
                &mut steps,
            );
            (square, steps)
        }
        for algorithm in [Algorithm::Prim, Algorithm::GrowingTree] {
            for (width, height) in [(1, 9), (31, 1), (32, 5), (33, 6), (64, 64), (1100, 40)] {
                let recipe = Recipe::new(Shape::Square, width, height).with_algorithm(algorithm);
                assert!(carved::<Strips>(&recipe) == carved::<Rows>(&recipe), "{recipe:?}");
            }
        }
    }
}
