//! What is promised of a made board, checked with the naive rules.

use hedgerow_maze::puzzle::{Board, Genre, Kind, Order, Thing, ThingError, Workshop};
use hedgerow_maze::{Cell, Error, Grid, Maze, Recipe, Shape};
use pathfinding::prelude::{bfs_reach, strongly_connected_components_from};

use crate::naive::{World, fewest_moves};
use crate::samples::{drawn, letter};

fn plain_route(maze: &Maze, from: Cell) -> usize {
    maze.clone().with_ends(from, maze.goals().to_vec()).unwrap().shortest_moves().unwrap()
}

fn without(board: &Board, gone: &Thing) -> Board {
    let rest = board.things().iter().copied().filter(|thing| thing != gone);
    Board::new(board.maze().clone(), rest).unwrap()
}

/// Whether every state that can be reached has a way home.
fn is_never_stuck(board: &Board) -> bool {
    let (maze, start) = (board.maze(), World::new(board));
    // With a way from each win back to the start, they would all be of one piece.
    let next = |it: &World| if it.is_won(maze) { vec![start.clone()] } else { it.next(maze) };
    let pieces = strongly_connected_components_from(&start, next);
    pieces.len() == 1 && bfs_reach(start.clone(), next).any(|world| world.is_won(maze))
}

fn check_promises(board: &Board, order: &Order) {
    let maze = board.maze();
    let way = World::new(board).way_home(maze).unwrap();
    let (moves, plain) = (way.len() - 1, plain_route(maze, maze.start()));
    assert_eq!(board.genre(), Some(order.genre), "{order:?}");
    assert!(board.difficulty().unwrap().unwrap().abs_diff(order.difficulty) <= 1, "{order:?}");
    assert!(order.genre == Genre::Minotaur || is_never_stuck(board), "{order:?}");

    let mut needed_keys = 0;
    for thing in board.things().iter().filter(|it| !matches!(it.kind, Kind::Ice | Kind::Minotaur)) {
        let fewest = without(board, thing).solve().unwrap().map(|it| it.moves.len());
        match thing.kind {
            Kind::Gate { letter, .. } => {
                let openers = [Kind::Key { letter }, Kind::Lever { letter }];
                assert!(board.things().iter().any(|it| openers.contains(&it.kind)), "{order:?}");
                assert!(fewest.unwrap() < moves, "{thing:?} is idle in {order:?}");
            }
            Kind::Berry => assert_ne!(fewest, Some(moves), "{thing:?} is idle in {order:?}"),
            _ => assert!(fewest.is_none_or(|it| it > moves), "{thing:?} is idle in {order:?}"),
        }
        needed_keys += usize::from(matches!(thing.kind, Kind::Key { .. }) && fewest.is_none());
    }

    let pulls = way.windows(2).filter(|pair| pair[0].things != pair[1].things).count();
    let distances: Vec<usize> = way.iter().map(|world| plain_route(maze, world.player)).collect();
    let setbacks = distances.windows(2).filter(|pair| pair[1] > pair[0]).count();
    let meets_its_row = match order.genre {
        Genre::Keys => needed_keys >= 2 && moves >= 2 * plain,
        Genre::Levers => pulls >= 4 && moves >= 2 * plain,
        Genre::Ice => moves >= 12 && setbacks >= 3,
        _ => moves >= 20 && moves >= 2 * plain,
    };
    assert!(order.difficulty < 5 || meets_its_row, "{order:?}");
}

#[test]
fn the_usual_board_keeps_every_promise_whatever_the_seed_and_fits_a_terminal() {
    for &genre in Genre::ALL {
        let mut as_ordered = 0;
        for seed in 0..25 {
            let order = Order::new(genre).with_seed(seed);
            let board = order.make().unwrap();
            check_promises(&board, &order);
            let grid = board.maze().grid();
            assert!(4 * grid.width() < 80 && 2 * grid.height() < 21);
            as_ordered += u32::from(board.difficulty() == Ok(Some(5)));
        }
        assert!(as_ordered >= 23, "only {as_ordered} boards of {genre} are rated 5");
    }
}

#[test]
fn every_shape_that_suits_keeps_the_promises() {
    for &genre in Genre::ALL {
        for &shape in Shape::ALL.iter().filter(|&&shape| genre.suits(shape)) {
            for difficulty in 1..=6 {
                let order = Order::new(genre).with_shape(shape).with_difficulty(difficulty);
                check_promises(&order.make().unwrap(), &order);
            }
        }
    }
}

