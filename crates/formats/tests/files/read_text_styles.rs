//! Random mazes, typed in each style and saved in each way, read back as the same maze.

use fastrand::Rng;
use hedgerow_formats::read;
use hedgerow_maze::Maze;

use crate::read_support::{Plan, Spot, pick};

const MARKS: &[[char; 2]] =
    &[['S', 'E'], ['s', 'g'], ['S', 'F'], ['A', 'B'], ['P', 'G'], ['p', 'g']];

fn assert_reads_as(random: &mut Rng, rows: &[String], expected: &Maze) {
    let (title, indent) = (
        pick(random, &["", "", "Level 2: the cellar\n\n", "# My maze\n"]),
        pick(random, &["", "", "  "]),
    );
    let (trailing, ending) =
        (pick(random, &["", "", "   "]), pick(random, &["\n", "\r\n", "\r\r\n"]));
    let is_stripped = random.bool();
    let row = |row: &String| {
        format!("{indent}{}{trailing}\n", if is_stripped { row.trim_end_matches(' ') } else { row })
    };
    let text = format!(
        "{title}{}{}",
        rows.iter().map(row).collect::<String>(),
        pick(random, &["", "\n\n"])
    );
    let saved = text.replace('\n', ending);
    let bytes = match random.u8(..5) {
        0 => format!("\u{feff}{saved}").into_bytes(),
        1 => format!("\u{feff}{saved}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        2 => format!("\u{feff}{saved}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
        _ => saved.into_bytes(),
    };
    match read(&bytes) {
        Ok(reading) => assert!(*reading.maze() == *expected, "{:?}\n{text}", reading.note()),
        Err(error) => panic!("{error}\n{text}"),
    }
}

/// The symbol for each tile, with `marks` over them.
fn symbols(
    plan: &Plan,
    marks: &[(Spot, char)],
    symbol: impl Fn(usize, usize) -> char,
) -> Vec<Vec<char>> {
    let row = |y: usize| (0..plan.walls[y].len()).map(|x| symbol(x, y)).collect();
    let mut rows: Vec<Vec<char>> = (0..plan.walls.len()).map(row).collect();
    for &((x, y), mark) in marks {
        rows[y as usize][x as usize] = mark;
    }
    rows
}

/// Marks both ends, or opens the border at both, or does one of each.
fn choose_ends(random: &mut Rng, plan: &mut Plan) -> (Vec<(Spot, char)>, [Spot; 2]) {
    let ([start, goal], [start_mark, goal_mark]) = (plan.ends(), pick(random, MARKS));
    let both = vec![(start, start_mark), (goal, goal_mark)];
    match random.u8(..4) {
        0 => (both, [start, goal]),
        1 => (Vec::new(), plan.open_border()),
        2 => {
            plan.open_border();
            (both, [start, goal])
        }
        _ => {
            plan.walls[0][start.0 as usize] = false;
            (vec![(goal, goal_mark)], [(start.0, 0), goal])
        }
    }
}

#[test]
fn block_text() {
    let legends =
        ["# ", "#.", "#-", "% ", "X ", "XO", "X.", "█ ", "█░", "* ", "10", "01", "1 ", "#0"];
    let mut random = Rng::with_seed(1);
    for _ in 0..3000 {
        let mut plan = Plan::random(&mut random, 3..=12);
        let (marks, ends) = choose_ends(&mut random, &mut plan);
        let legend: Vec<char> = pick(&mut random, &legends).chars().collect();
        let tiles = symbols(&plan, &marks, |x, y| legend[usize::from(!plan.walls[y][x])]);
        let separator = pick(&mut random, &["", "", " ", ",", ", ", ";", "\t"]);
        let quote = if matches!(separator, "," | ";") && random.bool() { "\"" } else { "" };
        let field = |tile: &char| format!("{quote}{tile}{quote}");
        let row = |row: &Vec<char>| row.iter().map(field).collect::<Vec<_>>().join(separator);
        let mut rows: Vec<String> = tiles.iter().map(row).collect();
        if random.u8(..4) == 0 {
            rows.insert(0, format!("{} {}", tiles.len(), tiles[0].len()));
        }
        assert_reads_as(&mut random, &rows, &plan.tile_maze(ends));
    }
}

#[test]
fn block_text_with_a_header_of_ends() {
    let mut random = Rng::with_seed(2);
    for _ in 0..300 {
        let plan = Plan::random(&mut random, 2..=9);
        let tiles = symbols(&plan, &[], |x, y| if plan.walls[y][x] { '1' } else { '0' });
        let size = (tiles[0].len() as u32, tiles.len() as u32);
        // A square's size cannot show the order.
        if size.0 == size.1 {
            continue;
        }
        let rows_first = random.bool();
        let pair = |(x, y): Spot| if rows_first { format!("{y} {x}") } else { format!("{x} {y}") };
        let mut rows = vec![pair(size), pair(plan.ends()[0]), pair(plan.ends()[1])];
        let separator = pick(&mut random, &["", " ", ","]);
        rows.extend(
            tiles
                .iter()
                .map(|row| row.iter().map(char::to_string).collect::<Vec<_>>().join(separator)),
        );
        assert_reads_as(&mut random, &rows, &plan.tile_maze(plan.ends()));
    }
}

#[test]
fn block_text_with_no_border() {
    let mut random = Rng::with_seed(3);
    for _ in 0..500 {
        let mut plan = Plan::random(&mut random, 4..=10);
        let ends = plan.ends().map(|(x, y)| (x - 1, y - 1));
        let inner = &plan.walls[1..plan.walls.len() - 1];
        plan.walls = inner.iter().map(|row| row[1..row.len() - 1].to_vec()).collect();
        let tiles = symbols(&plan, &[(ends[0], 'A'), (ends[1], 'B')], |x, y| {
            if plan.walls[y][x] { '#' } else { ' ' }
        });
        let text: String = tiles.iter().flat_map(|row| row.iter().chain(&['\n'])).collect();
        let moves = read(text.as_bytes()).map(|reading| reading.maze().shortest_moves());
        assert_eq!(moves, Ok(plan.tile_maze(ends).shortest_moves()), "\n{text}");
    }
}

/// Widens each cell to `cell_width`, with any mark in its middle.
fn widened(tiles: &[Vec<char>], cell_width: usize) -> Vec<String> {
    let tile = |y: usize, (x, &symbol): (usize, &char)| match (x % 2, y % 2) {
        (0, _) => symbol.to_string(),
        (_, 0) => symbol.to_string().repeat(cell_width),
        _ => format!("{symbol:^cell_width$}"),
    };
    let row = |(y, row): (usize, &Vec<char>)| {
        row.iter().enumerate().map(|place| tile(y, place)).collect()
    };
    tiles.iter().enumerate().map(row).collect()
}

#[test]
fn line_text() {
    // Each is a horizontal, a vertical, and the post for each set of arms: up 1, right 2, down 4, left 8.
    let styles = [
        "-|++++++++++++++++",
        "-|oooooooooooooooo",
        "-|                ",
        "-I::::::::::::::::",
        "─│ ╵╶└╷│┌├╴┘─┴┐┤┬┼",
        "━┃ ╹╺┗╻┃┏┣╸┛━┻┓┫┳╋",
        "═║ ║═╚║║╔╠═╝═╩╗╣╦╬",
    ];
    let mut random = Rng::with_seed(4);
    for _ in 0..3000 {
        let mut plan = Plan::random(&mut random, 5..=12);
        let (marks, _) = choose_ends(&mut random, &mut plan);
        let style: Vec<char> = pick(&mut random, &styles).chars().collect();
        let filling = pick(&mut random, &[' ', ' ', '.', '7']);
        let wall = |x: usize, y: usize| {
            usize::from(plan.walls.get(y).and_then(|row| row.get(x)) == Some(&true))
        };
        let arms = |x: usize, y: usize| {
            wall(x, y.wrapping_sub(1))
                + 2 * wall(x + 1, y)
                + 4 * wall(x, y + 1)
                + 8 * wall(x.wrapping_sub(1), y)
        };
        let tiles = symbols(&plan, &marks, |x, y| match (x % 2, y % 2) {
            (0, 0) => style[2 + arms(x, y)],
            (1, 1) => filling,
            (_, across) if plan.walls[y][x] => style[across],
            _ => ' ',
        });
        let rows = widened(&tiles, random.usize(1..=4));
        assert_reads_as(&mut random, &rows, &plan.maze);
    }
}

#[test]
fn underscores() {
    let mut random = Rng::with_seed(5);
    for _ in 0..300 {
        let mut plan = Plan::random(&mut random, 5..=12);
        plan.open_border();
        let symbol = |x: usize, y: usize| match x % 2 {
            0 if y > 0 && plan.walls[y - 1][x] => '|',
            1 if plan.walls[y][x] => '_',
            _ => ' ',
        };
        let rows: Vec<String> =
            symbols(&plan, &[], symbol).iter().step_by(2).map(String::from_iter).collect();
        assert_reads_as(&mut random, &rows, &plan.maze);
    }
}

#[test]
fn micromouse_files() {
    let mut random = Rng::with_seed(6);
    for _ in 0..50 {
        let plan = Plan::random(&mut random, 16..=16);
        let cell = |x, y| plan.maze.grid().cell_at(x, y).unwrap();
        let centre = [cell(7, 7), cell(8, 7), cell(7, 8), cell(8, 8)];
        let expected = plan.maze.clone().with_ends(cell(0, 15), centre).unwrap();

        let (mut binary, mut num) = (Vec::new(), Vec::new());
        for (x, up) in (0..16).flat_map(|x| (0..16).map(move |up| (x, up))) {
            let (column, row) = (2 * x + 1, 31 - 2 * up);
            let sides =
                [(column, row - 1), (column + 1, row), (column, row + 1), (column - 1, row)];
            let [north, east, south, west] =
                sides.map(|(x, y): (usize, usize)| u8::from(plan.walls[y][x]));
            binary.push(north + 2 * east + 4 * south + 8 * west);
            num.push(format!("{x} {up} {north} {east} {south} {west}"));
        }
        assert_eq!(read(&binary).unwrap().into_maze(), expected);
        assert_reads_as(&mut random, &num, &expected);
        let stroke = |x: usize, y: usize| {
            if plan.walls[y][x] { ['+', '-', '|'][x % 2 + 2 * (y % 2)] } else { ' ' }
        };
        assert_reads_as(&mut random, &widened(&symbols(&plan, &[], stroke), 3), &expected);
    }
}
