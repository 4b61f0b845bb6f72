//! What is refused, before the screen is touched.

use tempfile::TempDir;

use crate::pty::{BINARY, Game, maze};

#[track_caller]
fn assert_refused(args: &[&str], status: u32, cause: &str) {
    let mut game = Game::start(args);
    let (given, text) = game.finish();
    assert!(given == status && text.contains(cause), "{args:?} gave {given}: {text}");
    assert!(!game.look(|output| output.has_bytes(b"\x1b[?1049h")));
}

#[test]
fn bad_input_names_its_cause() {
    let (_, code) = maze(1);
    assert_refused(&["play", &code[1..]], 2, "code");
    assert_refused(&["play", "--size", "0"], 2, "size");
    assert_refused(&["play", "--size", "30000"], 2, "4096x4096");
    assert_refused(&["watch", "--size", "30000"], 2, "4096x4096");
    assert_refused(&["play", "missing.txt"], 2, "there is no file missing.txt");
    assert_refused(&["play", &code, "--seed", "1"], 2, "not both");
    assert_refused(&["play", &format!("{code}.ABCDEFGH")], 2, "run");
    assert_refused(&["play", "--mode", "blind", "--time", "9"], 2, "--mode timed");
    assert_refused(&["play", "--time", "9", "--rival", "mouse"], 2, "--mode race");
    assert_refused(&["play", "--start", "1,1"], 2, "MAZE");
}

#[test]
fn a_maze_with_no_way_through_is_not_started() {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("shut.txt");
    std::fs::write(&file, "#######\n#S # E#\n#######\n").unwrap();
    assert_refused(&["play", file.to_str().unwrap()], 1, "no way through");
}

#[test]
fn with_no_terminal_it_says_so_and_touches_nothing() {
    let home = TempDir::new().unwrap();
    for args in [&["--mute"][..], &["play", "--mute"], &["watch", "--mute"]] {
        let mut command = std::process::Command::new(BINARY);
        let output = command.args(args).env("HEDGEROW_HOME", home.path()).output().unwrap();
        assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0));
        assert!(String::from_utf8_lossy(&output.stderr).contains("needs a terminal"));
    }
    assert_eq!(home.path().read_dir().unwrap().count(), 0);
}
