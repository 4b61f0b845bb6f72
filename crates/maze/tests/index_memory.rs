//! What an index really allocates.

use hedgerow_maze::{Algorithm, Grid, Index, Recipe, Shape};

#[test]
fn an_index_stays_within_64_bytes_a_cell() {
    let mut random = fastrand::Rng::with_seed(4);
    let mut grids = Vec::from_iter([2, 10, 30].map(|rubble| {
        Grid::from_fn(Shape::Tiles, 100, 100, |_, _| random.u8(..100) >= rubble).unwrap()
    }));
    for (&shape, loops) in Shape::ALL.iter().flat_map(|shape| [0, 9, 19, 100].map(|it| (shape, it)))
    {
        let recipe = Recipe::new(shape, 61, 61).with_algorithm(Algorithm::Prim).with_loops(loops);
        grids.push(recipe.build().unwrap().into_grid());
    }
    for grid in &grids {
        let mut kept = None;
        let counts = allocation_counter::measure(|| {
            let index = kept.insert(Index::new(grid, grid.shape() == Shape::Tiles).unwrap());
            let first = grid.cells().nth(300).unwrap();
            assert!(
                grid.cells().step_by(97).filter_map(|goal| index.length(first, goal)).count() > 0
            );
        });
        let bytes = counts.bytes_current as usize;
        assert!(bytes <= 64 * grid.slots(), "{grid:?}: {}", bytes / grid.slots());
    }
}
