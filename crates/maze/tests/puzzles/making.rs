//! What is promised of a made board, checked with the naive rules.

use hedgerow_maze::puzzle::{Board, Genre, Kind, Mix, Order, Thing, ThingError, Workshop};
use hedgerow_maze::{Cell, Error, Grid, Maze, Recipe, Shape};
use pathfinding::prelude::{bfs_reach, strongly_connected_components_from};

use crate::naive::{World, fewest_moves, search_ratio};
use crate::samples::{drawn, letter};

fn plain_route(maze: &Maze, from: Cell) -> usize {
    maze.clone().with_ends(from, maze.goals().to_vec()).unwrap().shortest_moves().unwrap()
}

fn fewest_without(board: &Board, is_gone: impl Fn(&Thing) -> bool) -> Option<usize> {
    let rest = board.things().iter().copied().filter(|thing| !is_gone(thing));
    Board::new(board.maze().clone(), rest).unwrap().solve().unwrap().map(|it| it.moves.len())
}

/// Each of the 31 ways to choose some of the genres.
fn every_mix() -> impl Iterator<Item = Mix> {
    (1..1 << Genre::ALL.len()).map(|set: u32| {
        let chosen = (0..).zip(Genre::ALL).filter(|(bit, _)| set >> bit & 1 == 1);
        Vec::from_iter(chosen.map(|(_, genre)| genre.name())).join("+").parse().unwrap()
    })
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
    let mix = order.made_mix();
    assert_eq!(board.mix(), Some(mix), "{order:?}");
    assert!(board.difficulty().unwrap().unwrap().abs_diff(order.difficulty) <= 1, "{order:?}");
    assert!(mix.has(Genre::Minotaur) || !mix.is_pure() || is_never_stuck(board), "{order:?}");
    let is_tight = moves <= 40 && maze.grid().cell_count() <= 64;
    assert!(is_tight || order.size.is_some() || mix == Genre::Keys.into(), "{order:?}");
    for genre in mix.genres().filter(|_| !mix.is_pure()) {
        let fewest = fewest_without(board, |thing| Genre::of(thing.kind) == Some(genre));
        assert_ne!(fewest, Some(moves), "{genre} is idle in {order:?}");
    }
    if board.things().iter().any(|thing| thing.kind == Kind::Seed) {
        assert_eq!(fewest_without(board, |thing| thing.kind == Kind::Seed), None, "{order:?}");
    }

    let mut needed_keys = 0;
    for thing in board.things().iter().filter(|it| !matches!(it.kind, Kind::Ice | Kind::Minotaur)) {
        let fewest = fewest_without(board, |other| other == thing);
        match thing.kind {
            Kind::Gate { letter, .. } => {
                let openers = [Kind::Key { letter }, Kind::Lever { letter }];
                assert!(board.things().iter().any(|it| openers.contains(&it.kind)), "{order:?}");
                assert_ne!(fewest, Some(moves), "{thing:?} is idle in {order:?}");
            }
            Kind::Berry | Kind::Shoot | Kind::Bush => {
                assert_ne!(fewest, Some(moves), "{thing:?} is idle in {order:?}")
            }
            _ => assert!(fewest.is_none_or(|it| it > moves), "{thing:?} is idle in {order:?}"),
        }
        needed_keys += usize::from(matches!(thing.kind, Kind::Key { .. }) && fewest.is_none());
    }

    let pulls = way.windows(2).filter(|pair| pair[0].things != pair[1].things).count();
    let distances: Vec<usize> = way.iter().map(|world| plain_route(maze, world.player)).collect();
    let setbacks = distances.windows(2).filter(|pair| pair[1] > pair[0]).count();
    let meets_its_row = match mix.lead() {
        _ if !mix.is_pure() => true,
        Genre::Keys => needed_keys >= 2 && moves >= 2 * plain,
        Genre::Levers => pulls >= 4 && moves >= 2 * plain,
        Genre::Ice => moves >= 12 && setbacks >= 3,
        _ => moves >= 20 && moves >= 2 * plain,
    };
    assert!(order.difficulty < 5 || meets_its_row, "{order:?}");
}

