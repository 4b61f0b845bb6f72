use hedgerow_maze::puzzle::{Board, Kind, Move, Thing};
use hedgerow_maze::{Error, Grid, Maze, Recipe, Shape};

use crate::naive::{self, World};
use crate::samples::{drawn, strewn};

#[test]
fn the_fewest_moves_are_those_of_a_naive_search_and_lead_home() {
    let mut solved = 0;
    for seed in 0..800 {
        let board = strewn(seed);
        let solution = board.solve().unwrap();
        assert_eq!(
            solution.as_ref().map(|it| it.moves.len()),
            naive::fewest_moves(&board),
            "{seed}"
        );
        let Some(solution) = solution else { continue };
        let mut states = vec![board.start()];
        for &chosen in &solution.moves {
            states.push(board.step(states[states.len() - 1], chosen).unwrap().state);
        }
        assert!(states[states.len() - 1].is_home());
        assert!(states.iter().map(|state| state.cell()).eq(solution.path));
        for (made, &state) in states.iter().enumerate() {
            let hint = board.solve_from(state).unwrap().unwrap();
            assert_eq!(made + hint.moves.len(), solution.moves.len());
        }
        solved += 1;
    }
    assert!((200..700).contains(&solved), "{solved} of the boards have a way");
}

#[test]
fn a_random_walk_keeps_step_with_the_naive_rules() {
    for seed in 0..800 {
        let (board, mut random) = (strewn(seed), fastrand::Rng::with_seed(seed));
        let (mut state, mut world) = (board.start(), World::new(&board));
        for _ in 0..40 {
            let walks = board.moves(state).filter(|&chosen| chosen != Move::Wait);
            let steps = walks.chain([Move::Wait]).filter_map(|chosen| board.step(state, chosen));
            let (steps, worlds) = (steps.collect::<Vec<_>>(), world.next(board.maze()));
            assert_eq!(steps.len(), worlds.len(), "{seed}");
            let Some(pick) = random.choice(0..steps.len()) else { break };
            (state, world) = (steps[pick].state, worlds[pick].clone());
            let (mut ours, mut theirs) =
                (Vec::from_iter(board.things_in(state)), world.things.clone());
            ours.sort();
            theirs.sort();
            assert_eq!((state.cell(), ours), (world.player, theirs), "{seed}");
            assert_eq!(state.is_home(), world.is_won(board.maze()));
            assert_eq!(state.is_caught(), world.is_lost(board.maze()));
        }
    }
}

#[test]
fn too_many_states_are_refused_but_a_maze_without_things_has_no_limit() {
    let maze = Recipe::new(Shape::Square, 65, 64).build().unwrap();
    let hunted = Board::new(maze, [Thing::new(99, Kind::Minotaur)]).unwrap();
    let refusal = hunted.solve().unwrap_err();
    assert!(matches!(
        refusal,
        Error::TooLarge { amount: 17_305_600, limit: Board::MOST_STATES, .. }
    ));
    let orchard = drawn(&[&format!("S{}$", "o".repeat(64))]);
    assert!(matches!(orchard.solve(), Err(Error::TooLarge { .. })));

    let mut grid = Grid::new(Shape::Square, 5000, 5000).unwrap();
    grid.open(0, 1).unwrap();
    let plain = Board::from(Maze::new(grid, 0, [1]).unwrap());
    assert_eq!(plain.solve().unwrap().unwrap().path, [0, 1]);
}

#[test]
fn a_state_from_another_board_causes_no_panic() {
    for seed in 0..200 {
        let (board, stranger) = (strewn(seed), strewn(seed + 5).start());
        if let Ok(Some(solution)) = board.solve_from(stranger) {
            assert!(board.maze().is_goal(*solution.path.last().unwrap()));
        }
        assert!(board.moves(stranger).all(|chosen| board.step(stranger, chosen).is_some()));
    }
}
