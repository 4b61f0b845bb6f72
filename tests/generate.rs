//! `hedgerow generate`, through the binary.

mod toolkit;

use std::fs;
use std::process::Stdio;

use hedgerow_maze::Maze;
use toolkit::Desk;

#[test]
fn with_no_flags_it_fits_a_screen_and_its_code_names_it() {
    let desk = Desk::new();
    let said = desk.run("generate");
    assert!(said.out.lines().count() < 24 && said.out.lines().all(|it| it.chars().count() <= 80));
    let code = said.err.trim().strip_prefix("code: ").unwrap();
    assert_eq!(desk.run(&format!("export {code}")).out, said.out);
}

#[test]
fn the_ends_are_marked_and_the_border_is_open_beside_them() {
    let drawn =
        |format| Desk::new().run(&format!("generate --size 1x2 --solution --format {format}")).out;
    assert_eq!(drawn("box"), "╷   ╷\n│ S │\n│ • │\n│ E │\n╵   ╵\n");
    assert_eq!(drawn("ascii"), "+  +\n|S |\n+..+\n|E |\n+  +\n");
    assert_eq!(drawn("blocks"), "# #\n#S#\n#.#\n#E#\n# #\n");
    assert_eq!(drawn("mouse"), "o---o\n| S |\no   o\n| G |\no---o\n");
    assert_eq!(drawn("map"), format!("type octile\nheight 5\nwidth 3\nmap\n{}", "@.@\n".repeat(5)));
}

#[test]
fn other_shapes_are_sketched_unless_a_format_is_named() {
    let desk = Desk::new();
    for shape in ["hex", "triangle", "circle"] {
        let sketch = desk.run(&format!("generate --shape {shape}")).out;
        assert!(sketch.contains('S') && sketch.contains('E'), "{sketch}");
        assert!(sketch.lines().all(|line| line.chars().count() <= 80), "{sketch}");
        desk.refuses(&format!("generate --shape {shape} --format box"), "these can: json, svg");
        desk.refuses(&format!("generate --shape {shape} --size 500"), "-o maze.svg");
    }
}

#[test]
fn a_series_counts_its_seeds_up_on_any_number_of_threads() {
    let desk = Desk::new();
    let series = |threads| {
        let mut command = desk.command("generate --count 2100 --size 4 --seed 7 --format json");
        String::from_utf8(command.env("RAYON_NUM_THREADS", threads).output().unwrap().stdout)
            .unwrap()
    };
    let lines = series("1");
    assert!(lines == series("5"));
    let seeds = lines.lines().map(|line| {
        let json: serde_json::Value = serde_json::from_str(line).unwrap();
        Maze::from_code(json["code"].as_str().unwrap()).unwrap().recipe().unwrap().seed
    });
    assert!(seeds.eq(7..2107));
}

#[test]
fn a_series_of_pictures_goes_to_numbered_files() {
    let desk = Desk::new();
    desk.refuses("generate --count 10 --format svg", "numbered files");
    desk.run("generate --count 10 --seed 1 -o m.svg");
    assert_eq!(desk.files(), (1..=10).map(|it| format!("m-{it:02}.svg")).collect::<Vec<_>>());
    assert_eq!(desk.read("m-03.svg"), desk.run("generate --seed 3 --format svg").out.as_bytes());
}

#[test]
fn a_tiled_map_gets_its_tile_set_but_a_repainted_one_is_kept() {
    let desk = Desk::new();
    assert!(desk.run("generate --format tiled").err.contains("needs hedgerow-tiles.png"));
    desk.run("generate -o a.tmx");
    assert!(desk.read("hedgerow-tiles.png").starts_with(b"\x89PNG"));
    fs::write(desk.path("hedgerow-tiles.png"), "mine").unwrap();
    desk.run("generate -o b.tmx");
    assert_eq!(desk.read("hedgerow-tiles.png"), b"mine");
}

#[test]
fn a_failure_leaves_the_old_file_and_no_other() {
    let desk = Desk::new();
    fs::write(desk.path("m.pdf"), "old").unwrap();
    desk.refuses("generate --title \u{10fffd} -o m.pdf", "U+10FFFD");
    desk.refuses("generate --cell-size 4 --wall-width 4 -o m.pdf", "--wall-width");
    desk.refuses("generate --size 30000 -o m.pdf", "4194304 cells");
    desk.refuses("generate -o m.docx", "--format");
    desk.refuses("generate --count 0", "--count");
    assert_eq!((desk.files(), desk.read("m.pdf")), (vec!["m.pdf".into()], b"old".into()));
}

#[test]
fn a_flag_that_does_nothing_gets_a_warning() {
    assert!(Desk::new().run("generate --heat").err.contains("--heat does nothing in box"));
}

#[cfg(unix)]
#[test]
fn bytes_are_never_sent_to_a_terminal() {
    for words in ["generate --format png", "generate --format hrm -o /dev/stdout", "book -o -"] {
        let (status, shown) = Desk::new().in_terminal(words);
        assert_eq!(status, 2);
        assert!(String::from_utf8(shown).unwrap().contains("is binary"));
    }
    for name in ["-", "/dev/stdout", "/dev/fd/1"] {
        let (status, shown) = Desk::new().in_terminal(&format!("music victory -o {name}"));
        assert_eq!(status, 2);
        assert!(String::from_utf8(shown).unwrap().contains("cannot show sound"));
    }
}

