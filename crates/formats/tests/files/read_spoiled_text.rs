//! Random mazes, with and without a way, in every style of text and data and spoiled as people
//! spoil them. Each is read rightly or refused. `HEDGEROW_CASES=10000` asks for more.

use std::collections::{BTreeMap, VecDeque};

use fastrand::Rng;
use hedgerow_formats::read;

use crate::read_support::{Plan, pick};

type Spot = (usize, usize);

/// Tiles, as a case has them after each step of its making.
#[derive(Clone)]
struct Tiles {
    walls: Vec<Vec<bool>>,
    ends: [Spot; 2],
    /// If not, the ends are the two openings.
    is_marked: bool,
}

impl Tiles {
    fn size(&self) -> Spot {
        (self.walls[0].len(), self.walls.len())
    }

    /// A search of its own, from the start to the goal.
    fn way(&self) -> Option<Vec<Spot>> {
        let mut came_from = BTreeMap::from([(self.ends[0], None)]);
        let mut waiting = VecDeque::from([self.ends[0]]);
        while let Some(from @ (x, y)) = waiting.pop_front() {
            for to in [(x + 1, y), (x, y + 1), (x.wrapping_sub(1), y), (x, y.wrapping_sub(1))] {
                let is_floor = self.walls.get(to.1).and_then(|row| row.get(to.0)) == Some(&false);
                if is_floor && !came_from.contains_key(&to) {
                    came_from.insert(to, Some(from));
                    waiting.push_back(to);
                }
            }
        }
        came_from.get(&self.ends[1])?;
        Some(std::iter::successors(Some(self.ends[1]), |it| came_from[it]).collect())
    }

    fn moves(&self) -> Option<usize> {
        self.way().map(|way| way.len() - 1)
    }

    /// A maze with perhaps a wall across its way, or a few, between ends that are marked or open.
    fn maze(random: &mut Rng, is_marked: bool) -> Self {
        let mut plan = Plan::random(random, 3..=9);
        let ends = if is_marked { plan.ends() } else { plan.open_border() };
        let ends = ends.map(|(x, y)| (x as usize, y as usize));
        let mut tiles = Self { walls: plan.walls, ends, is_marked };
        if is_marked && random.bool() {
            let (width, height) = tiles.size();
            let spot = (random.usize(..width / 2) * 2 + 1, random.usize(1..height / 2) * 2 + 1);
            tiles.ends[1] = spot;
        }
        for _ in 0..pick(random, &[0, 0, 0, 1, 3]) {
            let Some(way) = tiles.way() else { break };
            let doors = way[1..way.len() - 1].iter().filter(|(x, y)| (x + y) % 2 == 1);
            let (x, y) = pick(random, &Vec::from_iter(doors.copied()));
            tiles.walls[y][x] = true;
        }
        tiles
    }

    /// Open ground with obstacles, and ends anywhere.
    fn field(random: &mut Rng) -> Self {
        let (width, height, share) = (random.usize(5..14), random.usize(5..14), random.u8(10..35));
        let mut row = || (0..width).map(|_| random.u8(..100) < share).collect();
        let mut walls: Vec<Vec<bool>> = (0..height).map(|_| row()).collect();
        let ends = [0..height / 2, height / 2..height]
            .map(|rows| (random.usize(..width), random.usize(rows)));
        ends.iter().for_each(|&(x, y)| walls[y][x] = false);
        Self { walls, ends, is_marked: true }
    }

    /// Adds a row or a column of `wall` at the left, the right, the top or the bottom.
    fn grow(&mut self, side: usize, wall: bool) {
        let (width, height) = self.size();
        match side {
            0 | 1 => self.walls.iter_mut().for_each(|row| row.insert(side * width, wall)),
            _ => self.walls.insert((side - 2) * height, vec![wall; width]),
        }
        self.ends =
            self.ends.map(|(x, y)| (x + usize::from(side == 0), y + usize::from(side == 2)));
    }

    /// Cuts off a side of the border, unless an end is in it.
    fn crop(&mut self, side: usize) {
        let (width, height) = self.size();
        if self.ends.iter().any(|&(x, y)| [x == 0, x == width - 1, y == 0, y == height - 1][side]) {
            return;
        }
        match side {
            0 | 1 => self.walls.iter_mut().for_each(|row| _ = row.remove(side * (width - 1))),
            _ => drop(self.walls.remove((side - 2) * (height - 1))),
        }
        self.ends =
            self.ends.map(|(x, y)| (x - usize::from(side == 0), y - usize::from(side == 2)));
    }

