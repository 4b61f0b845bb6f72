use hedgerow_maze::puzzle::{Board, Effect, Kind, Move, Thing};
use hedgerow_maze::{Error, Grid, Maze, Shape};

use crate::naive::{self, World};
use crate::samples::{drawn, strewn};

#[test]
fn the_fewest_moves_are_those_of_a_naive_search_and_lead_home() {
    let (mut solved, mut plantings, mut cuts) = (0, 0, 0);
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
        for effect in board.replay(&solution.moves).flat_map(|step| step.effects) {
            plantings += u32::from(matches!(effect, Effect::Planted(_)));
            cuts += u32::from(matches!(effect, Effect::Cut(_)));
        }
    }
    assert!((200..700).contains(&solved), "{solved} of the boards have a way");
    assert!(plantings > 0 && cuts > 0, "{plantings} plantings and {cuts} cuts");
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
            assert_eq!((state.seeds(), state.shears()), (world.seeds, world.shears), "{seed}");
            assert_eq!(state.is_home(), world.is_won(board.maze()));
            assert_eq!(state.is_caught(), world.is_lost(board.maze()));
        }
    }
}

/// Its berries can be taken in more orders than any search could try.
fn orchard() -> Board {
    drawn(&["Soooooo", "ooooooo", "ooooooo", "ooooooo", "ooooooo", "oooooo$"])
}

#[test]
fn a_search_keeps_within_64_bytes_a_state() {
    let lawn = drawn(&[&["S........."][..], &[".........."; 8], &["oooooooo.$"]].concat());
    let tools =
        (1..=12).map(|cell| Thing::new(cell, [Kind::Seed, Kind::Shears][cell as usize % 2]));
    let shed = Board::new(lawn.maze().clone(), tools.chain(lawn.things().iter().copied())).unwrap();
    for (board, states) in
        [orchard(), shed].iter().flat_map(|it| (30..60).map(move |k| (it, k * 1000)))
    {
        let counts = allocation_counter::measure(|| assert!(board.solve_within(states).is_err()));
        assert!(counts.bytes_max <= 64 * states, "{} bytes a state", counts.bytes_max / states);
    }
}

#[test]
fn the_most_seeds_and_shears_can_all_be_used_and_one_more_is_refused() {
    let board = drawn(&[&format!("S{}{}$", "8".repeat(18), "@".repeat(18)), &"#".repeat(38)]);
    assert_eq!(board.solve().unwrap().unwrap().moves.len(), 37 + 18);
    let more = board.things().iter().copied().chain([Thing::new(0, Kind::Seed)]);
    assert!(matches!(
        Board::new(board.maze().clone(), more),
        Err(Error::TooLarge { limit: 18, .. })
    ));
}

#[test]
fn too_many_states_are_refused_but_a_maze_without_things_has_no_limit() {
    let refusal = orchard().solve().unwrap_err();
    assert!(matches!(refusal, Error::TooLarge { limit: Board::MOST_STATES, .. }), "{refusal}");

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
