//! The view from between the hedges.

use std::f64::consts::TAU;

use hedgerow_maze::{Maze, Recipe, Shape};
use tempfile::TempDir;

use crate::pty::{Game, VICTORY, muted};

/// Right turns and steps along the shortest way. A turn goes to the next passage if that is not
/// much more than a right angle round.
fn keys_to_win(maze: &Maze) -> String {
    let (grid, mut keys) = (maze.grid(), String::new());
    let angle = |cell, next| {
        let (from, to) = (grid.centre(cell), grid.centre(next));
        (to.y - from.y).atan2(to.x - from.x) / TAU
    };
    let mut aim = angle(maze.start(), grid.passages(maze.start()).next().unwrap());
    for pair in maze.solve().unwrap().cells().windows(2) {
        while !(-0.001..0.001)
            .contains(&((angle(pair[0], pair[1]) - aim + 0.5).rem_euclid(1.0) - 0.5))
        {
            let turns = grid.passages(pair[0]).map(|it| (angle(pair[0], it) - aim).rem_euclid(1.0));
            aim += turns.filter(|it| (0.016..0.3).contains(it)).reduce(f64::min).unwrap_or(0.25);
            keys.push('d');
        }
        keys.push('w');
    }
    keys
}

#[test]
fn squares_and_a_circle_are_won_from_inside_in_colour_and_in_plain_characters() {
    let home = TempDir::new().unwrap();
    for (shape, flags) in [(Shape::Square, &[][..]), (Shape::Circle, &["--ascii"])] {
        let maze = Recipe::new(shape, 4, 4).with_seed(2).build().unwrap();
        let code = maze.code().unwrap();
        let args = [&["play", &code, "--view", "inside", "--step"], flags].concat();
        let mut game = Game::spawn(muted(home.path(), &args));
        let picture = game.wait_for("Facing").settled();
        assert_eq!(picture.is_ascii(), !flags.is_empty());
        game.press(&keys_to_win(&maze)).wait_for(VICTORY).wait_for_no("Facing");
    }
}
