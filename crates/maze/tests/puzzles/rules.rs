use hedgerow_maze::puzzle::{Board, Effect, Kind, Letter, Move, Step, Thing, ThingError};
use hedgerow_maze::{Cell, Error, Recipe, Shape};

use crate::samples::{drawn, letter};

/// The last step of a walk towards each cell in turn. The player's own cell means a wait.
fn walk(board: &Board, cells: &[Cell]) -> Option<Step> {
    let mut last: Option<Step> = None;
    for &cell in cells {
        let state = last.map_or(board.start(), |step| step.state);
        let chosen = if cell == state.cell() { Move::Wait } else { Move::To(cell) };
        last = Some(board.step(state, chosen)?);
    }
    last
}

#[test]
fn a_key_is_taken_once_and_opens_only_its_own_gates() {
    let board = drawn(&["aSAB$"]);
    assert_eq!(walk(&board, &[2]), None);
    assert_eq!(walk(&board, &[0]).unwrap().effects, [Effect::KeyTaken(letter('a'))]);
    assert_eq!(walk(&board, &[0, 1, 0]).unwrap().effects, []);
    assert_eq!(walk(&board, &[0, 1, 0, 1, 2]).unwrap().crossed, [2]);
    assert_eq!(walk(&board, &[0, 1, 2, 3]), None);
    assert_eq!(board.solve(), Ok(None));
}

#[test]
fn each_entry_pulls_a_lever_and_a_wait_does_not() {
    let board = drawn(&["/SxX$"]);
    let shut =
        |cells: &[Cell]| [0, 3].map(|gate| board.is_shut(walk(&board, cells).unwrap().state, gate));
    assert_eq!(walk(&board, &[2]).unwrap().effects, [Effect::GatesSwapped(letter('h'))]);
    assert_eq!(shut(&[2]), [true, false]);
    assert_eq!(shut(&[2, 2]), [true, false]);
    assert_eq!(shut(&[2, 1, 2]), [false, true]);
}

#[test]
fn a_slide_ends_at_a_wall_before_a_shut_gate_or_on_the_first_cell_that_is_not_ice() {
    for (row, crossed) in
        [("S~~#$", &[1, 2][..]), ("S~~A$", &[1, 2]), ("S~~..$", &[1, 2, 3]), ("S~/~$", &[1, 2])]
    {
        assert_eq!(walk(&drawn(&[row]), &[1]).unwrap().crossed, crossed, "{row}");
    }
    assert_eq!(walk(&drawn(&["S~~", "~.$"]), &[1]).unwrap().crossed, [1, 2]);
    let step = walk(&drawn(&["SO~O$"]), &[1]).unwrap();
    assert_eq!(step.effects, [Effect::BerryTaken(1), Effect::BerryTaken(3), Effect::Home]);
}

#[test]
fn the_goal_counts_once_every_berry_is_taken() {
    let board = drawn(&["S$o"]);
    let early = walk(&board, &[1]).unwrap().state;
    assert_eq!((early.is_home(), board.berries_left(early)), (false, 1));
    assert_eq!(board.solve().unwrap().unwrap().path, [0, 1, 2, 1]);
    assert_eq!(walk(&board, &[1, 2, 1, 1]), None);
}

#[test]
fn the_minotaur_goes_across_first_and_never_goes_round() {
    use Effect::{Caught, Home, MinotaurStepped as Stepped};
    let effects = |rows: &[&str], to| walk(&drawn(rows), &[to]).unwrap().effects;
    assert_eq!(effects(&["S.$", "...", "..M"], 0), [Stepped(7), Stepped(6)]);
    assert_eq!(effects(&["S.$", "...", ".#M"], 0), [Stepped(5), Stepped(4)]);
    assert_eq!(effects(&["S#M", "$.."], 0), []);
    assert_eq!(effects(&["$SA.M"], 1), [Stepped(3)]);
    assert_eq!(effects(&["$S.xaM"], 1), [Stepped(4), Stepped(3)]);
    assert_eq!(effects(&["$SM"], 1), [Stepped(1), Caught]);
    assert_eq!(effects(&["$SM"], 2), [Caught]);
    assert_eq!(effects(&["$SM"], 0), [Home]);
}

#[test]
fn a_shoot_grows_when_it_is_left_in_a_slide_too_and_the_minotaur_changes_nothing() {
    let board = drawn(&["Sv.$"]);
    assert_eq!(walk(&board, &[1]).unwrap().effects, []);
    assert_eq!(walk(&board, &[1, 2]).unwrap().effects, [Effect::Grew(1)]);
    assert_eq!(walk(&board, &[1, 2, 1]), None);
    let board = drawn(&["S~V~~", "####$"]);
    assert_eq!(walk(&board, &[1]).unwrap().effects, [Effect::Grew(2)]);
    assert_eq!(walk(&board, &[1, 3]).unwrap().crossed, [3]);
    let board = drawn(&["$S..vM"]);
    let state = walk(&board, &[1]).unwrap().state;
    assert_eq!((state.minotaur(), board.is_shut(state, 4)), (Some(3), false));
}

