//! The adventure and the daily puzzle.

use hedgerow_game::{DailyPuzzle, Stage};
use tempfile::TempDir;

use crate::pty::{ENTER, Game, Id, Screen, VICTORY};
use crate::puzzles::keys_to_win;

#[test]
fn enter_enter_starts_the_first_stage_and_a_win_opens_another() {
    let home = TempDir::new().unwrap();
    let mut game = Game::start_in(home.path(), &["--step"]);
    game.wait_for("▸ Adventure").press(ENTER).wait_for("Cottage Garden").press(ENTER);
    game.wait_for("Stage 1").press(&keys_to_win(&Stage::new(1).unwrap().board()));
    game.wait_for("▸ Next stage").quit();

    let mut game = Game::start_in(home.path(), &[]);
    game.wait_for("▸ Continue").wait_for("Stage 2").choose(Id::Open(Screen::Adventure));
    game.wait_for("3 of 273").wait_for("[★ooo······]").wait_for("[ 2]");
    game.resize(40, 14).wait_for("So Near. The exit");
}

#[test]
fn the_finale_begins_among_the_hedges_and_another_stage_has_its_garden_s_walls() {
    Game::start(&["play", "--stage", "48"]).wait_for("The Oldest Yew").wait_for("Facing");
    Game::start(&["play", "--stage", "9"]).wait_for("o-a").wait_for("╍╍╍");
    Game::start(&["play", "--stage", "33"]).wait_for("Lives 3").wait_for("┉");
}

#[test]
fn a_past_day_s_puzzle_is_won_and_its_line_is_left_on_the_screen() {
    let keys = keys_to_win(&DailyPuzzle::on("2025-03-11".parse().unwrap()).board());
    let mut game = Game::start(&["play", "--daily-puzzle", "2025-03-11"]);
    game.wait_for("Daily puzzle 2025-03-11").press("i").wait_for("Hints 1").press(&keys);
    game.wait_for(VICTORY).wait_for("▸ Share result").press(ENTER).wait_for("Paste this");
    let left = game.press("q").finish().1;
    assert!(left.contains("Hedgerow puzzle 2025-03-11 ★★☆") && left.contains("💡🟩"), "{left}");
    let link = left.lines().find_map(|line| line.strip_prefix("hedgerow play ")).unwrap();
    Game::start(&["play", link.trim()]).wait_for(&format!("To beat {}", keys.len()));
}

#[test]
fn a_garden_opens_from_its_file_or_its_link_on_a_map_of_its_own() {
    let file = concat!(env!("CARGO_MANIFEST_DIR"), "/crates/game/tests/fixtures/garden-1.garden");
    let link = include_str!("../../crates/game/tests/fixtures/garden-link-1.txt").trim();
    for given in [file, link] {
        let mut game = Game::start(&["play", given]);
        game.wait_for("<b>Zoë</b>").wait_for("0 of 12").wait_for("Board 1 of 4").press(ENTER);
        game.wait_for("#1, board 1");
    }
}