    fn spoil(&mut self, random: &mut Rng) -> &'static str {
        let (width, height) = self.size();
        match random.u8(..10) {
            0 => {
                (0..4).filter(|_| random.bool()).for_each(|side| self.crop(side));
                "cropped"
            }
            1 => {
                let side = random.usize(..2);
                self.grow(side, false);
                (0..2).for_each(|_| self.walls[random.usize(1..height - 1)][side * width] = true);
                "with stubs"
            }
            2 if self.is_marked => {
                (0..4).for_each(|side| self.grow(side, false));
                "in a margin"
            }
            3 if self.is_marked => {
                // The start moves into the border.
                self.ends[0].1 = 0;
                self.walls[0][self.ends[0].0] = false;
                "with a mark in the wall"
            }
            4 => {
                let posts = (0..3)
                    .map(|_| (random.usize(1..width / 2) * 2, random.usize(1..height / 2) * 2));
                posts.for_each(|(x, y)| self.walls[y][x] = false);
                "with rooms"
            }
            _ => "plain",
        }
    }

    fn symbols<'a>(&self, [wall, floor]: [&'a str; 2], marks: [&'a str; 2]) -> Vec<Vec<&'a str>> {
        let row = |row: &Vec<bool>| row.iter().map(|&it| if it { wall } else { floor }).collect();
        let mut rows: Vec<Vec<&str>> = self.walls.iter().map(row).collect();
        for ((x, y), mark) in self.ends.into_iter().zip(marks).filter(|_| self.is_marked) {
            rows[y][x] = mark;
        }
        rows
    }
}

struct Case {
    kind: String,
    text: String,
    moves: Option<usize>,
}

const LETTERS: [[&str; 2]; 8] = [
    ["S", "E"],
    ["s", "g"],
    ["A", "B"],
    ["P", "G"],
    ["R", "C"],
    ["T", "G"],
    ["@", "$"],
    ["S", "Z"],
];

fn tiles(random: &mut Rng) -> (Tiles, &'static str) {
    if random.u8(..8) == 0 {
        return (Tiles::field(random), "field");
    }
    let is_marked = random.u8(..3) > 0;
    let mut tiles = Tiles::maze(random, is_marked);
    let spoiling = tiles.spoil(random);
    (tiles, spoiling)
}

fn lines(rows: &[Vec<&str>], between: &str, (before, after): (&str, &str)) -> String {
    rows.iter().map(|row| format!("{before}{}{after}\n", row.join(between))).collect()
}

/// With a title, a margin, or no blanks at the ends of its lines.
fn pasted(random: &mut Rng, text: &str) -> String {
    let (title, indent) =
        (pick(random, &["", "", "Level 2: the cellar\n\n"]), pick(random, &["", "", "    "]));
    let is_stripped = random.bool();
    let line = |line: &str| {
        format!("{indent}{}\n", if is_stripped { line.trim_end_matches(' ') } else { line })
    };
    title.to_owned() + &text.lines().map(line).collect::<String>()
}

fn blocks(random: &mut Rng) -> Case {
    let (tiles, mut spoiling) = tiles(random);
    let pairs = [
        ["#", " "],
        ["#", "."],
        ["X", "O"],
        ["W", "F"],
        ["█", "░"],
        ["*", " "],
        ["1", "0"],
        ["0", "1"],
        ["🌳", "⬜"],
        ["⬛", "⬜"],
    ];
    let mut pair = pick(random, &pairs);
    // An editor would leave no trace of a field's blank edges.
    if spoiling == "field" && pair[1] == " " {
        pair[1] = ".";
    }
    if spoiling == "plain" && !pair[1].is_ascii() && random.bool() {
        pair.reverse();
        spoiling = "inverted";
    }
    let mut rows = tiles.symbols(pair, pick(random, &LETTERS));
    if let Some(way) = tiles.way().filter(|_| spoiling == "plain" && random.u8(..3) == 0) {
        let shade = pick(random, &["+", "o", "·"]);
        way[1..way.len() - 1].iter().for_each(|&(x, y)| rows[y][x] = shade);
        spoiling = "with its way shaded";
    }
    let text = lines(&rows, pick(random, &["", "", " ", ",", "\t"]), ("", ""));
    Case { kind: format!("blocks {spoiling}"), text: pasted(random, &text), moves: tiles.moves() }
}

