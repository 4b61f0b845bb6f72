//! `hedgerow solve`, through the binary.

use std::fs;
use std::path::Path;

use assert_cmd::Command;
use hedgerow_maze::{Recipe, Shape, Solver};
use serde_json::{Value, json};

const BEND: &str = "#####\n#S  #\n### #\n#E  #\n#####\n";
const FIELD: &str = "type octile\nheight 3\nwidth 4\nmap\n....\n..@.\n....\n";

struct Ran {
    status: i32,
    stdout: String,
    stderr: String,
}

impl Ran {
    fn json(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap()
    }

    fn assert_refused(&self, cause: &str) {
        assert_eq!((self.status, &*self.stdout), (2, ""), "{}", self.stderr);
        assert!(self.stderr.contains(cause), "{}", self.stderr);
    }
}

fn run_in(folder: &Path, arguments: &[&str], input: &str) -> Ran {
    let mut command = Command::new(env!("CARGO_BIN_EXE_hedgerow"));
    let output = command.current_dir(folder).args(arguments).write_stdin(input).output().unwrap();
    let [stdout, stderr] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Ran { status: output.status.code().unwrap(), stdout, stderr }
}

fn solve(arguments: &[&str], input: &str) -> Ran {
    run_in(Path::new("."), &[&["solve"], arguments].concat(), input)
}

#[test]
fn prints_the_moves_draws_the_way_and_says_what_was_inferred() {
    let ran = solve(&["-"], BEND);
    assert_eq!(ran.status, 0);
    assert_eq!(ran.stdout, "6 moves\n██████████\n██S ••••██\n██████••██\n██E ••••██\n██████████\n");
    assert_eq!(ran.stderr, "5x5 block maze; # is wall; from S at 1,1 to E at 1,3\n");
}

#[test]
fn json_has_the_moves_the_cost_and_the_path() {
    let path = [[1, 1], [2, 1], [3, 1], [3, 2], [3, 3], [2, 3], [1, 3]];
    assert_eq!(
        solve(&["-", "--json"], BEND).json(),
        json!({"moves": 6, "cost": 6.0, "path": path})
    );
}

#[test]
fn every_solver_finds_the_only_way() {
    for solver in Solver::ALL {
        assert_eq!(solve(&["-", "--json", "--solver", solver.name()], BEND).json()["moves"], 6);
    }
}

#[test]
fn no_way_through_is_an_answer() {
    let sealed = "#####\n#S#E#\n#####\n";
    let plain = solve(&["-"], sealed);
    assert_eq!((plain.status, &*plain.stdout), (1, "no way through\n"));
    let as_json = solve(&["-", "--json"], sealed);
    assert_eq!((as_json.status, &as_json.json()["moves"]), (1, &Value::Null));
}

#[test]
fn a_wall_follower_says_when_it_is_circling() {
    let island = "#######\n#S    #\n#     #\n#  E  #\n#     #\n#     #\n#######\n";
    let ran = solve(&["-", "--solver", "wall-follower"], island);
    assert_eq!(ran.status, 1);
    assert!(ran.stdout.contains("going in circles"));
}

#[test]
fn flags_move_the_ends_but_not_into_a_wall() {
    assert_eq!(solve(&["-", "--json", "--start", "3,1", "--goal", "3,3"], BEND).json()["moves"], 2);
    solve(&["-", "--start", "0,0"], BEND).assert_refused("the start at 0,0 is in a wall");
    solve(&["-", "--goal", "9,1"], BEND).assert_refused("the goal at 9,1 is outside");
    solve(&["-", "--start", "-1,2"], BEND).assert_refused("as in 3,12");
}

#[test]
fn a_code_a_link_and_a_file_with_a_code_name_the_same_maze() {
    let maze = Recipe::new(Shape::Square, 90, 90).with_seed(5).build().unwrap();
    let (code, moves) = (maze.code().unwrap(), maze.shortest_moves().unwrap());
    let link = format!("https://example.org/play/#{}.SOMERUN", code.to_lowercase());
    for (argument, input) in [(&*code, ""), (&link, ""), ("-", &format!("{code}\n"))] {
        let ran = solve(&[argument], input);
        assert_eq!((ran.stdout, ran.stderr), (format!("{moves} moves\n"), String::new()));
    }
}

#[test]
fn a_mistyped_code_is_told_from_a_missing_file() {
    let code = Recipe::new(Shape::Square, 9, 9).with_seed(123_456_789).code().unwrap();
    solve(&[&code[..code.len() - 1]], "").assert_refused("mistyped");
    solve(&["lost.txt"], "").assert_refused("there is no file lost.txt");
    solve(&["mazes/lost"], "").assert_refused("there is no file mazes/lost");
    solve(&["."], "").assert_refused("it is a folder");
}

#[test]
fn an_error_names_the_file_and_the_line_and_holds_no_control_character() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("bell.txt"), "#####\n#S\x1bE#\n#####\n").unwrap();
    let ran = run_in(folder.path(), &["solve", "bell.txt"], "");
    ran.assert_refused("bell.txt: line 2:");
    assert!(!ran.stderr.trim_end().contains(char::is_control));
}

