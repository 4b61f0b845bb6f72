mod common;

use std::collections::BTreeMap;

use hedgerow_maze::{Algorithm, Carving, Ends, Error, Grid, Maze, Outline, Recipe, Shape};

#[test]
fn every_recipe_carves_a_spanning_tree() {
    for recipe in common::recipes() {
        let maze = recipe.build().unwrap();
        let survey = maze.survey();
        assert_eq!((survey.regions, survey.loops), (1, 0), "{recipe:?}");
        assert!(survey.cells == 1 || survey.moves.unwrap() > 0, "the ends coincide in {recipe:?}");
    }
}

#[test]
fn loops_tear_down_their_share_of_walls_and_leave_the_carving_alone() {
    for recipe in common::recipes().into_iter().filter(|recipe| recipe.shape != Shape::Tiles) {
        let (tree, looped) =
            (recipe.build().unwrap(), recipe.clone().with_loops(30).build().unwrap());
        let (tree, grid) = (tree.grid(), looped.grid());
        let inner_walls = tree.walls().filter(|side| side.beyond.is_some());
        assert_eq!(looped.survey().loops, (inner_walls.count() * 30).div_ceil(100), "{recipe:?}");
        assert!(
            tree.cells().all(|cell| tree.passages(cell).all(|next| grid.has_passage(cell, next)))
        );
    }
}

fn floor(grid: &Grid, x: u32, y: u32) -> bool {
    grid.cell_at(x, y).is_some()
}

fn assert_tidy(maze: &Maze) {
    let grid = maze.grid();
    for (x, y) in (0..grid.width()).flat_map(|x| (0..grid.height()).map(move |y| (x, y))) {
        let block =
            [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(right, down)| floor(grid, x + right, y + down));
        let untidy = [[true; 4], [true, false, false, true], [false, true, true, false]];
        assert!(!untidy.contains(&block), "at {x},{y} in {:?}", maze.recipe());
    }
}

#[test]
fn tile_mazes_have_no_open_block_and_no_corner_contact() {
    let sizes = (3..14)
        .flat_map(|width| (3..14).map(move |height| Recipe::new(Shape::Tiles, width, height)));
    let others = common::recipes().into_iter().filter(|recipe| recipe.shape == Shape::Tiles);
    for (seed, recipe) in sizes.chain(others).enumerate() {
        for loops in [0, 10, 100] {
            assert_tidy(&recipe.clone().with_seed(seed as u64).with_loops(loops).build().unwrap());
        }
    }
}

#[test]
fn a_tile_maze_has_two_doors_in_its_border() {
    for recipe in
        common::recipes().into_iter().filter(|it| it.shape == Shape::Tiles && it.outline.is_none())
    {
        let maze = recipe.with_ends(Ends::Corners).with_loops(50).build().unwrap();
        let grid = maze.grid();
        let on_border = |&cell: &u32| {
            let (x, y) = grid.position(cell);
            x == 0 || y == 0 || x + 1 == grid.width() || y + 1 == grid.height()
        };
        let mut ends = vec![maze.start(), maze.goals()[0]];
        ends.sort();
        assert_eq!(grid.cells().filter(on_border).collect::<Vec<_>>(), ends);
        assert_eq!(maze.openings().len(), 2);
    }
}

#[test]
fn the_blocking_backtracker_leaves_no_tile_that_it_could_open() {
    for seed in 0..40 {
        let recipe =
            Recipe::new(Shape::Tiles, 20 + seed % 2, 15 + seed % 3).with_ends(Ends::Farthest);
        let maze = recipe.with_seed(seed.into()).build().unwrap();
        let grid = maze.grid();
        assert!(grid.cells().any(|cell| grid.position(cell).0.is_multiple_of(2)
            && grid.position(cell).1.is_multiple_of(2)));
        for (x, y) in
            (1..grid.width() - 1).flat_map(|x| (1..grid.height() - 1).map(move |y| (x, y)))
        {
            let sides = [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)];
            let corners = [(x - 1, y - 1), (x + 1, y - 1), (x - 1, y + 1), (x + 1, y + 1)];
            let corridors = sides.iter().filter(|&&(x, y)| floor(grid, x, y)).count();
            let touches_corner = corners
                .iter()
                .any(|&(i, j)| floor(grid, i, j) && !floor(grid, i, y) && !floor(grid, x, j));
            assert!(
                floor(grid, x, y) || corridors != 1 || touches_corner,
                "{x},{y} with seed {seed}"
            );
        }
    }
}

