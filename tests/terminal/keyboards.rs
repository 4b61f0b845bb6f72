//! Keyboards other than the American one.

use crate::pty::{CTRL_C, Game, VICTORY, keys_to_win, maze};

#[test]
fn a_maze_is_won_with_the_keys_in_the_place_of_wasd() {
    let (maze, code) = maze(1);
    let azerty_by_kitty = ["\x1b[122::119;;122u", "\x1b[113::97;;113u", "\x1b[115u", "\x1b[100u"];
    for layout in [["ц", "ф", "ы", "в"], ["ς", "α", "Σ", "δ"], azerty_by_kitty] {
        let on_layout = |key| layout["wasd".find(key).unwrap()];
        let keys: String = keys_to_win(&maze).chars().map(on_layout).collect();
        let mut game = Game::start(&["play", &code, "--step"]);
        game.wait_for("Moves 0").press(&keys).wait_for(VICTORY).press(CTRL_C).finish();
        assert!(game.look(|it| it.has_bytes(b"\x1b[>29u") && it.has_bytes(b"\x1b[<u")));
    }
}

#[test]
fn other_actions_go_by_the_letter_and_failing_that_by_the_place() {
    let (_, code) = maze(1);
    let (dvorak_p_in_the_place_of_r, russian_in_the_place_of_p) = ("\x1b[112::114u", "з");
    for pause in [dvorak_p_in_the_place_of_r, russian_in_the_place_of_p] {
        let mut game = Game::start(&["play", &code, "--step"]);
        game.wait_for("Moves 0").press("d").wait_for("Moves 1").press(pause).wait_for("Paused");
    }
}
