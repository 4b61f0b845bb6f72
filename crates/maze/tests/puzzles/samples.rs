//! Boards to test with.

use hedgerow_maze::puzzle::{Board, Kind, Letter, Thing};
use hedgerow_maze::{Grid, Maze, Recipe, Shape};

pub fn letter(letter: char) -> Letter {
    letter.try_into().unwrap()
}

/// Squares, open but for the `#`s. `S` starts and `$` is the goal. `a` and `b` are keys and `x` is a
/// lever; their gates are `A`, `B` and `X`, or `/` for the lever's open one. `~` is ice, `o` a
/// berry, `O` one on ice, and `M` the Minotaur. `*` is a seed, `v` a shoot, `V` one on ice, `@` a
/// bush, `&` one on ice, and `8` shears.
pub fn drawn(rows: &[&str]) -> Board {
    let (width, marks) = (rows[0].len() as u32, rows.concat().into_bytes());
    let mut grid = Grid::new(Shape::Square, width, rows.len() as u32).unwrap();
    let is_floor = |cell: u32| marks.get(cell as usize).is_some_and(|&mark| mark != b'#');
    let mut things = Vec::new();
    for cell in (0..marks.len() as u32).filter(|&cell| is_floor(cell)) {
        let east = Some(cell + 1).filter(|next| next % width != 0);
        for next in east.into_iter().chain([cell + width]).filter(|&next| is_floor(next)) {
            grid.open(cell, next).unwrap();
        }
        let kinds: &[Kind] = match char::from(marks[cell as usize]) {
            key @ ('a' | 'b') => &[Kind::Key { letter: letter(key) }],
            'A' => &[Kind::Gate { letter: letter('a'), open: false }],
            'B' => &[Kind::Gate { letter: letter('b'), open: false }],
            'x' => &[Kind::Lever { letter: letter('h') }],
            gate @ ('X' | '/') => &[Kind::Gate { letter: letter('h'), open: gate == '/' }],
            '~' => &[Kind::Ice],
            'o' => &[Kind::Berry],
            'O' => &[Kind::Ice, Kind::Berry],
            '*' => &[Kind::Seed],
            'v' => &[Kind::Shoot],
            'V' => &[Kind::Ice, Kind::Shoot],
            '@' => &[Kind::Bush],
            '&' => &[Kind::Ice, Kind::Bush],
            '8' => &[Kind::Shears],
            'M' => &[Kind::Minotaur],
            _ => &[],
        };
        things.extend(kinds.iter().map(|&kind| Thing::new(cell, kind)));
    }
    let find = |wanted| marks.iter().position(|&mark| mark == wanted).unwrap() as u32;
    Board::new(Maze::new(grid, find(b'S'), [find(b'$')]).unwrap(), things).unwrap()
}

/// A small looped maze of any shape, with things of every kind strewn at random.
pub fn strewn(seed: u64) -> Board {
    let mut random = fastrand::Rng::with_seed(seed);
    let (shape, side) = match seed % 8 {
        0 => (Shape::Tiles, 7),
        1 => (Shape::Hex, 4),
        2 => (Shape::Triangle, 5),
        3 => (Shape::Circle, 3),
        4 if seed % 16 == 4 => (Shape::Cube, 1),
        _ => (Shape::Square, random.u32(2..6)),
    };
    let recipe = Recipe::new(shape, side + 1, side).with_loops(random.u8(20..=100));
    let maze = recipe.with_seed(seed).build().unwrap();
    let cells: Vec<u32> = maze.grid().cells().filter(|&cell| !maze.is_goal(cell)).collect();
    let mut things = Vec::new();
    for &cell in &cells {
        let letter = letter(random.choice(['a', 'c', 'h']).unwrap());
        let kinds: &[Kind] = match random.u8(..36) {
            0..4 => &[Kind::Gate { letter, open: random.bool() }],
            4..8 if letter.index() == 2 => &[Kind::Key { letter }],
            4..8 => &[Kind::Lever { letter }],
            8..18 => &[Kind::Ice],
            18 => &[Kind::Ice, Kind::Berry],
            19 => &[Kind::Berry],
            _ => &[],
        };
        things.extend(kinds.iter().map(|&kind| Thing::new(cell, kind)));
    }
    // Each seed multiplies the states, so there are few enough for the naive search.
    for kind in [
        Kind::Seed,
        Kind::Shears,
        Kind::Shoot,
        Kind::Bush,
        Kind::Shoot,
        Kind::Shears,
        Kind::Bush,
        Kind::Seed,
    ] {
        let cell = *random.choice(&cells).unwrap();
        let is_free = things.iter().all(|it| it.cell != cell || it.kind == Kind::Ice);
        if is_free && random.u8(..5) < 2 && (kind, cell) != (Kind::Bush, maze.start()) {
            things.push(Thing::new(cell, kind));
        }
    }
    let lair = *random.choice(&cells).unwrap();
    if seed % 8 > 4 && lair != maze.start() {
        things.push(Thing::new(lair, Kind::Minotaur));
    }
    things.retain(|thing| thing.kind.suits(shape));
    Board::new(maze, things).unwrap()
}