#[test]
fn the_usual_board_keeps_every_promise_whatever_the_seed_and_fits_a_terminal() {
    for &mix in Mix::OFFERED {
        let mut as_ordered = 0;
        for seed in 0..12 {
            let order = Order::new(mix).with_seed(seed);
            let board = order.make().unwrap();
            check_promises(&board, &order);
            let grid = board.maze().grid();
            assert!(4 * grid.width() < 80 && 2 * grid.height() < 21);
            as_ordered += u32::from(board.difficulty() == Ok(Some(5)));
        }
        assert!(as_ordered >= 10, "only {as_ordered} boards of {mix} are rated 5");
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
fn difficulty_runs_from_a_few_moves_upwards_and_harder_ice_has_berries() {
    for &genre in Genre::ALL {
        let lengths = [1, 4, 7, 10].map(|difficulty| {
            let order = Order::new(genre).with_difficulty(difficulty).with_seed(1);
            let board = order.make().unwrap();
            check_promises(&board, &order);
            let has_berries = board.berries_left(board.start()) > 0;
            assert_eq!(has_berries, genre == Genre::Ice && difficulty > 5);
            fewest_moves(&board).unwrap()
        });
        assert!(lengths[0] <= 6 && lengths.is_sorted(), "{genre}: {lengths:?}");
    }
}

#[test]
fn any_kinds_mix_and_none_of_them_is_idle() {
    for (seed, mix) in (0..).zip(every_mix()) {
        let order = Order::new(mix).with_difficulty(4).with_seed(seed);
        check_promises(&order.make().unwrap(), &order);
    }
}

#[test]
fn growth_alone_picks_a_partner_that_suits_the_shape() {
    let made = |shape, seed| {
        Order::new(Genre::Growth).with_shape(shape).with_seed(seed).made_mix().to_string()
    };
    assert_eq!([0, 1].map(|seed| made(Shape::Square, seed)), ["ice+growth", "minotaur+growth"]);
    assert_eq!([Shape::Tiles, Shape::Hex].map(|it| made(it, 1)), ["ice+growth", "levers+growth"]);
}

#[test]
fn from_difficulty_8_the_median_board_misleads_a_best_first_search() {
    let targets =
        [(Genre::Growth, 20.0), (Genre::Minotaur, 10.0), (Genre::Levers, 8.0), (Genre::Ice, 6.0)];
    for (genre, target) in targets {
        let mut ratios = [0, 1, 2, 3, 4].map(|seed| {
            let board = Order::new(genre).with_difficulty(8).with_seed(seed).make().unwrap();
            let ratio = search_ratio(&board);
            assert!(
                board.misdirection().unwrap().unwrap().search_ratio() <= ratio,
                "{genre}, {seed}"
            );
            ratio
        });
        ratios.sort_by(f64::total_cmp);
        assert!(ratios[2] >= target, "{genre}: {ratios:?}");
    }
}

#[test]
fn the_easiest_growth_is_one_seed_and_a_few_moves() {
    for (difficulty, seed) in [1, 2].into_iter().flat_map(|it| (0..10).map(move |seed| (it, seed)))
    {
        let order = Order::new(Genre::Growth).with_difficulty(difficulty).with_seed(seed);
        let board = order.make().unwrap();
        let is_growth = |thing: &&Thing| Genre::of(thing.kind) == Some(Genre::Growth);
        let growth = Vec::from_iter(board.things().iter().filter(is_growth).map(|it| it.kind));
        assert_eq!(growth, [Kind::Seed], "{order:?}");
        assert!(
            fewest_moves(&board) <= Some(9) && board.maze().grid().cell_count() <= 16,
            "{order:?}"
        );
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
    let long_slide = drawn(&[&format!("S~{}$", ".".repeat(28))]);
    assert!(long_slide.difficulty().unwrap() <= Some(2));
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
            check_promises(&improved, &order.with_size(8, 6));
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