#[test]
fn difficulty_runs_from_five_moves_upwards_and_harder_ice_has_berries() {
    for &genre in Genre::ALL {
        let lengths = [1, 4, 7, 10].map(|difficulty| {
            let order = Order::new(genre).with_difficulty(difficulty).with_seed(1);
            let board = order.make().unwrap();
            check_promises(&board, &order);
            let has_berries = board.berries_left(board.start()) > 0;
            assert_eq!(has_berries, genre == Genre::Ice && difficulty > 5);
            fewest_moves(&board).unwrap()
        });
        assert!(lengths[0] == 5 && lengths.is_sorted(), "{genre}: {lengths:?}");
    }
}

#[test]
fn ice_on_tiles_is_nearly_all_ice() {
    let board = Order::new(Genre::Ice).with_shape(Shape::Tiles).make().unwrap();
    assert!(10 * board.things().len() >= 9 * board.maze().grid().cell_count());
}

#[test]
fn length_alone_does_not_make_a_board_hard() {
    let errand = drawn(&[&format!("a{}SA$", ".".repeat(15))]);
    let puzzle = Order::new(Genre::Keys).with_difficulty(4).make().unwrap();
    assert!(fewest_moves(&errand) >= Some(34) && errand.difficulty() == Ok(Some(3)));
    assert!(fewest_moves(&puzzle) <= Some(38) && puzzle.difficulty() == Ok(Some(4)));
    assert_eq!(drawn(&["SA$a"]).difficulty(), Ok(None));
}

fn finish(mut workshop: Workshop) -> Board {
    std::iter::repeat_with(|| workshop.work().unwrap()).flatten().next().unwrap()
}

#[test]
fn the_seed_decides_the_board_which_comes_in_slices() {
    let order = Order::new(Genre::Levers).with_difficulty(6);
    let mut workshop = Workshop::new(&order).unwrap();
    assert_eq!(workshop.work(), Ok(None));
    let board = finish(workshop);
    assert_eq!(order.make().as_ref(), Ok(&board));
    assert_ne!(order.with_seed(1).make(), Ok(board));
}

#[test]
fn improving_keeps_the_size_and_the_ends_of_any_drawing() {
    let carved = Board::from(Recipe::new(Shape::Square, 8, 6).build().unwrap());
    let walled = Board::from(Maze::new(Grid::new(Shape::Square, 8, 6).unwrap(), 0, [47]).unwrap());
    let blank = drawn(&["S.......", "........", "........", "........", "........", ".......$"]);
    for &genre in Genre::ALL {
        for board in [&carved, &walled, &blank] {
            let order = Order::new(genre).with_difficulty(4);
            let improved = finish(Workshop::improving(board, &order).unwrap());
            check_promises(&improved, &order);
            let maze = improved.maze();
            assert_eq!((maze.grid().slots(), maze.start(), maze.goals()), (48, 0, &[47][..]));
        }
    }
}

#[test]
fn improving_a_board_that_is_as_ordered_only_takes_its_idle_things() {
    let order = Order::new(Genre::Minotaur);
    let board = order.make().unwrap();
    let idle = Thing::new(board.maze().start(), Kind::Key { letter: letter('h') });
    let cluttered = Board::new(board.maze().clone(), [board.things(), &[idle]].concat()).unwrap();
    assert_eq!(finish(Workshop::improving(&cluttered, &order).unwrap()), board);
}

#[test]
fn an_order_that_cannot_be_met_is_refused() {
    let (ice, keys) = (Order::new(Genre::Ice), || Order::new(Genre::Keys));
    assert_eq!(ice.with_shape(Shape::Hex).make(), Err(ThingError::IceOn(Shape::Hex).into()));
    assert!(matches!(keys().with_difficulty(0).make(), Err(Error::BadOption { .. })));
    assert!(matches!(keys().with_difficulty(11).make(), Err(Error::BadOption { .. })));
    assert!(matches!(keys().with_size(0, 5).make(), Err(Error::TooSmall { .. })));
    assert!(matches!(keys().with_size(33, 32).make(), Err(Error::TooLarge { limit: 1024, .. })));
    assert!(matches!(keys().with_size(2, 2).make(), Err(Error::NoPuzzle { difficulty: 5, .. })));
}
