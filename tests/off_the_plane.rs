//! Bridges and the cube, through the command line.

mod toolkit;

use std::collections::BTreeSet;

use serde_json::Value;
use toolkit::Desk;

const KINDS: [&str; 3] =
    ["--size 12x9 --bridges 60", "--mask cat --bridges 30 --loops 10", "--shape cube --size 4"];

fn json(desk: &Desk, words: &str) -> Value {
    serde_json::from_str(&desk.run(words).out).unwrap()
}

#[test]
fn json_and_hrm_hold_them_and_other_formats_say_that_they_cannot() {
    let desk = Desk::new();
    for kind in KINDS {
        let generate = format!("generate {kind} --seed 5");
        let code = desk.run(&format!("{generate} --format code")).out;
        for file in ["m.json", "m.hrm"] {
            desk.run(&format!("{generate} -o {file}"));
            assert_eq!(desk.run(&format!("export {file} --format code")).out, code);
        }
        for format in ["box", "ascii", "blocks", "csv", "map", "mouse", "tiled", "num"] {
            desk.refuses(&format!("{generate} --format {format}"), "these can: json, svg");
            desk.refuses(&format!("export m.hrm --format {format}"), "these can: json, svg");
        }
    }
    desk.refuses("generate --bridges 20 --cell-size 1 -o m.png", "bridges");
}

#[test]
fn our_own_drawings_are_refused_by_name() {
    let desk = Desk::new();
    for (kind, name) in KINDS.into_iter().zip(["bridge", "bridge", "cube"]) {
        for file in ["m.png", "m.svg"] {
            desk.run(&format!("generate {kind} --seed 5 --no-marks -o {file}"));
            desk.refuses(&format!("solve {file}"), name);
        }
        std::fs::write(desk.path("m.txt"), desk.run(&format!("generate {kind} --seed 5")).out)
            .unwrap();
        desk.refuses("solve m.txt", name);
    }
}

#[test]
fn in_json_a_tunnel_is_a_cell_with_its_deck_s_centre() {
    let desk = Desk::new();
    let mut maze = json(&desk, "generate --size 12x9 --bridges 60 --seed 5 --format json");
    let cells = maze["cells"].as_array().unwrap().clone();
    let places: BTreeSet<String> = cells.iter().map(Value::to_string).collect();
    std::fs::write(desk.path("m.json"), maze.to_string()).unwrap();
    let bridges = json(&desk, "inspect m.json --json")["bridges"].as_u64().unwrap() as usize;
    assert!(bridges > 5 && (places.len(), cells.len()) == (108, 108 + bridges));

    let is_to_the_last = |passage: &Value| passage[1] == cells.len() - 1;
    let passages = maze["passages"].as_array_mut().unwrap();
    passages.remove(passages.iter().position(is_to_the_last).unwrap());
    std::fs::write(desk.path("m.json"), maze.to_string()).unwrap();
    desk.ends_with(2, "solve m.json");
}

/// Folds the net by its creases alone, and gives where a point of it ends up.
fn folded([x, y]: [f64; 2], [column, row]: [f64; 2], edge: f64) -> [i64; 3] {
    let (u, v) = (x - column * edge, y - row * edge);
    let place = match (column as u8, row as u8) {
        (1, 1) => [u, v, 0.0],
        (2, 1) => [edge, v, u],
        (3, 1) => [edge - u, v, edge],
        (0, 1) => [0.0, v, edge - u],
        (1, 0) => [u, 0.0, edge - v],
        (1, 2) => [u, edge, v],
        face => panic!("the net has no face at {face:?}"),
    };
    place.map(|it| (2.0 * it).round() as i64)
}

