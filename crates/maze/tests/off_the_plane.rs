//! Bridges, and the cube.

use hedgerow_maze::puzzle::{Board, Kind, Move, Thing};
use hedgerow_maze::*;

fn bridged() -> Vec<Recipe> {
    let cat = Outline::named("cat").unwrap();
    let (width, height) = cat.natural_size(Shape::Square);
    let plain = [(3, 3), (4, 9), (12, 13), (70, 5)].map(|(w, h)| Recipe::new(Shape::Square, w, h));
    let bases =
        plain.into_iter().chain([Recipe::new(Shape::Square, width, height).with_outline(cat)]);
    varied(bases.flat_map(|base| [1, 30, 100].map(|percent| base.clone().with_bridges(percent))))
}

fn cubes() -> Vec<Recipe> {
    varied([2, 3, 4, 7, 12].into_iter().map(|edge| Recipe::new(Shape::Cube, edge, edge)))
}

fn varied(bases: impl Iterator<Item = Recipe>) -> Vec<Recipe> {
    let each = bases
        .flat_map(|base| Algorithm::ALL.iter().map(move |&it| base.clone().with_algorithm(it)));
    let seeded = each.filter(|recipe| recipe.check().is_ok()).zip(0..);
    seeded
        .map(|(it, seed)| it.with_seed(seed).with_ends(Ends::ALL[seed as usize / 3 % 4]))
        .collect()
}

#[test]
fn each_is_a_spanning_tree_until_loops_are_added() {
    for recipe in bridged().into_iter().chain(cubes()) {
        let survey = recipe.build().unwrap().survey();
        assert_eq!((survey.regions, survey.passages + 1), (1, survey.cells), "{recipe:?}");
        let looped = recipe.clone().with_loops(100).build().unwrap().survey();
        assert!(looped.regions == 1 && looped.loops > 0, "{recipe:?}");
    }
}

#[test]
fn a_crossing_is_two_straight_passages_and_holds_no_end() {
    for recipe in bridged() {
        let maze = recipe.clone().with_loops(recipe.seed as u8 % 2 * 50).build().unwrap();
        let grid = maze.grid();
        assert!(grid.has_bridges() && grid.is_outlined() == recipe.outline.is_some(), "{recipe:?}");
        assert!([maze.start(), maze.goals()[0]].iter().all(|&end| grid.bridge_at(end).is_none()));
        for bridge in grid.bridges() {
            let (x, y) = grid.position(bridge.deck);
            let ends = |cell| Vec::from_iter(grid.passages(cell).map(|it| grid.position(it)));
            let (down, across) = (vec![(x, y - 1), (x, y + 1)], vec![(x + 1, y), (x - 1, y)]);
            let expected = if bridge.runs_down { (down, across) } else { (across, down) };
            assert_eq!((ends(bridge.deck), ends(bridge.tunnel)), expected);
            assert_eq!(grid.centre(bridge.deck), grid.centre(bridge.tunnel));
        }
    }
}

#[test]
fn the_percentage_is_of_a_quarter_of_the_inner_cells() {
    let count = |percent| {
        let recipe = Recipe::new(Shape::Square, 42, 42).with_bridges(percent);
        recipe.build().unwrap().grid().bridges().count()
    };
    assert_eq!([0, 1, 10].map(count), [0, 4, 40]);
    assert!((300..=400).contains(&count(100)), "{}", count(100));
}

#[test]
fn bridges_make_no_short_cut_and_the_way_meets_some() {
    for seed in 0..20 {
        let flat = Recipe::new(Shape::Square, 16, 12).with_seed(seed);
        let maze = flat.clone().with_bridges(60).build().unwrap();
        assert_eq!(maze.shortest_moves(), flat.build().unwrap().shortest_moves());
        let way = maze.solve().unwrap();
        assert!(way.cells().iter().any(|&cell| maze.grid().bridge_at(cell).is_some()), "{seed}");
    }
}

#[test]
fn every_seam_leads_back_the_way_that_it_came() {
    for recipe in bridged().into_iter().chain(cubes()).step_by(5) {
        let maze = recipe.with_loops(100).build().unwrap();
        let grid = maze.grid();
        for side in grid.cells().flat_map(|cell| grid.sides(cell)).filter(|side| side.open) {
            let (cell, next) = (side.cell, side.beyond.unwrap());
            let back = grid.sides(next).find(|back| back.beyond == Some(cell)).unwrap();
            let fold = grid.fold(cell, next);
            assert!(back.open && fold.then(grid.fold(next, cell)) == Fold::default());
            assert_eq!(fold.place(side.stroke.at(0.0)), back.stroke.at(1.0));
            assert_eq!(grid.centre(cell).distance(grid.centre_from(cell, next)), 1.0);
            let over = grid.centre(cell).towards(grid.centre_from(cell, next), 0.6);
            assert_eq!(grid.locate_from(cell, over), Some(next));
        }
    }
}

