//! `hedgerow bot`, with the example bot and with shell scripts that misbehave.
#![cfg(unix)]

mod pty;
mod toolkit;

use std::fs;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use pty::{BINARY, Game, PATIENCE};
use serde_json::Value;
use toolkit::Desk;

const EXAMPLE: &str = include_str!("../examples/bot.py");
/// On `open.num`, it goes up the side and across to the centre.
const TO_THE_CENTRE: &str = "printf 'moveForward 3\\nturnRight\\nmoveForward 3\\n'";

fn desk_with(script: &str) -> Desk {
    let desk = Desk::new();
    desk.run("generate --size 7 --loops 100 -o open.num");
    fs::write(desk.path("bot.sh"), script).unwrap();
    fs::write(desk.path("bot.py"), EXAMPLE).unwrap();
    desk
}

fn result(desk: &Desk, status: i32, flags: &str) -> Value {
    let words = format!("bot open.num --json {flags} -- sh bot.sh").replace("  ", " ");
    serde_json::from_str(&desk.ends_with(status, &words).out).unwrap()
}

fn assert_gone(desk: &Desk) {
    let pids = String::from_utf8(desk.read("pids")).unwrap();
    assert!(pids.lines().count() >= 2);
    for pid in pids.lines() {
        let probe = Command::new("sh").args(["-c", "kill -0 $0", pid]).output().unwrap();
        assert!(!probe.status.success(), "{pid} is still there");
    }
}

/// Starts a child, and on Linux one that leaves the group too.
fn parent_of_sleepers() -> String {
    let stray = if cfg!(target_os = "linux") { "setsid sleep 100 & echo $! >> new" } else { "" };
    format!("sleep 100 & echo $! > new\necho $$ >> new\n{stray}\nmv new pids\n")
}

#[test]
fn the_example_bot_solves_contest_mazes_and_is_reported_in_order() {
    let desk = desk_with("");
    desk.run("generate --contest --count 3 --seed 1 -o m.maz");
    let said = desk.run("bot m-3.maz m-1.maz m-2.maz --json --logs logs -- python3 bot.py");
    let rows: Vec<Value> =
        said.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(
        Vec::from_iter(rows.iter().map(|row| &row["maze"])),
        ["m-3.maz", "m-1.maz", "m-2.maz"]
    );
    for row in &rows {
        assert!(row["solved"] == true && row["runs"] == 2 && row["ending"] == "exited", "{row}");
        assert!(row["crashes"] == 0 && row["ignored_lines"] == 0, "{row}");
    }
    assert_eq!(desk.read("logs/m-2.maz.log"), b"found the centre; going back\nracing\n");
}

#[test]
fn a_table_gives_each_score_and_one_unsolved_maze_fails_the_whole() {
    let desk = desk_with(TO_THE_CENTRE);
    desk.run("generate --size 9 --loops 100 -o wide.num");
    assert_eq!(
        desk.ends_with(1, "bot open.num wide.num -- sh bot.sh").out,
        "Maze      Solved     Score  Distance   Turns  Crashes  Bot\n\
         open.num  yes         9.90        12       1        0  exited\n\
         wide.num  no       2000.00        12       1        0  exited\n\
         \nSolved 1 of 2, with a mean score of 1004.95 (lower is better)\n"
    );
    let row = result(&desk, 0, "");
    assert!(
        row["score"] == 9.9 && row["total_distance"] == 12 && row["best_run_turns"] == 1,
        "{row}"
    );
}

#[test]
fn giving_up_on_a_large_maze_costs_more_than_exploring_all_of_it() {
    let desk = desk_with("");
    desk.run("generate --size 64 -o big.num");
    let said = desk.ends_with(1, "bot big.num -- sh bot.sh").out;
    assert!(said.contains("Solved 0 of 1, with a mean score of 32000.00"), "{said}");
}

/// An open field of 7x7 in a micromouse's text, with these letters at a column and a row.
fn field(marks: &[(char, usize, usize)]) -> String {
    let cell = |x, y| marks.iter().find(|it| (it.1, it.2) == (x, y)).map_or(' ', |it| it.0);
    let row = |y| Vec::from_iter((0..7).map(|x| format!(" {} ", cell(x, y)))).join(" ");
    let rows = Vec::from_iter((0..7).map(|y| format!("|{}|\n", row(y))));
    let edge = "o---".repeat(7) + "o\n";
    format!("{edge}{}{edge}", rows.join(&("o   ".repeat(7) + "o\n")))
}

