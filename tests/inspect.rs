//! `hedgerow inspect`, through the binary.

use assert_cmd::Command;
use hedgerow_maze::{Maze, Recipe, Shape};
use serde_json::Value;

/// A ring of eight tiles, with a stub to each side.
const RING: &str = "#######\n#S   ##\n## # ##\n##   E#\n#######\n";

fn run(arguments: &[&str], input: impl Into<Vec<u8>>) -> (i32, Vec<u8>) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_hedgerow"));
    let output = command.args(arguments).write_stdin(input).output().unwrap();
    (output.status.code().unwrap(), output.stdout)
}

fn inspect(input: impl Into<Vec<u8>>) -> (i32, Value) {
    let (status, stdout) = run(&["inspect", "-", "--json"], input);
    (status, serde_json::from_slice(&stdout).unwrap())
}

#[test]
fn counts_what_a_maze_is_made_of() {
    let (status, report) = inspect(RING);
    assert_eq!(status, 0);
    let counts = [
        ("cells", 10),
        ("dead_ends", 2),
        ("forks", 2),
        ("loops", 1),
        ("moves", 6),
        ("longest_corridor", 4),
    ];
    for (key, count) in counts {
        assert_eq!(report[key], count, "{key}");
    }
    assert!(report["difficulty"].is_f64());
    let from_code = Maze::from_code(report["code"].as_str().unwrap()).unwrap();
    assert_eq!(from_code, hedgerow_formats::read(RING.as_bytes()).unwrap().into_maze());
}

#[test]
fn the_table_has_a_row_for_each_measure() {
    let table = String::from_utf8(run(&["inspect", "-"], RING).1).unwrap();
    for row in [
        "Dead ends     2 (20.0%",
        "Loops         1",
        "Shortest way  6 moves",
        "Decisions",
        "Difficulty",
    ] {
        assert!(table.contains(row), "{row} is not in\n{table}");
    }
}

#[test]
fn a_sealed_maze_has_no_moves_and_no_rating() {
    let (status, report) = inspect("#####\n#S#E#\n#####\n");
    assert_eq!((status, &report["moves"], &report["difficulty"]), (1, &Value::Null, &Value::Null));
    assert_eq!(report["regions"], 2);
}

#[test]
fn a_saved_maze_keeps_its_short_code() {
    let code = Recipe::new(Shape::Hex, 12, 9).with_seed(4).code().unwrap();
    for format in ["json", "hrm"] {
        let (_, saved) = run(&["export", &code, "--format", format], "");
        assert_eq!(inspect(saved).1["code"], *code, "{format}");
    }
}

#[test]
fn names_the_contest_rules_that_a_micromouse_maze_breaks() {
    let code = Recipe::new(Shape::Square, 16, 16).build().unwrap().code().unwrap();
    let rules = inspect(code.as_str()).1["broken_contest_rules"].clone();
    let has = |name: &str| rules.as_array().unwrap().contains(&name.into());
    assert!(has("ends") && has("wall-follower") && !has("reachable") && !has("size"), "{rules}");
    let table = String::from_utf8(run(&["inspect", &code], "").1).unwrap();
    assert!(table.contains("- a wall follower can reach the centre"), "{table}");
    assert!(inspect(RING).1["broken_contest_rules"].is_null());
}

#[test]
#[cfg(target_os = "linux")]
fn a_maze_that_cannot_be_inspected_in_the_memory_allowed_is_refused_at_once() {
    let code = Recipe::new(Shape::Square, 32768, 32768).code().unwrap();
    let capped =
        ["-c", r#"ulimit -v 1500000; "$0" inspect "$1""#, env!("CARGO_BIN_EXE_hedgerow"), &code];
    let output = Command::new("sh").args(capped).output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8(output.stderr).unwrap().contains("inspect needs about"));
}