#[test]
fn a_closed_pipe_is_no_error() {
    let desk = Desk::new();
    for flags in
        ["", " --format json", " --format png --cell-size 1", " --format code --count 99999"]
    {
        let mut command = desk.command(&format!("generate --size 700{flags}"));
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        drop(child.stdout.take());
        let output = child.wait_with_output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{flags}: {output:?}");
    }
}

#[test]
fn a_format_without_marks_tells_where_the_ends_were() {
    let desk = Desk::new();
    assert!(!desk.run("generate --seed 1 -o m.csv").err.contains("no marks"));
    let swapped = desk.run("generate --size 5 --ends random --seed 2 --count 2 -o q.csv").err;
    assert!(swapped.contains("q-2.csv: csv has no marks; the ends are --start 9,9 --goal 1,1"));
    let said = desk.run("generate --shape tiles --size 11x7 --seed 1 --ends farthest -o m.csv").err;
    let (ends, code) = said.split_once("the ends are ").unwrap().1.split_once("\ncode: ").unwrap();
    let moves = |words: String| desk.run(&words).out.lines().next().unwrap().to_owned();
    assert_eq!(moves(format!("solve m.csv {ends}")), moves(format!("solve {}", code.trim())));
}

#[test]
fn a_sheet_that_is_too_fine_for_a_pencil_gets_a_size_that_is_not() {
    let desk = Desk::new();
    let warning = desk.run("generate --text Christopher -o m.pdf").err;
    let size = warning.split_once("--size of ").unwrap().1.split(' ').next().unwrap();
    assert!(
        !desk
            .run(&format!("generate --text Christopher --size {size} -o m.pdf"))
            .err
            .contains("warning")
    );
}

#[test]
fn contest_mazes_are_legal_in_every_micromouse_format() {
    let desk = Desk::new();
    for size in [16, 32] {
        let maze = Maze::contest(size, 5).unwrap();
        for name in ["m.maz", "m.num", "m.txt", "m.json"] {
            desk.run(&format!("generate --contest --size {size} --seed 5 -o {name}"));
            assert_eq!(
                hedgerow_formats::read(&desk.read(name)).unwrap().into_maze(),
                maze,
                "{name}"
            );
        }
        // The start, which has all walls but the north.
        assert_eq!(desk.read("m.maz")[0], 0b1110);
        assert!(desk.read("m.num").starts_with(b"0 0 0 1 1 1\n0 1 "));
        assert!(desk.run("inspect m.maz").out.contains("Micromouse    a legal contest maze"));
    }
    desk.refuses("generate --contest --size 20", "16x16 or 32x32");
    desk.refuses("generate --contest --loops 5", "only --size and --seed");
    desk.refuses("generate --size 20 -o n.maz", "num holds any size");
}

#[test]
fn a_series_says_when_it_repeats_itself() {
    let desk = Desk::new();
    // A 2x2 maze lacks one of its four inner walls.
    for flags in ["--format json", "--format code", "-o m.txt"] {
        let said =
            desk.run(&format!("generate --size 2 --algorithm wilson --count 40 --seed 1 {flags}"));
        assert!(said.err.contains("36 repeat an earlier one, leaving 4 different"), "{}", said.err);
    }
    assert_eq!(desk.run("generate --size 9 --count 40 --seed 1 --format json").err, "");
}

#[test]
fn every_output_is_checked_before_any_maze_is_made() {
    let desk = Desk::new();
    fs::create_dir(desk.path("m-9.txt")).unwrap();
    desk.refuses("generate --count 9 -o m.txt", "m-9.txt: it is a folder");
    assert_eq!(desk.files(), ["m-9.txt"]);
    // The search would fail with a message of its own.
    desk.refuses("generate --size 3 --difficulty 9 -o nope/m.txt", "no folder nope");
}

#[test]
fn json_with_a_solution_holds_a_shortest_way_and_reads_back() {
    let desk = Desk::new();
    for options in
        ["--loops 20", "--shape tiles", "--shape circle", "--mask heart", "--puzzle keys"]
    {
        let making = format!("generate {options} --seed 3 --format json");
        assert!(!desk.run(&making).out.contains("way"));
        let said = desk.run(&format!("{making} --solution --count 2"));
        assert!(!said.err.contains("warning") && said.out.lines().count() == 2, "{}", said.err);
        for line in said.out.lines() {
            let maze: serde_json::Value = line.parse().unwrap();
            let [way, goals, passages] =
                ["way", "goals", "passages"].map(|key| maze[key].as_array().unwrap());
            assert!(way[0] == maze["start"] && goals.contains(&way[way.len() - 1]));
            for step in way.windows(2) {
                let joins = |pair: &serde_json::Value| {
                    step.iter().all(|it| pair[0] == *it || pair[1] == *it)
                };
                assert!(step[0] != step[1] && passages.iter().any(joins), "{options}: {step:?}");
            }
            std::fs::write(desk.path("m.json"), line).unwrap();
            let solved: serde_json::Value = desk.run("solve m.json --json").out.parse().unwrap();
            assert_eq!(solved["moves"], way.len() - 1);
        }
    }
}