#[test]
fn flags_come_before_marks_and_marks_before_the_centre() {
    let (corner, beside) = (('S', 0, 6), ('S', 1, 5));
    // The bot ends three up and three across from where it began.
    for (marks, flags, is_solved) in [
        (&[][..], "", true),
        (&[corner], "", true),
        (&[corner, ('G', 3, 3)], "", true),
        (&[corner, ('G', 5, 1), ('G', 6, 1)], "", false),
        (&[('G', 5, 1)], "", false),
        (&[corner, ('G', 5, 1)], "--goal centre", true),
        (&[corner, ('G', 5, 1)], "--goal 0,0 --goal 3,3", true),
        (&[corner, ('G', 5, 1)], "--start 2,4", true),
        (&[corner, ('G', 3, 3)], "--goal 5,1", false),
        (&[beside, ('G', 4, 2)], "", true),
        (&[beside, ('G', 3, 3)], "", false),
        (&[beside, ('G', 6, 0)], "--goal centre", true),
        (&[beside, corner, ('G', 3, 3)], "--start 0,6", true),
    ] {
        let desk = desk_with(TO_THE_CENTRE);
        fs::write(desk.path("open.num"), field(marks)).unwrap();
        assert_eq!(result(&desk, i32::from(!is_solved), flags)["solved"], is_solved);
    }
    let desk = desk_with(TO_THE_CENTRE);
    fs::write(desk.path("two.txt"), field(&[corner, beside, ('G', 3, 3)])).unwrap();
    desk.refuses("bot two.txt -- sh bot.sh", "two starts");
    desk.refuses("bot open.num --goal 7,0 -- sh bot.sh", "no cell at 7,0 for the goal");
}

#[test]
fn a_code_keeps_its_ends_only_if_it_starts_where_a_mouse_does() {
    let desk = desk_with(TO_THE_CENTRE);
    fs::write(desk.path("marked.txt"), field(&[('S', 0, 6), ('G', 5, 1)])).unwrap();
    for (making, status) in [("generate --size 7 --loops 100", 0), ("export marked.txt", 1)] {
        let code = desk.run(&format!("{making} --format code")).out;
        desk.ends_with(status, &format!("bot {} -- sh bot.sh", code.trim()));
    }
}

#[test]
fn a_maze_past_the_limit_is_refused_before_it_is_carved_or_read() {
    let desk = desk_with("");
    let code = desk.run("generate --size 32768 --format code").out;
    fs::File::create(desk.path("huge.hrm")).unwrap().set_len(257 << 20).unwrap();
    // There is too little memory to do either.
    let script = r#"ulimit -d 200000; exec "$0" bot "$1" -- true"#;
    for maze in [code.trim(), "huge.hrm"] {
        let mut shell = Command::new("sh");
        let said = shell.args(["-c", script, BINARY, maze]).current_dir(desk.path(".")).output();
        let said = String::from_utf8(said.unwrap().stderr).unwrap();
        assert!(said.contains("1024 cells a side"), "{said}");
    }
}

#[test]
fn each_way_of_misbehaving_gets_a_result_that_says_so() {
    for (script, flags, ending, words) in [
        ("while :; do echo turnLeft; read r; done", "--max-moves 40", "max-moves", "40 moves"),
        (
            "while :; do echo wasReset; read r; done",
            "--max-commands 50",
            "max-commands",
            "50 commands",
        ),
        ("while :; do echo turnLeft; sleep 0.1; done", "--timeout 0.3", "timeout", "0.3 s"),
        ("sleep 100", "--idle 0.2", "idle", "hung"),
        ("exec >&- 2>&-; sleep 100", "--idle 0.2", "idle", "hung"),
        // It reads no reply, so that the runner's own write blocks.
        ("yes wallFront", "--idle 0.5", "idle", "hung"),
        ("yes", "--max-output 1", "max-output", "lines were no command, the first: y"),
        ("yes >&2", "--max-output 1", "max-output", "1 MiB"),
        ("cat /dev/zero", "--max-output 1", "max-output", "\\0\\0"),
        ("echo Oops >&2; exit 3", "", "failed", "exit status 3: Oops"),
        ("kill -9 $$", "", "failed", "SIGKILL"),
        ("printf '\\033[2J\\377\\n'", "", "exited", "a line was no command: \\u{1b}[2J"),
    ] {
        let row = result(&desk_with(script), 1, flags);
        assert!(row["ending"] == ending && row["score"] == 2000, "{script}: {row}");
        assert!(row["message"].as_str().unwrap().contains(words), "{script}: {row}");
    }
}