/// The middle of each cell's length of wall in an SVG of a net, in half cells from its corner.
fn inked(svg: &str) -> BTreeSet<[i64; 2]> {
    let group = svg.split_once("<g id=\"walls\">").unwrap().1;
    let path = group.split_once(" d=\"").unwrap().1.split_once('"').unwrap().0;
    let (mut walls, mut first, mut pen) = (BTreeSet::new(), [0; 2], [0; 2]);
    for command in path.replace('M', "\nM").replace('L', "\nL").replace('Z', "\nZ").lines().skip(1)
    {
        // Cells are 8 mm wide, and the margin for the tabs is 1.1 of them.
        let halves = |text: &str| ((text.parse::<f64>().unwrap() - 8.8) / 4.0).round() as i64;
        let to = command[1..].split_once(' ').map_or(first, |(x, y)| [halves(x), halves(y)]);
        if command.starts_with('M') {
            (first, pen) = (to, to);
        }
        while pen != to {
            let step = [0, 1].map(|axis| (to[axis] - pen[axis]).signum());
            walls.insert([pen[0] + step[0], pen[1] + step[1]]);
            pen = [pen[0] + 2 * step[0], pen[1] + 2 * step[1]];
        }
    }
    walls
}

#[test]
fn when_the_printed_net_is_folded_each_opening_meets_its_partner() {
    let desk = Desk::new();
    for seed in 0..5 {
        let generate =
            format!("generate --shape cube --size 5 --loops {} --seed {seed}", 10 * seed);
        let walls = inked(&desk.run(&format!("{generate} --format svg")).out);
        let maze = json(&desk, &format!("{generate} --format json"));
        let mut openings: Vec<([i64; 3], usize)> = Vec::new();
        for (index, cell) in maze["cells"].as_array().unwrap().iter().enumerate() {
            let [x, y] = [0, 1].map(|axis| cell[axis].as_f64().unwrap() + 0.5);
            for side in [[x, y - 0.5], [x + 0.5, y], [x, y + 0.5], [x - 0.5, y]] {
                if !walls.contains(&side.map(|it| (2.0 * it) as i64)) {
                    openings.push((folded(side, [x, y].map(|it| (it / 5.0).floor()), 5.0), index));
                }
            }
        }
        openings.sort_unstable();
        let met = openings
            .chunk_by(|a, b| a.0 == b.0)
            .map(|pair| Vec::from_iter(pair.iter().map(|it| it.1)));
        let passages: BTreeSet<Vec<usize>> =
            serde_json::from_value(maze["passages"].clone()).unwrap();
        assert_eq!(BTreeSet::from_iter(met), passages);
    }
}

#[test]
fn what_they_cannot_do_is_refused() {
    let desk = Desk::new();
    desk.refuses("generate --shape cube --puzzle minotaur", "Minotaur");
    desk.refuses("generate --shape cube --mask heart", "outline");
    desk.refuses("generate --shape cube --size 4x5", "one number");
    desk.refuses("generate --shape hex --bridges 20", "squares");
    desk.refuses("generate --bridges 20 --puzzle keys", "--puzzle");
    desk.refuses("play --shape cube --mode chase --spoken", "cube");
    desk.refuses("play --shape cube --size 40 --spoken", "limit is 30");
    desk.refuses("book --bridges 20 --times 3 -o b.pdf", "bridges");
    desk.run("generate --size 16 --bridges 20 -o m.json");
    desk.refuses("bot m.json -- true", "bridges");
}

#[test]
fn a_book_has_bridges_throughout_or_in_their_turn() {
    let desk = Desk::new();
    let bridged = |options: &str| {
        desk.run(&format!("book --count 6 --seed 1 --difficulty 3-4 -o b.pdf{options}"));
        let text = desk.tool("pdftotext b.pdf -");
        let codes =
            text.split_whitespace().filter_map(|it| hedgerow_maze::Recipe::from_code(it).ok()?);
        BTreeSet::from_iter(codes.filter(|it| it.bridges > 0).map(|it| it.seed)).len()
    };
    assert_eq!(
        [bridged(""), bridged(" --bridges 40"), bridged(" --bridges 40 --puzzle none,ice")],
        [0, 6, 2]
    );
}