#[test]
fn tile_loops_open_their_share_of_the_walls_between_two_corridors() {
    let recipe = Recipe::new(Shape::Tiles, 80, 61).with_ends(Ends::Farthest);
    let (tree, looped) = (recipe.build().unwrap(), recipe.with_loops(10).build().unwrap());
    let grid = tree.grid();
    let is_eligible = |x: u32, y: u32| {
        let around =
            [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)].map(|(x, y)| floor(grid, x, y));
        !floor(grid, x, y)
            && (around == [true, true, false, false] || around == [false, false, true, true])
    };
    let eligible =
        (1..79).flat_map(|x| (1..60).map(move |y| (x, y))).filter(|&(x, y)| is_eligible(x, y));
    let opened: Vec<_> = looped
        .grid()
        .cells()
        .filter(|&tile| !grid.contains(tile))
        .map(|it| grid.position(it))
        .collect();
    assert!(opened.iter().all(|&(x, y)| is_eligible(x, y)));
    assert_eq!(opened.len(), eligible.count().div_ceil(10));
    assert_eq!(looped.survey().loops, opened.len());
}

#[test]
fn straightness_holds_a_direction_where_it_can() {
    for shape in [Shape::Square, Shape::Tiles] {
        let bend_share = |(fewest, most)| {
            let recipe = Recipe::new(shape, 90, 90).with_straightness(fewest, most);
            let way = recipe.with_ends(Ends::Farthest).build().unwrap().solve().unwrap();
            way.cells().windows(3).filter(|it| it[0] + it[2] != 2 * it[1]).count() as f64
                / way.moves() as f64
        };
        let shares = [(1, 1), (2, 4), (8, 12)].map(bend_share);
        assert!(
            shares[0] > 1.25 * shares[1] && shares[1] > 1.25 * shares[2],
            "{shape}: {shares:?}"
        );
    }
}

#[test]
fn dead_end_shares_are_close_to_the_published_ones() {
    use Algorithm::*;
    let published = [
        (Backtracker, 10.0),
        (HuntAndKill, 11.0),
        (Division, 23.0),
        (BinaryTree, 25.0),
        (Sidewinder, 27.0),
        (Eller, 28.0),
        (Wilson, 29.0),
        (AldousBroder, 29.0),
        (Kruskal, 30.0),
        (Prim, 36.0),
    ];
    let mut far = Vec::new();
    for (algorithm, expected) in published {
        let maze = Recipe::new(Shape::Square, 200, 200).with_algorithm(algorithm).build().unwrap();
        let percent = maze.survey().dead_ends as f64 / 400.0;
        println!("{algorithm}: {percent:.1}");
        far.extend(((percent - expected).abs() > 2.0).then_some((algorithm, percent)));
    }
    assert_eq!(far, []);
}

#[test]
fn random_walks_draw_all_192_trees_of_the_3x3_grid_evenly() {
    const EACH: u64 = 40;
    // Chi-square with 191 degrees of freedom passes 257 once in a thousand times.
    const LIMIT: f64 = 257.0;
    let chi_square = |algorithm| {
        let mut counts = BTreeMap::new();
        for seed in 0..192 * EACH {
            let maze = Recipe::new(Shape::Square, 3, 3)
                .with_algorithm(algorithm)
                .with_seed(seed)
                .build()
                .unwrap();
            *counts.entry(maze.grid().to_bits()[0]).or_insert(0.0) += 1.0;
        }
        let deviation = |count: f64| (count - EACH as f64).powi(2) / EACH as f64;
        counts.values().map(|&count| deviation(count)).sum::<f64>()
            + (192 - counts.len()) as f64 * deviation(0.0)
    };
    assert!(chi_square(Algorithm::Wilson) < LIMIT);
    assert!(chi_square(Algorithm::AldousBroder) < LIMIT);
    assert!(chi_square(Algorithm::Prim) > LIMIT, "the test must be able to see a bias");
}

#[test]
fn an_animation_and_a_progress_bar_give_the_same_maze() {
    for recipe in common::recipes().into_iter().filter(|it| it.outline.is_none() && it.width < 20) {
        let maze = recipe.build().unwrap();
        assert_eq!(
            recipe.build_with_progress(|share| assert!((0.0..=1.0).contains(&share))).unwrap(),
            maze
        );
        let mut carving = Carving::new(&recipe).unwrap();
        assert_eq!(carving.maze(), &maze);
        if maze.grid().width().min(maze.grid().height()) == 1 {
            continue;
        }
        while carving.remaining() > 1 {
            carving.advance();
        }
        // One step short of the end, the picture lacks at most one passage, or on tiles the doors too.
        let (picture, grid) = (carving.grid(), maze.grid());
        let differing =
            grid.cells().filter(|&cell| !picture.passages(cell).eq(grid.passages(cell))).count();
        assert!(differing <= if recipe.shape == Shape::Tiles { 10 } else { 2 }, "{recipe:?}");
    }
}