#[test]
fn a_bot_that_never_exits_keeps_what_it_solved() {
    let desk = desk_with(&format!("{TO_THE_CENTRE}; while :; do echo turnLeft; read r; done"));
    assert_eq!(result(&desk, 0, "--max-moves 13")["score"], 10.9);
    assert_eq!(result(&desk, 0, "--runs 1")["score"], 9.9);
}

#[test]
fn no_process_is_left_after_an_exit_a_limit_or_a_signal() {
    for (last_line, flags) in [("", ""), ("wait", "--idle 1.5")] {
        let desk = desk_with(&(parent_of_sleepers() + last_line));
        result(&desk, 1, flags);
        assert_gone(&desk);
    }
    for (signal, status) in [("INT", 130), ("TERM", 143)] {
        let desk = desk_with(&(parent_of_sleepers() + "wait"));
        let mut command = desk.command("bot open.num --idle 60 -- sh bot.sh");
        let mut runner = command.stdout(Stdio::null()).spawn().unwrap();
        let began = Instant::now();
        while !desk.path("pids").exists() {
            assert!(began.elapsed() < PATIENCE);
            std::thread::sleep(Duration::from_millis(10));
        }
        let kill = format!("kill -{signal} {}", runner.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        assert_eq!(runner.wait().unwrap().code(), Some(status));
        assert_gone(&desk);
    }
}

#[test]
fn the_command_meets_no_shell_and_mistakes_are_refused_before_any_run() {
    let desk = desk_with("touch ran");
    let said = desk.ends_with(1, "bot open.num -- echo $HOME;touch~x");
    assert!(said.out.contains("no command: $HOME;touch x"), "{}", said.out);
    desk.run("generate --shape hex -o hex.json");
    desk.refuses("bot open.num -- ./nothing", "cannot start ./nothing");
    desk.refuses("bot open.num hex.json -- sh bot.sh", "this is a hex maze");
    desk.refuses("bot open.num none.maz -- sh bot.sh", "no file none.maz");
    desk.refuses("bot open.num --logs bot.sh -- sh bot.sh", "cannot make the folder");
    desk.refuses("bot open.num --watch -- sh bot.sh", "needs a terminal");
    assert!(!desk.path("ran").exists());
}

fn in_terminal(desk: &Desk, words: &str) -> Game {
    let mut command = pty::command(BINARY, &desk.path("home"), &Vec::from_iter(words.split(' ')));
    command.cwd(desk.path("."));
    Game::spawn(command)
}

#[test]
fn watching_shows_the_marks_steps_both_ways_and_keeps_escapes_off_the_screen() {
    let marks = r"printf 'setText 1 0 Hi\033\nsetColor 1 0 r\nsetWall 1 0 e\n'; printf '\033]0;x\007!\n' >&2";
    let desk = desk_with(&format!("{}{marks}\n{TO_THE_CENTRE}\nwait", parent_of_sleepers()));
    let mut game = in_terminal(&desk, "bot open.num open.num --idle 60 --watch -- sh bot.sh");
    game.wait_for("Score 9.90").wait_for("Hi?").wait_for(r"\u{1b}]0;x\u{7}!");
    game.look(|output| {
        assert!(!output.has_bytes(b"\x1b]0;x"));
        assert_eq!(
            output.screen().cell(15, 8).unwrap().fgcolor(),
            vt100::Color::Idx(9),
            "a false wall"
        );
        assert_eq!(output.screen().cell(15, 5).unwrap().bgcolor(), vt100::Color::Idx(160));
    });
    game.press(",")
        .wait_for("Paused")
        .wait_for("Move 2 Distance")
        .press("r")
        .wait_for("Move 0 Distance");
    game.press(".").wait_for("Move 1 Distance 6").press("++ ").wait_for("Speed x4");
    game.press("n").wait_for_no("N next").wait_for("Score 9.90");
    let (status, text) = game.press("q").finish();
    assert!(status == 0 && text.contains("Solved 2 of 2"), "{status}: {text}");
    assert_gone(&desk);
}

#[test]
fn a_race_is_against_the_route_that_the_bot_took() {
    let desk = desk_with(TO_THE_CENTRE);
    let mut game = in_terminal(&desk, "bot open.num --race --step --mute -- sh bot.sh");
    game.wait_for("Moves 0")
        .press("a")
        .press("d")
        .wait_for("Bot")
        .wait_until("the end", |output| output.text().contains("got there first"));
    assert!(game.quit().contains("Lost"));

    let desk = desk_with("exit");
    let (status, text) = in_terminal(&desk, "bot open.num --race --mute -- sh bot.sh").finish();
    assert!(status == 1 && text.contains("there is no race"), "{status}: {text}");
}
