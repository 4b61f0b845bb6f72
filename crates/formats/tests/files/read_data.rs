//! Mazes as programs write them down, and text with more in it than a maze.

use fastrand::Rng;
use hedgerow_formats::{Format, ReadErrorKind, Style, check_beginning, read, to_string};
use hedgerow_maze::{Ends, Grid, Maze, Outline, Recipe, Shape};

use crate::read_support::{Plan, pick};

fn joined<T>(
    items: impl IntoIterator<Item = T>,
    between: &str,
    item: impl Fn(T) -> String,
) -> String {
    items.into_iter().map(item).collect::<Vec<_>>().join(between)
}

#[test]
fn an_array_in_any_language() {
    // The program, a row, what is between values and between rows, and a wall and a floor.
    let languages = [
        (
            "import sys\n# It's a maze (1 is wall)\nmaze = [@]\nprint(maze[0][1])",
            "[@]",
            ", ",
            ",\n  ",
            ["1", "0"],
        ),
        ("array([@], dtype=int8)", "[@]", ", ", ",\n       ", ["1", "0"]),
        ("[@]", "[@]", " ", "\n ", ["1.", "0."]),
        ("[@]", "[@]", " ", "\n ", ["255", "  0"]),
        ("INKS = [(255,0,0), (0,0,0), (0,0,255)]\ngrid = [@]", "[@]", ",", ",", ["0", "-1"]),
        ("M = [@];\nimshow(M)", "@", " ", "; ", ["1", "0"]),
        ("M=[@;];", "@", ",", ";\n", ["1", "0"]),
        ("let m: [[u8; W]; H] = [@];\nlet seen = [[0; 9]; 9];", "[@]", ",", ",\n", ["1", "0"]),
        (r#"{"data": [@]}"#, "[@]", ",", ",", ["100", "0"]),
        ("@\n", "@", ",", "\n", ["255", "0"]),
        ("@\n", "@", " ", "\n", ["0.000e+00", "2.550e+02"]),
        ("@\n", "[@]", ", ", "\n", ["1", "0"]),
        ("maze = []\n@\n", "maze.append([@])", ",", "\n", ["'#'", "' '"]),
        (
            "int d[4][2] = {{0,1},{1,0},{0,-1},{-1,0}};\nint m[H][W] = {\n@\n};",
            "{ @ }",
            ",",
            ", /* (row) */\n",
            ["1", "0"],
        ),
        ("const maze = [\n@,\n];", "[@]", ", ", ", // row [x]\n", ["true", "false"]),
        ("char[][] m = {@};", "new char[] {@}", ",", ",\n", ["'#'", "' '"]),
        ("LEVEL = (\n@\n)\nrun(LEVEL)", "\"@\"", "", ",\n", ["#", " "]),
        (
            r#"{"name": "A", "level": {"grid": [@]}, "way": [[1, 0], [1, 1]]}"#,
            "[@]",
            ",",
            ",",
            ["1", "0"],
        ),
    ];
    let mut random = Rng::with_seed(1);
    for _ in 0..400 {
        let mut plan = Plan::random(&mut random, 3..=9);
        let gaps = plan.open_border();
        let (program, row, comma, next, values) = pick(&mut random, &languages);
        let row = |walls| {
            row.replace('@', &joined(walls, comma, |it: &bool| values[usize::from(!it)].into()))
        };
        let text = program.replace('@', &joined(&plan.walls, next, row));
        assert_eq!(
            read(text.as_bytes()).map(|it| it.into_maze()),
            Ok(plan.tile_maze(gaps)),
            "{text}"
        );
    }
}

#[test]
fn a_flat_list_beside_its_size_and_a_table_with_numbered_columns() {
    let mut random = Rng::with_seed(4);
    for _ in 0..100 {
        let mut plan = Plan::random(&mut random, 3..=9);
        let gaps = plan.open_border();
        let (width, height) = (plan.walls[0].len(), plan.walls.len());
        let row =
            |y: usize, between| joined(&plan.walls[y], between, |&it| u8::from(it).to_string());
        let heads =
            |first: usize, between| joined(first..first + width, between, |x| x.to_string());
        let rows = |between, row: &dyn Fn(usize) -> String| joined(0..height, between, row);
        let texts = [
            format!(
                r#"{{"width":{width},"height":{height},"cells":[{}]}}"#,
                rows(",", &|y| row(y, ","))
            ),
            format!("{}\n{}\n", heads(0, ","), rows("\n", &|y| row(y, ","))),
            format!(",{}\n{}\n", heads(0, ","), rows("\n", &|y| format!("{y},{}", row(y, ",")))),
            format!(
                "   {}\n{}\n",
                heads(1, "  "),
                rows("\n", &|y| format!("{:2} {}", y + 1, row(y, "  ")))
            ),
        ];
        for text in texts {
            let maze = read(text.as_bytes()).map(|it| it.into_maze());
            assert_eq!(maze, Ok(plan.tile_maze(gaps)), "{text}");
        }
    }
}

#[test]
fn a_program_gives_the_ends_that_it_would_run_with() {
    let maze = "m = [[1,0,1,1,1,1], [1,0,0,0,0,1], [1,1,1,1,0,1]]";
    let from = |program: &str| read(format!("{maze}\n{program}\n").as_bytes());
    for program in [
        "start = (1, 2)\ngoal = (1, 4)",
        "# start = (0, 1)\nstart = (1, 2)  # was (1, 1)\ngoal = (1, 4)",
        "start, goal = (1, 2), (1, 4)",
        "def solve(m, start=(0, 1), goal=(2, 4)):\nstart = (1, 2)\ngoal = (1, 4)",
        "solve(m, start=(1, 2), goal=(1, 4))",
        "start_button = (90, 40)\nSTART = (1, 2)\nEND = (1, 4); end_time = 5",
        "const startX = 2, startY = 1;\nconst endX = 4, endY = 1;",
        "start_row, start_col = 1, 2\nend_row = 1; end_col = 4",
        "const start = {row: 1, col: 2};\nconst end = { x: 4, y: 1 };",
        "let start: [number, number] = [1, 2];\nint goal[2] = {1, 4};",
        "Point start = new Point(2, 1), end = new Point(4, 1);",
    ] {
        let reading = from(program).expect(program);
        let (maze, note) = (reading.maze(), reading.note().unwrap());
        let ends = [maze.start(), maze.goals()[0]].map(|it| maze.grid().position(it));
        assert_eq!(ends, [(2, 1), (4, 1)], "{program}");
        assert!(!note.contains("lines"), "{program}: {note}");
    }
    let twice = from("start = (0, 1)\ngoal = (1, 4)\nstart = (1, 2)").unwrap_err().to_string();
    assert!(twice.starts_with("line 4: the start is given a second value"), "{twice}");
}

#[test]
fn a_field_of_0_with_obstacles_is_never_taken_for_a_wall() {
    let mut random = Rng::with_seed(5);
    for _ in 0..300 {
        // A smaller one can be, by chance, a true maze of 0 with two openings.
        let (width, height) = (random.u32(6..11), random.u32(6..11));
        let far = (width - 1, height - 1);
        let tiles = (0..height).flat_map(|y| (0..width).map(move |x| (x, y)));
        let rocks: Vec<_> =
            tiles.filter(|&it| random.u8(..4) == 0 && it != (0, 0) && it != far).collect();
        let row = |y| joined(0..width, ", ", |x| u8::from(rocks.contains(&(x, y))).to_string());
        let grid = format!("grid = [[{}]]\n", joined(0..height, "],\n  [", row));
        let floor =
            Grid::from_fn(Shape::Tiles, width, height, |x, y| !rocks.contains(&(x, y))).unwrap();
        let [start, goal] = [(0, 0), far].map(|(x, y)| floor.cell_at(x, y).unwrap());
        let moves = Maze::new(floor, start, [goal]).unwrap().shortest_moves();
        if rocks.len() > 1 {
            let with_ends = format!("{grid}start = (0, 0)\ngoal = ({}, {})\n", far.1, far.0);
            let found = read(with_ends.as_bytes()).map(|it| it.maze().shortest_moves());
            assert_eq!(found, Ok(moves), "{with_ends}");
        }
        assert!(
            !read(grid.as_bytes()).is_ok_and(|it| it.maze().shortest_moves().is_none()),
            "{grid}"
        );
    }
}

#[test]
fn four_walls_a_cell_in_any_order() {
    let mut random = Rng::with_seed(2);
    for _ in 0..300 {
        let plan = Plan::random(&mut random, 3..=9);
        let (grid, mut bits) = (plan.maze.grid(), [1, 2, 4, 8]);
        random.shuffle(&mut bits);
        let [(a, b), (c, d)] =
            [plan.maze.start(), plan.maze.goals()[0]].map(|it| grid.position(it));
        let table = |between_rows, between, cell: &dyn Fn([bool; 4]) -> String| {
            let walls = |x: usize, y: usize| {
                [(x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)].map(|(x, y)| plan.walls[y][x])
            };
            let row =
                |y| joined((1..plan.walls[0].len()).step_by(2), between, |x| cell(walls(x, y)));
            joined((1..plan.walls.len()).step_by(2), between_rows, row)
        };
        let number = |walls: [bool; 4]| {
            (0..4).filter(|&side| walls[side]).map(|side| bits[side]).sum::<u8>()
        };
        let json = |cell: &dyn Fn([bool; 4]) -> String| {
            let cells = table("],[", ",", cell);
            format!(
                r#"{{"cells":[[{cells}]],"start":{{"x":{a},"y":{b}}},"end":{{"row":{d},"col":{c}}}}}"#
            )
        };
        let texts = [
            format!(
                "{}\n\n{a},{b}\n{c},{d}\nSSE\n",
                table("\n", "", &|it| format!("{:X}", number(it)))
            ),
            json(&|it| number(it).to_string()),
            json(&|it| format!("{:?}", it.map(|is_wall| u8::from(!is_wall)))),
            json(&|[n, e, s, w]| {
                format!(r#"{{"walls":{{"top":{n},"right":{e},"bottom":{s},"left":{w}}}}}"#)
            }),
        ];
        for text in texts {
            assert_eq!(
                read(text.as_bytes()).map(|it| it.into_maze()),
                Ok(plan.maze.clone()),
                "{text}"
            );
        }
    }
}

#[test]
fn our_own_text_keeps_its_way_at_any_size_in_any_outline_under_any_title() {
    let titles =
        ["", "BEA", "Page 1", "A B", "S", "7", "#1", "Maze #12 (easy)", "x-o", "迷路", "[1]"];
    let (mut random, mut faults) = (Rng::with_seed(3), Vec::new());
    for seed in 0..500 {
        let shape = pick(&mut random, &[Shape::Square, Shape::Tiles]);
        let mut recipe = Recipe::new(shape, random.u32(1..9), random.u32(1..9));
        if seed % 8 == 0 {
            recipe = Recipe::new(shape, 25, 25)
                .with_outline(Outline::named(pick(&mut random, Outline::NAMES)).unwrap());
        }
        let recipe = recipe.with_ends(pick(&mut random, Ends::ALL)).with_seed(seed);
        // Tiles have a least size, and a maze of one cell cannot show both of its ends.
        let Some(maze) = recipe.build().ok().filter(|it| it.shortest_moves() > Some(0)) else {
            continue;
        };
        let style = Style::default().with_title(pick(&mut random, &titles));
        for format in [Format::Box, Format::Ascii, Format::Blocks, Format::Tiled, Format::Json] {
            let is_doubled =
                shape == Shape::Square && matches!(format, Format::Blocks | Format::Tiled);
            let moves = maze.shortest_moves().map(|moves| moves << usize::from(is_doubled));
            let text = to_string(&maze, format, &style).unwrap();
            let found = read(text.as_bytes()).map(|it| it.maze().shortest_moves());
            faults
                .extend((found != Ok(moves)).then(|| format!("{found:?}, not {moves:?}\n{text}")));
        }
    }
    assert!(
        faults.is_empty(),
        "{} faults:\n{}",
        faults.len(),
        faults[..faults.len().min(8)].join("\n")
    );
}

#[test]
fn the_note_names_what_was_set_aside() {
    for (text, remark) in [
        ("BEA\n\n#####\n#S E#\n#####\n", "set aside line 1 (BEA)"),
        ("0\nxxxxx\nxS Ex\nxxxxx\nby me\nin May\n", "set aside line 1 (0) and lines 5 to 6"),
        ("-1 -1 0 -1 -1\n-1 -1 0 -1 -1\n-1 -1 0 -1 -1\n", "-1 is wall"),
        ("0,1,2,3,4\n1,1,0,1,1\n1,1,0,1,1\n1,1,0,1,1\n", "set aside the numbers of the columns"),
        ("m = [[1,1,1],[0,0,0],[1,1,1]]\nstart = (1, 2)\nend = (1, 0)\n", "from 2,1 to 0,1"),
    ] {
        let reading = read(text.as_bytes()).unwrap();
        assert_eq!(reading.maze().shortest_moves(), Some(2), "{text}");
        assert!(reading.note().unwrap().contains(remark), "{:?}", reading.note());
    }
}

#[test]
fn json_in_a_code_fence_or_with_comments() {
    let maze = Recipe::new(Shape::Hex, 5, 4).with_seed(1).build().unwrap();
    let ours = to_string(&maze, Format::Json, &Style::default()).unwrap();
    let theirs = r#"{"url": "a\"//b/*", "grid": ["XXXXX", "XS EX", "XXXXX"]}"#;
    for (json, moves) in [(&*ours, maze.shortest_moves()), (theirs, Some(2))] {
        for text in [
            format!("```json\n{json}\n```\n"),
            format!("Here it is:\r\n\r\n```\r\n{json}\r\n```\r\nGood luck!"),
            format!("// My maze\n{json}"),
            format!("# My maze\n{json} // the last"),
            json.replacen('{', "{ /* one\n \"two */ /**/", 1),
            format!("```jsonc\n{}\n```", json.replacen(',', ", // more\n", 1)),
        ] {
            let reading = read(text.as_bytes()).unwrap_or_else(|it| panic!("{text}: {it}"));
            assert_eq!(reading.maze().shortest_moves(), moves, "{text}");
        }
    }
    let open = r#"{"grid": ["XX XX", "X   X", "X   X", "X   X", "XX XX"]}"#;
    for (text, moves) in [
        (format!("```\n{open}\n```\nStart: 1,1\nGoal: 2,2\n"), 2),
        (format!("// from 1,1 to 2,2\n{open}"), 2),
        ("```\n{\"grid\": [[1,0,1], [1,0,1], [1,0,1],], 'won': True}\n```".into(), 2),
    ] {
        assert_eq!(read(text.as_bytes()).unwrap().maze().shortest_moves(), Some(moves), "{text}");
    }
}

#[test]
fn a_refusal_gives_the_true_cause() {
    for (text, cause) in [
        ("Here:\n```json\n{\"version\": 1,\n\"cells\" []}\n```", "line 4: this JSON is cut short"),
        ("```\n{\"a\": [\"S.E\"]}\n```\n```\n{\"a\": [\"S#E\"]}\n```", "line 5: "),
        ("// Empty\n{\"width\": 3}", "no maze in it"),
        ("#REF!,1,1,1,1\n1,S,0,E,1\n1,1,1,1,1\n", "line 1: field 1, \"#REF!\""),
        ("1,1,1,1,1\n1,S,#N/A,E,1\n1,1,1,1,1\n", "line 2: field 3"),
        ("S..\n##.\n\n###\nE..\n", "line 4: a second maze or another floor"),
        ("3\nS11\n001\nE11\n3\n1S0\n100\n1E0\n", "line 5: these numbers are no row"),
        ("#######\n#S    #\n#   ###\n#   #\n#####\n", "no opening"),
        ("#####\n#S.\n#.#.#\n#..E#\n#####\n", "line 2: this row has 3 tiles"),
        ("a = [[1,0,1],[1,0,1],[1,0,1]]\nb = [[1,1,1],[0,0,0],[1,1,1]]\n", "line 2: a second maze"),
        ("m = [[1,0,1],\n[1,0],\n[1,0,1]]\n", "line 2: row 1 has 2 values"),
        ("m = [[1,0,1],\n[1,0,1],\n[1,0,1],\n", "never closed"),
        ("m = [[1,1,0,1,1],\n[1,-1,0,0,1],\n[1,1,0,1,1]]\n", "line 2: nothing says what '-1' is"),
        (r#"{"width": 3, "height": 3, "cells": [1,0,1,1,0,1,1,0]}"#, "no maze in it"),
        (r#"{"type": "map", "tilesets": []}"#, "Tiled map in JSON"),
        ("%PDF-1.7", "a PDF"),
        ("\0\0\0\x18ftypheic", "a HEIC picture"),
    ] {
        let refusal = read(text.as_bytes()).map(|it| it.into_maze()).expect_err(text).to_string();
        assert!(refusal.contains(cause) && !refusal.contains("--"), "{text}: {refusal}");
    }
    assert_eq!(check_beginning(&[0; 4096]).unwrap_err().kind(), ReadErrorKind::Unrecognised);
    assert_eq!(check_beginning(&[b'#'; 4096]), Ok(()));
}
