//! From a recipe to a maze: lay out the cells, carve a tree, add loops, place the ends.

use super::observer::{Observer, Progress, Unwatched};
use super::plot::{Layout, MeshPlot, Plot, Rows, SquarePlot, Strips};
use super::tiles::{self, TilePlot};
use super::{bridges, division, ends, growing, kruskal, loops, random_walk, rows};
use crate::error::{Subject, Unit, within};
use crate::grid::{Lattice, Square, Walls};
use crate::random::{Random, Stream};
use crate::solve::farthest_from;
use crate::{Algorithm, Error, Grid, Maze, Recipe, Shape};

/// Kruskal's kernels pay only in mazes too large for a page, which is better off without their code.
const HAS_KERNELS: bool = !cfg!(target_family = "wasm");

impl Recipe {
    /// Makes the maze.
    pub fn build(&self) -> Result<Maze, Error> {
        build(self, &mut Unwatched)
    }

    /// Makes the maze, now and then passing `report` the share that is done, from 0 to 1.
    pub fn build_with_progress(&self, mut report: impl FnMut(f64)) -> Result<Maze, Error> {
        build(self, &mut Progress::new(&mut report))
    }
}

pub(super) fn build(recipe: &Recipe, observer: &mut impl Observer) -> Result<Maze, Error> {
    let mut grid = blank_grid(recipe)?;
    carve(&mut grid, recipe, observer);
    if grid.shape() != recipe.shape {
        grid = doubled(&grid, recipe)?;
    }
    if recipe.bridges > 0 {
        let random = &mut Random::new(recipe.seed, Stream::Bridges);
        grid = bridges::add_bridges(grid, recipe.bridges, random)?;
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
pub(super) fn blank_grid(recipe: &Recipe) -> Result<Grid, Error> {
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
        within(Subject::RandomWalkInOutline, length(&grid).into(), 4096, Unit::CellsOfLength)?;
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

pub(super) fn doubled(half: &Grid, recipe: &Recipe) -> Result<Grid, Error> {
    let lattice = Lattice::new(Shape::Tiles, recipe.width, recipe.height, false)?;
    Ok(Grid { lattice, walls: Walls::Tiles(tiles::doubled(half, recipe.width, recipe.height)) })
}

fn carve<O: Observer>(grid: &mut Grid, recipe: &Recipe, observer: &mut O) {
    let random = &mut Random::new(recipe.seed, Stream::Carving);
    observer.expect(if grid.shape() == Shape::Tiles {
        grid.slots() / 2
    } else {
        grid.cell_count()
    });
    match &mut grid.walls {
        Walls::Square(square) => carve_square(square, recipe, random, observer),
        Walls::Mesh(mesh)
            if recipe.algorithm == Algorithm::Kruskal && HAS_KERNELS && !O::MINDS_ORDER =>
        {
            kruskal::kruskal_in_bands(mesh, &grid.lattice, random, observer);
        }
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
        Algorithm::Kruskal if HAS_KERNELS && !O::MINDS_ORDER => {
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
    use crate::Outline;
    use crate::carve::observer::Step;

    #[test]
    fn bands_give_the_maze_that_kruskal_finds_a_wall_at_a_time() {
        let ring =
            Recipe::new(Shape::Square, 190, 170).with_outline(Outline::named("ring").unwrap());
        let sizes = [(2, 9000), (9000, 1), (1500, 40), (171, 150)];
        let straight = [Shape::Hex, Shape::Triangle]
            .into_iter()
            .flat_map(|shape| sizes.map(|(width, height)| Recipe::new(shape, width, height)));
        for recipe in straight.chain([
            ring,
            Recipe::new(Shape::Circle, 120, 120),
            Recipe::new(Shape::Cube, 50, 50),
        ]) {
            let recipe = recipe.with_algorithm(Algorithm::Kruskal);
            assert!(recipe.build() == build(&recipe, &mut Vec::new()), "{recipe:?}");
        }
    }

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