#[test]
fn scenarios_are_costed_in_order() {
    let folder = tempfile::tempdir().unwrap();
    let scenarios = "version 1\n0 f.map 4 3 0 0 1 1 1.41421\n\n0 f.map 4 3 1 1 3 1 4\n";
    fs::write(folder.path().join("f.scen"), scenarios).unwrap();
    let arguments = ["solve", "-", "--scenarios", "f.scen", "--diagonal"];
    let ran = run_in(folder.path(), &arguments, FIELD);
    assert_eq!(ran.stdout, "1.41421356\n4.00000000\n");
    assert_eq!(ran.stderr, "2 of 2 costs match the file's lengths\n");

    let ran = run_in(folder.path(), &arguments[..4], FIELD);
    assert_eq!(ran.stdout, "2.00000000\n4.00000000\n");
    assert!(ran.stderr.contains("1 of 2") && ran.stderr.contains("--diagonal"));
    run_in(folder.path(), &arguments, BEND)
        .assert_refused("f.scen: line 2: this scenario is for a 4x3 map");
}

#[test]
fn the_way_is_saved_on_a_picture_or_in_a_new_drawing() {
    let folder = tempfile::tempdir().unwrap();
    let run = |arguments: &[&str]| run_in(folder.path(), arguments, "");
    let maze = Recipe::new(Shape::Square, 9, 7).with_seed(2).build().unwrap();
    let moves = format!("{} moves\n", maze.shortest_moves().unwrap());
    assert_eq!(run(&["export", &maze.code().unwrap(), "-o", "maze.png"]).status, 0);

    for (file, magic) in
        [("solved.jpg", &b"\xff\xd8"[..]), ("solved.svg", b"<"), ("solved.png", b"\x89PNG")]
    {
        assert_eq!(run(&["solve", "maze.png", "-o", file]).stdout, moves);
        assert!(fs::read(folder.path().join(file)).unwrap().starts_with(magic));
    }
    assert!(run(&["solve", "solved.png"]).stdout.starts_with(&moves));
    run(&["solve", "maze.png", "-o", "solved.doc"]).assert_refused(".doc");
}

#[test]
fn each_line_of_json_or_of_codes_gets_its_answer() {
    let generated = |format| {
        let arguments =
            ["generate", "--size", "6", "--seed", "1", "--count", "3", "--format", format];
        run_in(Path::new("."), &arguments, "").stdout
    };
    for mazes in [generated("json"), generated("code")] {
        let each: Vec<String> =
            mazes.lines().map(|it| solve(&["-", "--json"], it).stdout).collect();
        assert_eq!((each.len(), solve(&["-", "--json"], &mazes).stdout), (3, each.concat()));
        solve(&["-", "-o", "way.svg"], &mazes).assert_refused("this file has 3");
        assert_eq!(
            run_in(Path::new("."), &["inspect", "-", "--json"], &mazes).stdout.lines().count(),
            3
        );
    }
    let [open, shut] = ["S.E", "S#E"].map(|row| json!({"rows": ["###", row, "###"]}));
    let ran = solve(&["-"], &format!("{shut}\n{open}\n"));
    assert_eq!((ran.status, &*ran.stdout), (1, "no way through\n2 moves\n"));
    let ran = solve(&["-"], &format!("{open}\n{{\"rows\": ["));
    assert!(ran.status == 2 && ran.stderr.contains("maze 2"), "{}", ran.stderr);
}

#[test]
fn a_typed_puzzle_asks_for_a_legend_and_is_then_solved_and_played() {
    let folder = tempfile::tempdir().unwrap();
    let lair = "XXXXXXXX\nX T    X\nXX    XX\nX X   GX\nX   M XX\nXXXXXXXX\n";
    fs::write(folder.path().join("lair.txt"), lair).unwrap();
    let refusal = run_in(folder.path(), &["solve", "lair.txt"], "");
    refusal.assert_refused("give --legend 'M=?,T=?'");
    refusal.assert_refused("seed, shears, shoot, bush, minotaur or open-gate");
    assert!(!refusal.stderr.contains("--wall"));

    let legend = ["lair.txt", "--legend", "T=start,G=goal,X=wall,M=minotaur,.=ice"];
    let answer = run_in(folder.path(), &[&["solve", "--json"], &legend[..]].concat(), "").json();
    assert_eq!(answer["moves"], 9);
    let path: Vec<[i32; 2]> = serde_json::from_value(answer["path"].clone()).unwrap();
    let command = |pair: &[[i32; 2]]| match (pair[1][0] - pair[0][0], pair[1][1] - pair[0][1]) {
        (0, 0) => "wait\n",
        (0, down) => ["north\n", "south\n"][usize::from(down > 0)],
        (across, _) => ["west\n", "east\n"][usize::from(across > 0)],
    };
    let mut game = Command::new(env!("CARGO_BIN_EXE_hedgerow"));
    game.current_dir(&folder)
        .env("HEDGEROW_HOME", folder.path())
        .env("LANGUAGE", "en")
        .args(["play", "--spoken"])
        .args(legend);
    let said = game.write_stdin(path.windows(2).map(command).collect::<String>()).output().unwrap();
    let said = String::from_utf8(said.stdout).unwrap();
    assert!(said.contains("Minotaur") && said.contains("9 moves"), "{said}");
}
