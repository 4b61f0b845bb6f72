//! Foxes, the expedition and two players.

use hedgerow_game::{App, Challenge, Device, MemoryStore, Role, Room, Setup, Terms};
use hedgerow_maze::{Cell, Grid, Maze, Search, Shape};
use tempfile::TempDir;

use crate::pty::{DOWN, Game, maze};

/// A line for each floor of one expedition, after its seed. The browser's test plays it too.
const EXPEDITION: &str = include_str!("../../crates/game/tests/fixtures/expedition-keys.txt");
const WASD: [&str; 4] = ["w", "d", "s", "a"];
const ARROWS: [&str; 4] = ["\x1b[A", "\x1b[C", "\x1b[B", "\x1b[D"];

/// A ring, round which one press sends the walker for good.
fn ring() -> String {
    let is_floor = |x, y| x == 0 || x == 8 || y == 0 || y == 4;
    let grid = Grid::from_fn(Shape::Tiles, 9, 5, is_floor).unwrap();
    Maze::new(grid, 1, [4]).unwrap().code().unwrap()
}

fn keys_home(maze: &Maze, from: Cell, keys: [&str; 4]) -> String {
    let way = Search::new(maze).with_start(from).run().unwrap().way().unwrap();
    let side = |pair: &[Cell]| maze.grid().sides(pair[0]).position(|it| it.beyond == Some(pair[1]));
    way.cells().windows(2).map(|pair| keys[side(pair).unwrap()]).collect()
}

#[test]
fn a_round_of_a_chase_is_cleared() {
    let mut game = Game::start(&["play", &ring(), "--mode", "chase", "--ascii"]);
    game.wait_for("Chase, round 1").wait_for("Lives 3").wait_for("%").wait_for("^z").press("d");
    game.wait_for("Round 1 cleared!")
        .wait_for("> Next round")
        .press("\r")
        .wait_for("Chase, round 2");
}

#[test]
fn one_who_stands_still_is_caught_three_times() {
    let mut game = Game::start(&["play", "--mode", "chase", "--size", "3x2", "--seed", "1"]);
    game.wait_for("Lives 3").press("w").wait_for("The foxes caught you");
    assert!(game.quit().starts_with("Lost"));
}

#[test]
fn each_of_two_players_wins_a_race_with_their_own_keys() {
    let (maze, code) = maze(3);
    let (store, room) = (Box::new(MemoryStore::default()), Room { columns: 40, rows: 21 });
    let (device, today) = (Device::TERMINAL, "2026-01-01".parse().unwrap());
    let mut app =
        App::new(Setup { device, address: None, store, seed: 0, today, room, single_steps: true });
    app.take_on(Challenge::new(maze).unwrap(), Terms { seats: 2, ..Terms::default() }.into());
    let scene = app.view().scene.unwrap();
    let (maze, second) = (scene.maze, scene.actor(Role::Player(1)).unwrap().cell);

    let runs = [(maze.start(), WASD, "Player 1", "Won"), (second, ARROWS, "Player 2", "Lost")];
    for (start, keys, name, outcome) in runs {
        let mut game = Game::start(&["play", &code, "--players", "2", "--step"]);
        game.wait_for("steers with WASD").wait_for_no("steers with WASD");
        game.press(&keys_home(maze, start, keys)).wait_for(&format!("{name} wins the race!"));
        assert!(game.quit().starts_with(outcome));
    }
}

#[test]
fn an_expedition_is_left_half_way_and_then_won() {
    let (home, mut floors) = (TempDir::new().unwrap(), EXPEDITION.lines());
    let seed = floors.next().unwrap();
    let mut game = Game::start_in(home.path(), &["play", "--expedition", "--seed", seed, "--step"]);
    for (floor, keys) in (1..).zip(floors) {
        game.wait_for(&format!("Floor {floor}:")).press(keys);
        if floor == 6 {
            assert!(game.wait_for("Take one tool").quit().starts_with("Quit"));
            game = Game::start_in(home.path(), &["play", &format!("expedition-{seed}"), "--step"]);
        }
        if floor < 12 {
            game.wait_for("Take one tool").press("\r").wait_for("Choose your way down");
            // Any sooner, it would be a double tap.
            std::thread::sleep(std::time::Duration::from_millis(700));
            game.press("\r");
        }
    }
    let summary = game.wait_for("Daylight!").quit();
    assert!(summary.starts_with("Won") && summary.ends_with(&format!("expedition-{seed}")));
}

#[test]
fn pacing_to_and_fro_puts_the_lantern_out() {
    let mut game = Game::start(&["play", "--expedition", "--step"]);
    game.wait_for("Oil").press(&"wsad".repeat(500)).wait_for("The lantern is out");
    assert!(game.quit().starts_with("Lost"));
}

#[test]
fn in_the_least_window_all_of_the_help_can_be_reached() {
    let mut game = Game::start(&["play", "--mode", "chase"]);
    game.wait_for("Lives 3").resize(40, 14).wait_for("? help").press("?");
    game.wait_for("Red foxes").wait_for("1 of 3").press(DOWN).wait_for("R starts again");
    game.press(DOWN).wait_for("MIT licence").press(DOWN).wait_for("1 of 3");
}