#[test]
fn every_solver_finds_the_way() {
    for recipe in bridged().into_iter().chain(cubes()).step_by(3) {
        for loops in [0, 20] {
            let maze = recipe.clone().with_loops(loops).build().unwrap();
            let fewest = maze.grid().distances(&[maze.start()]).get(maze.goals()[0]).unwrap();
            for &solver in
                Solver::ALL.iter().filter(|&&it| loops == 0 || it != Solver::WallFollower)
            {
                let way = Search::new(&maze).with_solver(solver).run().unwrap().way().unwrap();
                assert!(way.cells().windows(2).all(|it| maze.grid().has_passage(it[0], it[1])));
                let is_shortest = loops == 0 || matches!(solver, Solver::AStar | Solver::Bfs);
                assert!(!is_shortest || way.moves() == fewest as usize, "{solver} {recipe:?}");
            }
        }
    }
}

#[test]
fn a_code_holds_the_recipe_or_else_the_walls() {
    for recipe in bridged().into_iter().chain(cubes()).step_by(2) {
        let maze = recipe.build().unwrap();
        assert_eq!(Recipe::from_code(&maze.code().unwrap()).unwrap(), Some(recipe));
        let bare = Maze::new(maze.grid().clone(), maze.start(), maze.goals().to_vec()).unwrap();
        assert_eq!(Maze::from_code(&bare.code().unwrap()).unwrap(), maze);
    }
}

#[test]
fn a_bridge_needs_room_and_cannot_be_closed() {
    let flat = || Grid::new(Shape::Square, 5, 5).unwrap();
    for decks in [&[0][..], &[5], &[25], &[u32::MAX], &[6, 7], &[6, 6]] {
        let refusal = flat().with_bridges(decks.iter().map(|&deck| (deck, true)));
        assert!(matches!(refusal, Err(Error::NoRoomForBridge(_))), "{decks:?}");
    }
    let mut grid = flat().with_bridges([(6, true)]).unwrap();
    assert!(grid.close(1, 6).is_err() && grid.open(5, 6).is_err());
    let maze = Maze::new(grid, 1, [11]).unwrap();
    assert_eq!(maze.shortest_moves(), Some(2));
    assert!(Board::new(maze, [Thing::new(0, Kind::Ice)]).is_err());
}

#[test]
fn a_slide_runs_round_the_edges_and_stops_where_it_began() {
    let grid = Recipe::new(Shape::Cube, 3, 3).with_loops(100).build().unwrap().into_grid();
    // The middle of the front, and a corner that no straight line from it meets.
    let maze = Maze::new(grid.clone(), 4, [0]).unwrap();
    let board = Board::new(maze, grid.cells().skip(1).map(|it| Thing::new(it, Kind::Ice))).unwrap();
    let cube = grid.cube().unwrap();
    for (first, faces) in [
        (5, [Face::Front, Face::Right, Face::Back, Face::Left, Face::Front]),
        (1, [Face::Front, Face::Top, Face::Back, Face::Bottom, Face::Front]),
    ] {
        let step = board.step(board.start(), Move::To(first)).unwrap();
        let mut met = Vec::from_iter(step.crossed.iter().map(|&cell| cube.face_of(cell)));
        met.dedup();
        assert_eq!((step.crossed.len(), step.state.cell(), &met[..]), (12, 4, &faces[..]));
    }
}

#[test]
fn what_cannot_be_made_is_refused() {
    let heart = Outline::named("heart").unwrap();
    for recipe in [
        Recipe::new(Shape::Cube, 9, 9).with_outline(heart),
        Recipe::new(Shape::Cube, 9, 9).with_bridges(10),
        Recipe::new(Shape::Cube, 9, 9).with_algorithm(Algorithm::Eller),
        Recipe::new(Shape::Cube, 1, 1),
        Recipe::new(Shape::Cube, u32::MAX, 1),
        Recipe::new(Shape::Hex, 9, 9).with_bridges(10),
        Recipe::new(Shape::Square, 9, 9).with_bridges(101),
        Recipe::new(Shape::Square, 9000, 9000).with_bridges(1),
    ] {
        assert!(recipe.check().is_err(), "{recipe:?}");
    }
}