#[test]
fn kruskal_in_blocks_gives_the_maze_of_the_plain_algorithm_across_every_seam() {
    let sizes = [(63, 64), (64, 63), (65, 127), (1, 300), (300, 1), (2, 190), (255, 250)];
    for (seed, (width, height)) in (0..).zip(sizes) {
        let recipe = Recipe::new(Shape::Square, width, height).with_algorithm(Algorithm::Kruskal);
        let recipe = recipe.with_seed(seed);
        assert_eq!(&recipe.build().unwrap(), Carving::new(&recipe).unwrap().maze(), "{recipe:?}");
    }
}

#[test]
fn a_frontier_that_is_picked_from_ahead_still_makes_a_tree_of_the_usual_texture() {
    // The percentages of dead ends that this size gives when each pick is drawn as it is needed.
    for (algorithm, expected) in [(Algorithm::Prim, 35.79), (Algorithm::GrowingTree, 11.40)] {
        let recipe = Recipe::new(Shape::Square, 1600, 1600).with_algorithm(algorithm);
        let survey = recipe.build().unwrap().survey();
        assert_eq!((survey.regions, survey.loops), (1, 0));
        let percent = 100.0 * survey.dead_ends as f64 / survey.cells as f64;
        assert!((percent - expected).abs() < 0.15, "{algorithm}: {percent}");
    }
}

#[test]
fn sidewinder_goes_down_from_each_cell_of_a_run_equally_often() {
    let recipe = Recipe::new(Shape::Square, 333, 600).with_algorithm(Algorithm::Sidewinder);
    let grid = recipe.build().unwrap().into_grid();
    let cells: Vec<u32> = (0..333 * 599).collect();
    let mut counts = [0_u32; 3];
    for run in cells.chunk_by(|&a, &b| grid.has_passage(a, b)).filter(|run| run.len() == 3) {
        counts[run.iter().position(|&cell| grid.has_passage(cell, cell + 333)).unwrap()] += 1;
    }
    let each = counts.iter().sum::<u32>() / 3;
    assert!(each > 3000 && counts.iter().all(|n| n.abs_diff(each) < each / 20), "{counts:?}");
}

#[test]
fn farthest_ends_span_the_longest_way() {
    for &shape in Shape::ALL {
        let maze = Recipe::new(shape, 9, 8).with_ends(Ends::Farthest).build().unwrap();
        let longest =
            maze.grid().cells().map(|cell| maze.grid().distances(&[cell]).greatest()).max();
        assert_eq!(maze.shortest_moves(), longest.map(|moves| moves as usize));
    }
}

#[test]
fn an_outline_keeps_its_cells_and_bridges_its_islands_by_the_shortest_way() {
    let mask = Outline::mask(7, 2, |x, _| !(2..5).contains(&x)).unwrap();
    let maze = Recipe::new(Shape::Square, 7, 2).with_outline(mask).build().unwrap();
    assert_eq!(maze.grid().cells().collect::<Vec<_>>(), [0, 1, 2, 3, 4, 5, 6, 7, 8, 12, 13]);
    assert_eq!(maze.openings().len(), 2);
}

#[test]
fn bad_recipes_are_refused_with_their_cause() {
    let refusal = |recipe: Recipe| recipe.build().unwrap_err().to_string();
    assert!(refusal(Recipe::new(Shape::Square, 0, 5)).contains("too small"));
    assert!(refusal(Recipe::new(Shape::Tiles, 2, 5)).contains("3x3"));
    assert!(refusal(Recipe::new(Shape::Square, u32::MAX, u32::MAX)).contains("1073741824"));
    assert!(refusal(Recipe::new(Shape::Hex, 3000, 3000)).contains("4194304"));
    assert!(refusal(Recipe::new(Shape::Circle, u32::MAX, 1)).contains("limit"));
    assert!(refusal(Recipe::new(Shape::Square, 5, 5).with_loops(101)).contains("0 to 100"));
    assert!(
        refusal(Recipe::new(Shape::Hex, 5, 5).with_algorithm(Algorithm::Eller))
            .contains("kruskal, wilson")
    );
    assert!(
        refusal(Recipe::new(Shape::Square, 1 << 20, 1).with_algorithm(Algorithm::Wilson))
            .contains("4096")
    );
    let snake = Outline::mask(127, 127, |x, y| y % 2 == 0 || x == if y % 4 == 1 { 126 } else { 0 })
        .unwrap();
    let winding = Recipe::new(Shape::Square, 127, 127).with_outline(snake);
    assert!(refusal(winding.with_algorithm(Algorithm::AldousBroder)).contains("this has 8190"));
    assert_eq!(Outline::text("a猫"), Err(Error::MissingGlyph('猫')));
    assert_eq!(Outline::text("  "), Err(Error::EmptyOutline));
}