fn data(random: &mut Rng) -> Case {
    let (mut tiles, spoiling) = tiles(random);
    let pair = pick(
        random,
        &[["1", "0"], ["1", "0"], ["0", "1"], ["255", "0"], ["-1", "0"], ["1.0", "0.0"]],
    );
    let marks =
        pick(random, &[["2", "3"], ["100", "101"], ["\"S\"", "\"E\""], ["\"start\"", "\"end\""]]);
    let is_stated = tiles.is_marked && random.bool();
    tiles.is_marked &= !is_stated;
    let rows = tiles.symbols(pair, marks);
    let matrix = format!("[{}]", lines(&rows, ", ", ("[", "],")).trim_end().trim_end_matches(','));
    let ([(a, b), (c, d)], (width, height)) = (tiles.ends, tiles.size());
    let stated = |text: String| if is_stated { text } else { String::new() };
    let text = match random.u8(..5) {
        0 => format!(
            "maze = {matrix}\n{}print(maze)\n",
            stated(format!("start = ({b}, {a})\nend = ({d}, {c})\n"))
        ),
        1 => format!(
            r#"{{"grid": {matrix}{}}}"#,
            stated(format!(r#", "start": [{a}, {b}], "goal": [{c}, {d}]"#))
        ),
        2 => format!(
            r#"{{{}"m": {matrix}}}"#,
            stated(format!(
                r#""entry": {{"x": {a}.0, "y": {b}.0}}, "exitRow": {d}, "exitCol": {c}, "#
            ))
        ),
        3 => format!(
            "{height} {width}\n{}{}",
            lines(&rows, " ", ("", "")),
            stated(format!("{b} {a} {d} {c}\n"))
        ),
        _ => stated(format!("{width},{height}\n{a},{b}\n{c},{d}\n")) + &lines(&rows, ",", ("", "")),
    };
    Case { kind: format!("data {spoiling}"), text, moves: tiles.moves() }
}

/// Where walls are lines, a move is from cell to cell, and an opening's end is the cell inside it.
fn moves_in_cells(tiles: &Tiles) -> Option<usize> {
    tiles.moves().map(|moves| moves / 2 - usize::from(!tiles.is_marked))
}

fn line_art(random: &mut Rng) -> Case {
    let is_marked = random.bool();
    let tiles = Tiles::maze(random, is_marked);
    // A horizontal, a vertical, a gap, and the post for each set of arms: up 1, right 2, down 4, left 8.
    let styles = [
        "-| ++++++++++++++++",
        "-| oooooooooooooooo",
        "_|.                ",
        "─│  ╵╶└╷│┌├╴┘─┴┐┤┬┼",
        "-|                 ",
    ];
    let style: Vec<char> = pick(random, &styles).chars().collect();
    let (marks, cell_width, way) =
        (pick(random, &LETTERS), random.usize(1..=3), tiles.way().filter(|_| random.u8(..4) == 0));
    let wall = |x: usize, y: usize| {
        usize::from(tiles.walls.get(y).and_then(|row| row.get(x)) == Some(&true))
    };
    let tile = |x: usize, y: usize| {
        let arms = wall(x, y.wrapping_sub(1))
            + 2 * wall(x + 1, y)
            + 4 * wall(x, y + 1)
            + 8 * wall(x.wrapping_sub(1), y);
        let end = tiles.ends.iter().position(|&it| it == (x, y) && is_marked);
        let shade = if way.iter().flatten().any(|&it| it == (x, y)) { "*" } else { " " };
        let stroke = style[if wall(x, y) == 1 { y % 2 } else { 2 }].to_string();
        match (x % 2, y % 2) {
            (0, 0) => style[3 + arms].to_string(),
            (1, 1) => format!("{:^cell_width$}", end.map_or(shade, |end| marks[end])),
            (0, _) => stroke,
            _ => stroke.repeat(cell_width),
        }
    };
    let (width, height) = tiles.size();
    let (spoiling, between, height) = match random.u8(..8) {
        0 => ("in a spreadsheet", ",", height),
        1 => ("cropped", "", height - 1),
        _ => ("plain", "", height),
    };
    let row = |y| {
        Vec::from_iter(
            (0..width).flat_map(|x| tile(x, y).chars().map(String::from).collect::<Vec<_>>()),
        )
        .join(between)
            + "\n"
    };
    let text: String = (0..height).map(row).collect();
    Case {
        kind: format!("lines {spoiling}"),
        text: pasted(random, &text),
        moves: moves_in_cells(&tiles),
    }
}

fn cell_walls(random: &mut Rng) -> Case {
    let is_marked = random.bool();
    let tiles = Tiles::maze(random, is_marked);
    let (mut bits, are_walls, (width, height)) = ([1, 2, 4, 8], random.bool(), tiles.size());
    random.shuffle(&mut bits);
    let flags = |x: usize, y: usize| {
        [(x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)]
            .map(|(x, y)| tiles.walls[y][x] == are_walls)
    };
    let number = |x, y| (0..4).filter(|&side| flags(x, y)[side]).map(|side| bits[side]).sum::<u8>();
    let table = |between_rows, between, cell: &dyn Fn(usize, usize) -> String| {
        let row = |y| Vec::from_iter((1..width).step_by(2).map(|x| cell(x, y))).join(between);
        Vec::from_iter((1..height).step_by(2).map(row)).join(between_rows)
    };
    let [(a, b), (c, d)] = tiles.ends.map(|(x, y)| (x / 2, y / 2));
    let stated = |text: String| if is_marked { text } else { String::new() };
    let object = |x, y| {
        let ([n, e, s, w], [start, end]) = (flags(x, y), tiles.ends.map(|it| it == (x, y)));
        format!(
            r#"{{"top":{n},"right":{e},"bottom":{s},"left":{w},"visited":true,"isStart":{start},"isEnd":{end}}}"#
        )
    };
    let text = match random.u8(..3) {
        0 => {
            table("\n", "", &|x, y| format!("{:X}", number(x, y)))
                + &stated(format!("\n\n{a},{b}\n{c},{d}\n"))
        }
        1 => {
            let ends =
                stated(format!("start_row, start_col = {b}, {a}\nend_row, end_col = {d}, {c}\n"));
            format!(
                "cells = [[{}]]\n{ends}",
                table("],\n[", ", ", &|x, y| number(x, y).to_string())
            )
        }
        _ => format!("[[{}]]", table("],[", ",", &object)),
    };
    Case { kind: "four walls a cell".into(), text, moves: moves_in_cells(&tiles) }
}

#[test]
fn each_is_read_rightly_or_refused() {
    let cases = std::env::var("HEDGEROW_CASES").map_or(1000, |it| it.parse().unwrap());
    let (mut tallies, mut wrong) = (BTreeMap::<String, [u64; 2]>::new(), Vec::new());
    for seed in 0..cases {
        let random = &mut Rng::with_seed(seed);
        let Case { kind, text, moves } =
            pick(random, &[blocks, blocks, data, data, line_art, line_art, cell_walls])(random);
        let [count, refused] = tallies.entry(kind.clone()).or_default();
        *count += 1;
        match read(text.as_bytes()) {
            Ok(reading) if reading.maze().shortest_moves() == moves => {}
            Ok(reading) => wrong.push(format!(
                "seed {seed}, {kind}: not {moves:?} in {:?}\n{text}",
                reading.note()
            )),
            Err(error) => {
                *refused += 1;
                println!("seed {seed}, {kind}: {error}\n{text}");
            }
        }
    }
    let share = |is_wanted: &dyn Fn(&str) -> bool| {
        let sum = |part: usize| {
            tallies.iter().filter(|it| is_wanted(it.0)).map(|it| it.1[part]).sum::<u64>()
        };
        sum(1) as f64 / sum(0) as f64
    };
    let (of_all, of_plain) = (share(&|_| true), share(&|kind| kind.ends_with("plain")));
    println!(
        "cases and refusals: {tallies:?}\nrefused: {of_all:.3} of all, {of_plain:.3} of the plain"
    );
    assert!(wrong.is_empty(), "{} wrong:\n{}", wrong.len(), wrong[..wrong.len().min(8)].join("\n"));
    assert!(of_all < 0.13 && of_plain < 0.04);
}
