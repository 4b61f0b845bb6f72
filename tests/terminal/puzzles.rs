//! Keys, levers, ice, growth and the Minotaur.

use hedgerow_maze::puzzle::{Board, Genre, Kind, Move, Order, Thing};
use hedgerow_maze::{Recipe, Shape};
use tempfile::TempDir;

use crate::pty::{Game, Id, Screen, VICTORY, muted};

fn board(genre: Genre) -> (Board, String) {
    let board = Order::new(genre).with_seed(3).make().unwrap();
    let code = board.code().unwrap();
    (board, code)
}

fn keys_for(board: &Board, moves: &[Move]) -> String {
    let (grid, mut state) = (board.maze().grid(), board.start());
    let key = |&made: &Move| {
        let side =
            grid.sides(state.cell()).position(|side| side.beyond.map(Move::To) == Some(made));
        state = board.step(state, made).unwrap().state;
        side.map_or(if made == Move::Plant { 'b' } else { '.' }, |side| ['w', 'd', 's', 'a'][side])
    };
    moves.iter().map(key).collect()
}

pub fn keys_to_win(board: &Board) -> String {
    keys_for(board, &board.solve().unwrap().unwrap().moves)
}

#[test]
fn each_kind_is_told_by_its_characters_alone_and_can_be_won() {
    let home = TempDir::new().unwrap();
    for (genre, signs) in [
        (Genre::Keys, ["o-a", "#A#"]),
        (Genre::Levers, ["_/a", "A"]),
        (Genre::Ice, ["~", "Ice"]),
        (Genre::Minotaur, ["}M{", ". wait"]),
        (Genre::Growth, ["(*)", "B plant"]),
    ] {
        let (board, code) = board(genre);
        let mut command = muted(home.path(), &["play", &code, "--step", "--ascii"]);
        command.env("NO_COLOR", "1");
        let (mut game, keys) = (Game::spawn(command), keys_to_win(&board));
        signs.iter().for_each(|sign| _ = game.wait_for(sign));
        game.press(&keys).wait_for(VICTORY).wait_for(&format!("{0} (fewest {0})", keys.len()));
        assert!(game.quit().ends_with(&code[code.len() - 8..]));
    }
}

#[test]
fn a_capture_is_undone_and_the_game_goes_on() {
    let (board, code) = board(Genre::Minotaur);
    // The first way to be caught, breadth first.
    let mut ways = std::collections::VecDeque::from([(board.start(), Vec::new())]);
    let fatal = loop {
        let (state, moves) = ways.pop_front().unwrap();
        if state.is_caught() {
            break moves;
        }
        let onward =
            |next| (board.step(state, next).unwrap().state, [&moves[..], &[next]].concat());
        ways.extend(board.moves(state).map(onward));
    };
    let mut game = Game::start(&["play", &code]);
    game.wait_for("Moves 0").press(&keys_for(&board, &fatal)).wait_for("has caught you");
    game.press("u").wait_for_no("has caught you").press(&"u".repeat(fatal.len()));
    game.wait_for("Moves 0").press(&keys_to_win(&board)).wait_for(VICTORY);
}

#[test]
fn a_seed_is_planted_and_its_bush_cut_and_each_is_undone() {
    let maze = Recipe::new(Shape::Square, 5, 1).build().unwrap().with_ends(0, [4]).unwrap();
    let board = Board::new(maze, [Thing::new(1, Kind::Seed), Thing::new(2, Kind::Shears)]).unwrap();
    let mut game = Game::start(&["play", &board.code().unwrap()]);
    game.wait_for("(*)").wait_for("8=<").press("d").wait_for("Seeds 1");
    game.press("bd").wait_for("&&&").wait_for("Shears 1").wait_for_no("Seeds 1");
    game.press("a").wait_for("Moves 4").wait_for_no("@").wait_for_no("Shears 1");
    game.press("u").wait_for("&&&").wait_for("Shears 1");
    game.press("uu").wait_for("Seeds 1").wait_for_no("@").wait_for("8=<");
    game.press("ddd").wait_for(VICTORY).wait_for("4 (fewest 4)");
}

#[test]
fn the_menu_makes_a_puzzle_and_a_hint_marks_the_way() {
    let mut game = Game::start(&[]);
    game.choose(Id::Open(Screen::Modes))
        .choose(Id::Open(Screen::Puzzles))
        .choose(Id::Puzzle(Genre::Ice.into()))
        .wait_for("Fewest");
    game.press("i").wait_for("Hints 1");
    assert!(game.settled().contains(['↑', '→', '↓', '←']));
}
