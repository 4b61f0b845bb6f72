mod common;

use hedgerow_maze::{Cell, Error, Grid, Maze, Outcome, Recipe, Search, Shape, Solver};
use pathfinding::prelude::dijkstra;

/// Open rooms and sealed pockets, with three goals.
const WALKERS: [Solver; 3] = [Solver::WallFollower, Solver::Tremaux, Solver::FloodFill];

fn scatter(seed: u64) -> Maze {
    let mut random = fastrand::Rng::with_seed(seed);
    let grid = Grid::from_fn(Shape::Tiles, 17, 11, |_, _| random.u8(..100) < 66).unwrap();
    let cells: Vec<Cell> = grid.cells().collect();
    let [start, goals @ ..] = [(); 4].map(|()| cells[random.usize(..cells.len())]);
    Maze::new(grid, start, goals).unwrap()
}

fn assert_walkable(maze: &Maze, cells: &[Cell]) {
    assert_eq!(cells[0], maze.start());
    assert!(maze.is_goal(*cells.last().unwrap()));
    assert!(cells.windows(2).all(|pair| maze.grid().has_passage(pair[0], pair[1])));
}

#[test]
fn on_a_tree_every_solver_finds_the_one_way() {
    for recipe in common::recipes() {
        let maze = recipe.build().unwrap();
        let way = maze.solve().unwrap();
        assert_walkable(&maze, way.cells());
        for &solver in Solver::ALL {
            let found = Search::new(&maze).with_solver(solver).run().unwrap();
            assert_eq!(found, Outcome::Found(way.clone()), "{solver} on {recipe:?}");
        }
    }
}

#[test]
fn with_loops_and_rooms_the_searches_match_the_pathfinding_crate_and_the_walkers_get_there() {
    let looped = common::recipes().into_iter().map(|recipe| recipe.with_loops(25).build().unwrap());
    let mut sealed = 0;
    for maze in looped.chain((0..300).map(scatter)) {
        let onward =
            |&cell: &Cell| maze.grid().passages(cell).map(|next| (next, 1)).collect::<Vec<_>>();
        let shortest =
            dijkstra(&maze.start(), onward, |&cell| maze.is_goal(cell)).map(|found| found.1);
        sealed += usize::from(shortest.is_none());
        assert_eq!(maze.shortest_moves(), shortest);
        assert_eq!(maze.rating().is_some(), shortest.is_some());
        for &solver in Solver::ALL {
            match Search::new(&maze).with_solver(solver).trace().unwrap() {
                (Outcome::Found(way), trace) => {
                    assert_walkable(&maze, way.cells());
                    if WALKERS.contains(&solver) {
                        assert_walkable(&maze, &trace);
                    } else {
                        assert_eq!(Some(way.moves()), shortest, "{solver}");
                    }
                }
                (Outcome::Circling, _) => {
                    assert!(solver == Solver::WallFollower && shortest.is_some())
                }
                _ => assert_eq!(shortest, None, "{solver}"),
            }
        }
    }
    assert!(sealed > 10);
}

#[test]
fn diagonal_costs_match_the_pathfinding_crate() {
    for maze in (0..300).map(scatter) {
        let grid = maze.grid();
        let onward = |&cell: &Cell| {
            let (x, y) = grid.position(cell);
            let at = |right, down| {
                grid.cell_at(x.checked_add_signed(right)?, y.checked_add_signed(down)?)
            };
            let steps = (-1..=1).flat_map(|right| (-1..=1).map(move |down| (right, down)));
            let allowed =
                steps.filter(|&(right, down)| at(right, 0).is_some() && at(0, down).is_some());
            let cost =
                |right: i32, down: i32| if right * down == 0 { 1_000_000 } else { 1_414_214 };
            allowed
                .filter_map(|(right, down)| Some((at(right, down)?, cost(right, down))))
                .collect::<Vec<_>>()
        };
        let expected = dijkstra(&maze.start(), onward, |&cell| maze.is_goal(cell))
            .map_or(-1.0, |it| it.1 as f64 / 1e6);
        for solver in [Solver::Dijkstra, Solver::AStar] {
            let way =
                Search::new(&maze).with_solver(solver).with_diagonals(true).run().unwrap().way();
            assert!((way.map_or(-1.0, |way| way.cost()) - expected).abs() < 1e-4);
        }
    }
}

#[test]
fn a_wall_follower_says_when_it_is_going_in_circles() {
    let room = Grid::from_fn(Shape::Tiles, 5, 5, |_, _| true).unwrap();
    let maze = Maze::new(room, 0, [12]).unwrap();
    assert_eq!(Search::new(&maze).with_solver(Solver::WallFollower).run(), Ok(Outcome::Circling));
}

#[test]
fn walkers_know_only_what_they_have_seen() {
    for (seed, solver) in (0..30).flat_map(|seed| WALKERS.map(|it| (seed, it))) {
        let maze = Recipe::new(Shape::Square, 12, 12).with_seed(seed).build().unwrap();
        let walk = |maze: &Maze| Search::new(maze).with_solver(solver).trace().unwrap().1;
        let walked = walk(&maze);
        // Tearing down every wall that it never stood beside must change nothing.
        let mut grid = maze.grid().clone();
        for side in maze.grid().walls() {
            if let Some(beyond) =
                side.beyond.filter(|it| !walked.contains(it) && !walked.contains(&side.cell))
            {
                grid.open(side.cell, beyond).unwrap();
            }
        }
        assert_eq!(walk(&Maze::new(grid, maze.start(), maze.goals().to_vec()).unwrap()), walked);
    }
}

#[test]
fn bad_searches_are_errors() {
    let maze = Recipe::new(Shape::Square, 3, 3).build().unwrap();
    assert_eq!(Search::new(&maze).with_start(9).run(), Err(Error::NoSuchCell(9)));
    assert_eq!(Search::new(&maze).with_goals([]).run(), Err(Error::NoGoal));
    assert!(
        Search::new(&maze)
            .with_diagonals(true)
            .run()
            .unwrap_err()
            .to_string()
            .contains("tile maze")
    );
}

#[test]
fn a_survey_counts_a_known_maze() {
    let rows = ["......", ".#.###", "...#.."];
    let grid =
        Grid::from_fn(Shape::Tiles, 6, 3, |x, y| rows[y as usize].as_bytes()[x as usize] == b'.');
    let survey = Maze::new(grid.unwrap(), 12, [5]).unwrap().survey();
    assert_eq!((survey.cells, survey.dead_ends, survey.forks), (13, 3, 1));
    assert_eq!(
        (survey.loops, survey.regions, survey.longest_corridor, survey.moves),
        (1, 2, 8, Some(7))
    );
}

#[test]
fn a_bare_grid_can_be_searched_as_its_door_opens_and_closes() {
    let mut grid = Grid::from_fn(Shape::Tiles, 3, 1, |column, _| column != 1).unwrap();
    for is_open in [true, false] {
        grid.set_tile(1, 0, is_open).unwrap();
        let way = Search::between(&grid, 0, [2]).run().unwrap().way();
        assert_eq!(way.map(|way| way.moves()), is_open.then_some(2));
    }
    assert!(grid.set_tile(3, 0, true).is_err());
    assert!(Grid::new(Shape::Square, 3, 1).unwrap().set_tile(1, 0, true).is_err());
}
