//! Bridges, and the cube.

use hedgerow_maze::{Recipe, Shape};
use tempfile::TempDir;

use crate::pty::{Game, muted};

#[test]
fn a_maze_with_bridges_shows_every_rail_in_plain_text_and_can_be_won() {
    let maze = Recipe::new(Shape::Square, 15, 9).with_bridges(60).with_seed(3).build().unwrap();
    let (grid, code, home) = (maze.grid(), maze.code().unwrap(), TempDir::new().unwrap());
    let way = maze.solve().unwrap();
    assert!(way.cells().iter().any(|&cell| grid.is_tunnel(cell)));
    let mut command = muted(home.path(), &["play", &code, "--step", "--ascii"]);
    command.env("NO_COLOR", "1");
    let mut game = Game::spawn(command);
    let screen = game.wait_for("Moves 0").settled();
    let running = |down: bool| grid.bridges().filter(|it| it.runs_down == down).count();
    assert_eq!(screen.matches(") H (").count(), running(true), "{screen}");
    assert_eq!(screen.matches("===").count(), 2 * running(false), "{screen}");
    assert_eq!(screen.matches(" = ").count(), running(false), "{screen}");
    game.win(&maze);
}

#[test]
fn the_cube_can_be_won_by_day_and_by_torchlight() {
    let maze = Recipe::new(Shape::Cube, 5, 5).with_seed(2).build().unwrap();
    for mode in ["easy", "blind", "timed"] {
        Game::start(&["play", &maze.code().unwrap(), "--step", "--mode", mode]).win(&maze);
    }
}

#[test]
fn one_key_goes_all_round_an_open_cube_and_its_face_stays_in_the_middle() {
    let recipe = Recipe::new(Shape::Cube, 3, 3).with_loops(100);
    let mut game = Game::start(&["play", &recipe.code().unwrap(), "--step", "--ascii"]);
    let player = |rows: &[String]| {
        rows.iter().enumerate().find_map(|(row, text)| Some((text.find("@@@")?, row)))
    };
    game.wait_for("Moves 0").press("s").wait_for("Moves 1").wait_for_no("Time 0:00");
    let before = game.look(|output| player(&output.rows()));
    assert!(before.is_some());
    game.press("ddd").wait_for("Moves 4");
    game.wait_until("the next face", |output| player(&output.rows()) == before);
    game.press("v").wait_for("only from outside");
}