#[test]
fn planting_is_a_move_that_spends_a_seed_but_not_on_a_gate_a_lever_a_shoot_or_a_goal() {
    let board = drawn(&["S**/xv$o"]);
    let plant = |cells: &[Cell]| board.step(walk(&board, cells).unwrap().state, Move::Plant);
    assert_eq!(board.step(board.start(), Move::Plant), None);
    let step = plant(&[1, 2]).unwrap();
    assert_eq!((step.effects, step.state.seeds()), (vec![Effect::Planted(2)], 1));
    assert_eq!(board.step(step.state, Move::Plant), None);
    assert_eq!(board.step(step.state, Move::To(1)).unwrap().effects, [Effect::Grew(2)]);
    for far in 3..=6 {
        assert_eq!(plant(&Vec::from_iter(1..=far)), None, "on cell {far}");
    }
}

#[test]
fn shears_cut_one_bush_from_beside_it_and_leave_its_ice_and_a_slide_never_cuts() {
    let board = drawn(&["S8~&~@$"]);
    assert_eq!(walk(&board, &[1, 2]).unwrap().crossed, [2]);
    let cut = walk(&board, &[1, 2, 3]).unwrap();
    assert_eq!((cut.effects, cut.state.cell(), cut.state.shears()), (vec![Effect::Cut(3)], 2, 0));
    assert_eq!(walk(&board, &[1, 2, 3, 3]).unwrap().crossed, [3, 4]);
    assert_eq!(board.solve(), Ok(None));
    assert_eq!(drawn(&["S8@$"]).solve().unwrap().unwrap().path, [0, 1, 1, 2, 3]);
}

#[test]
fn a_bush_stops_the_minotaur_who_replies_to_a_cut() {
    let board = drawn(&["$S8@M"]);
    assert_eq!(walk(&board, &[2]).unwrap().state.minotaur(), Some(4));
    assert!(walk(&board, &[2, 3]).unwrap().state.is_caught());
}

#[test]
fn directions_tell_of_planting_and_cutting() {
    let board = drawn(&["S*8@$"]);
    let moves = [Move::To(1), Move::Plant, Move::To(2), Move::To(3), Move::To(3), Move::To(4)];
    assert_eq!(board.directions(&moves), "E plant E cut:E E2");
}

#[test]
fn things_that_cannot_stand_are_refused_with_the_reason() {
    let refusal = |shape, things: &[(Cell, Kind)]| {
        let maze = Recipe::new(shape, 3, 3).build().unwrap();
        match Board::new(maze, things.iter().map(|&(cell, kind)| Thing::new(cell, kind))) {
            Err(Error::Thing(error)) => error,
            other => panic!("{other:?}"),
        }
    };
    let (key, lever) = (Kind::Key { letter: letter('c') }, Kind::Lever { letter: letter('c') });
    let on_squares = |things: &[(Cell, Kind)]| refusal(Shape::Square, things);
    assert_eq!(on_squares(&[(9, key)]), ThingError::Stray(Thing::new(9, key)));
    assert_eq!(on_squares(&[(8, key)]), ThingError::OnGoal(Thing::new(8, key)));
    assert_eq!(on_squares(&[(1, key), (2, lever)]), ThingError::SharedLetter(letter('c')));
    assert!(matches!(on_squares(&[(1, key), (1, Kind::Ice)]), ThingError::Crowded { cell: 1, .. }));
    assert!(matches!(on_squares(&[(1, Kind::Berry); 2]), ThingError::Crowded { cell: 1, .. }));
    assert_eq!(on_squares(&[(0, Kind::Minotaur)]), ThingError::MinotaurOnStart);
    assert_eq!(on_squares(&[(0, Kind::Bush)]), ThingError::BushOnStart);
    assert_eq!(on_squares(&[(1, Kind::Minotaur), (2, Kind::Minotaur)]), ThingError::SecondMinotaur);
    assert_eq!(refusal(Shape::Hex, &[(1, Kind::Ice)]), ThingError::IceOn(Shape::Hex));
    assert_eq!(refusal(Shape::Hex, &[(1, Kind::Minotaur)]), ThingError::MinotaurOn(Shape::Hex));
    assert_eq!(Letter::try_from('i'), Err(ThingError::BadLetter('i')));

    let maze = Recipe::new(Shape::Square, 9, 9).build().unwrap();
    let orchard = Board::new(maze, (0..65).map(|cell| Thing::new(cell, Kind::Berry)));
    assert!(matches!(orchard, Err(Error::TooLarge { amount: 65, limit: 64, .. })));
}
