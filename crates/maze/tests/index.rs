//! The index against a plain search, on mazes, open ground and rubble.

use hedgerow_maze::{Algorithm, Cell, Grid, Index, Outline, Recipe, Search, Shape, Way};

fn is_diagonal_move(grid: &Grid, a: Cell, b: Cell) -> bool {
    let ((x1, y1), (x2, y2)) = (grid.position(a), grid.position(b));
    let is_clear = grid.cell_at(x1, y2).and(grid.cell_at(x2, y1)).is_some() && grid.contains(b);
    x1.abs_diff(x2) == 1 && y1.abs_diff(y2) == 1 && is_clear
}

fn check_way(grid: &Grid, way: &Way, ends: [Cell; 2], diagonal: bool) {
    let cells = way.cells();
    assert_eq!([cells[0], cells[way.moves()]], ends);
    let leaps = Vec::from_iter(cells.windows(2).filter(|pair| !grid.has_passage(pair[0], pair[1])));
    assert!(leaps.iter().all(|pair| diagonal && is_diagonal_move(grid, pair[0], pair[1])));
    let cost = way.moves() as f64 + leaps.len() as f64 * (std::f64::consts::SQRT_2 - 1.0);
    assert!((way.cost() - cost).abs() < 1e-6);
}

fn check(grid: &Grid, diagonal: bool, random: &mut fastrand::Rng) {
    let cells = Vec::from_iter(grid.cells());
    let at_once = Index::new(grid, diagonal).unwrap();
    for mut index in [at_once.clone(), Index::for_questions(grid, diagonal, 60).unwrap()] {
        for _ in 0..60.min(cells.len().pow(2)) {
            let ends @ [start, goal] = [(); 2].map(|()| cells[random.usize(..cells.len())]);
            let search = Search::between(grid, start, [goal]).with_diagonals(diagonal);
            let expected = search.run().unwrap().way().map(|way| way.length());
            assert_eq!(index.length(start, goal), expected, "{grid:?} {ends:?} {diagonal}");
            let way = index.way(start, goal);
            assert_eq!(way.as_ref().map(Way::length), expected, "{grid:?} {ends:?} {diagonal}");
            way.inspect(|way| check_way(grid, way, ends, diagonal));
        }
    }
}

#[test]
fn it_is_exact_on_every_shape_with_loops_and_cut_off_parts() {
    let random = &mut fastrand::Rng::with_seed(1);
    for &shape in Shape::ALL {
        for loops in [0, 2, 8, 18, 100] {
            for algorithm in [Algorithm::Backtracker, Algorithm::Kruskal] {
                let mut recipe = Recipe::new(shape, random.u32(12..36), random.u32(12..36));
                recipe.outline = random.bool().then(|| Outline::named("ring").unwrap());
                recipe.outline.take_if(|_| shape == Shape::Cube);
                recipe.bridges = if shape == Shape::Square && loops == 2 { 50 } else { 0 };
                let recipe = recipe.with_algorithm(algorithm).with_loops(loops);
                let mut grid = recipe.with_seed(random.u64(..)).build().unwrap().into_grid();
                check(&grid, false, random);
                for cell in Vec::from_iter(grid.cells().filter(|_| random.u8(..40) == 0)) {
                    let is_flat = |it| grid.bridge_at(it).is_none();
                    let next =
                        grid.passages(cell).next().filter(|&it| is_flat(cell) && is_flat(it));
                    next.inspect(|&next| grid.close(cell, next).unwrap());
                }
                check(&grid, shape == Shape::Tiles, random);
            }
        }
    }
}

#[test]
fn it_is_exact_among_rubble_and_round_obstacles() {
    let random = &mut fastrand::Rng::with_seed(2);
    for turn in 0..150 {
        let (width, height) =
            if turn % 25 == 0 { (700, 9) } else { (random.u32(1..60), random.u32(1..60)) };
        let rubble = [0, 1, 10, 100, 250, 400][turn % 6];
        let discs = Vec::from_iter(
            (0..turn % 7).map(|_| [random.u32(..width), random.u32(..height), random.u32(1..9)]),
        );
        let grid = Grid::from_fn(Shape::Tiles, width, height, |column, row| {
            let is_in = |&[x, y, radius]: &[u32; 3]| {
                column.abs_diff(x).pow(2) + row.abs_diff(y).pow(2) < radius.pow(2)
            };
            random.u32(..1000) >= rubble && !discs.iter().any(is_in)
        });
        for diagonal in [false, true] {
            check(grid.as_ref().unwrap(), diagonal, random);
        }
    }
}

#[test]
fn a_corridor_that_is_a_ring_is_taken_the_shorter_way_round() {
    let random = &mut fastrand::Rng::with_seed(3);
    for width in 3..30 {
        let on_edge = |column, row| column % (width - 1) == 0 || row != 1;
        let ring = Grid::from_fn(Shape::Square, width, 3, on_edge).unwrap();
        let mut open = ring.clone();
        for (a, b) in ring.cells().flat_map(|a| [(a, a + 1), (a, a + width)]) {
            let _only_neighbours_open = open.open(a, b);
        }
        check(&open, false, random);
    }
}

#[test]
fn walls_and_strays_have_no_way_and_diagonals_need_tiles() {
    let grid = Grid::from_fn(Shape::Tiles, 9, 9, |column, _| column != 4).unwrap();
    let mut index = Index::new(&grid, true).unwrap();
    for goal in [4, 8, 81, Cell::MAX] {
        assert_eq!((index.length(0, goal), index.way(goal, 0)), (None, None));
    }
    assert!(Index::new(&Grid::new(Shape::Hex, 9, 9).unwrap(), true).is_err());
}
