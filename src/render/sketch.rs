//! A drawing of a maze that no text format holds: in Braille dots, unless its cells are squares.

use std::cmp::Ordering;
use std::io::{self, Write};

use anyhow::{Result, bail};
use hedgerow_formats::{Style, sketch_legend};
use hedgerow_maze::puzzle::Board;
use hedgerow_maze::{Maze, Point, Shape, Side, Stroke};

const MOST_CELLS_A_SIDE: u32 = 64;
/// The dots of a character, as bits of its code, row by row.
const DOTS: [[u32; 2]; 4] = [[0x01, 0x08], [0x02, 0x10], [0x04, 0x20], [0x40, 0x80]];
const BLANK: u32 = 0x2800;
/// The dots that fill an 80x24 terminal, with lines to spare for the code and the prompt.
const SCREEN: Point = Point::new(158.0, 83.0);
/// Squares are four characters wide and two high.
const DOTS_A_SQUARE: f64 = 8.0;
/// By the arms that meet there: 1 up, 2 right, 4 down and 8 left.
const POSTS: [char; 16] =
    [' ', '╵', '╶', '└', '╷', '│', '┌', '├', '╴', '┘', '─', '┴', '┐', '┤', '┬', '┼'];

pub fn check(shape: Shape, (width, height): (u32, u32)) -> Result<()> {
    let across = width.saturating_mul(match shape {
        Shape::Circle => 2,
        Shape::Cube => 4,
        _ => 1,
    });
    if across.max(height) > MOST_CELLS_A_SIDE {
        bail!(
            "this {shape} maze is too large to sketch as text; add -o maze.svg, \
             or choose a --format from json, svg, png, pdf, hrm and code"
        );
    }
    Ok(())
}

pub fn write(maze: &Maze, style: &Style, out: &mut dyn Write) -> Result<()> {
    let (grid, mut sheet) = (maze.grid(), Sheet::of(maze, &maze.openings()));
    if let Some(way) = style.way.clone().or_else(|| style.solution.then(|| maze.solve())?) {
        way.cells()
            .iter()
            .filter(|&&cell| !grid.is_tunnel(cell))
            .for_each(|&cell| *sheet.character(grid.centre(cell)) = '•');
    }
    Ok(sheet.print(maze, style, out)?)
}

/// With a mark on each thing, and under it the rule or the order in which to take them.
pub fn write_puzzle(board: &Board, style: &Style, out: &mut dyn Write) -> Result<()> {
    let (maze, mut sheet) = (board.maze(), Sheet::of(board.maze(), &[]));
    for thing in board.things() {
        let centre = maze.grid().centre(thing.cell);
        for (mark, before) in thing.kind.mark().chars().rev().zip([0.0, 2.0]) {
            *sheet.character(Point::new(centre.x - before / sheet.dots_a_cell, centre.y)) = mark;
        }
    }
    sheet.print(maze, style, out)?;
    let answer = if style.solution { board.solve()? } else { None };
    let caption =
        answer.map(|answer| format!("In this order: {}", board.directions(&answer.moves)));
    Ok(writeln!(out, "\n{}", caption.or_else(|| board.rule()).unwrap_or_default())?)
}

struct Sheet {
    rows: Vec<Vec<char>>,
    dots_a_cell: f64,
}

impl Sheet {
    fn of(maze: &Maze, openings: &[Side]) -> Self {
        let grid = maze.grid();
        let walls = grid.walls().filter(|side| !openings.contains(side));
        let (extent, shape) = (grid.extent(), grid.shape());
        if matches!(shape, Shape::Square | Shape::Cube) {
            let mut sheet = Self::new(extent, DOTS_A_SQUARE);
            walls.for_each(|side| sheet.rule(side.stroke));
            let decks = grid.bridges().flat_map(|bridge| grid.sides(bridge.deck));
            decks
                .filter(|side| !side.open)
                .for_each(|side| sheet.rail(grid.centre(side.cell), side));
            return sheet;
        }
        // Any fewer, and the corridors could not be made out.
        let fewest = if shape == Shape::Triangle { 5.0 } else { 6.0 };
        let fitting = (SCREEN.x / extent.x).min(SCREEN.y / extent.y).floor();
        let mut sheet = Self::new(extent, fitting.clamp(fewest, 10.0));
        walls.for_each(|side| sheet.trace(side.stroke));
        sheet
    }

    /// A square's side, in lines that join.
    fn rule(&mut self, stroke: Stroke) {
        let [a, b] = [0.0, 1.0].map(|share| stroke.at(share));
        let (first, last) = if a.x + a.y < b.x + b.y { (a, b) } else { (b, a) };
        let (steps, onward, back) = if a.y == b.y { (4, 2, 8) } else { (2, 4, 1) };
        for step in 0..=steps {
            let character = self.character(first.towards(last, f64::from(step) / f64::from(steps)));
            let arms = POSTS.iter().position(|post| post == character).unwrap_or(0);
            let more = (usize::from(step < steps) * onward) | (usize::from(step > 0) * back);
            *character = POSTS[arms | more];
        }
    }

    fn rail(&mut self, deck: Point, Side { stroke, .. }: Side) {
        let middle = stroke.at(0.5);
        match middle.x.total_cmp(&deck.x) {
            Ordering::Less => *self.character(middle) = ')',
            Ordering::Greater => *self.character(middle) = '(',
            Ordering::Equal => {
                [0.25, 0.5, 0.75].into_iter().for_each(|it| *self.character(stroke.at(it)) = '=')
            }
        }
    }

    fn print(mut self, maze: &Maze, style: &Style, out: &mut dyn Write) -> io::Result<()> {
        let grid = maze.grid();
        *self.character(grid.centre(maze.start())) = 'S';
        maze.goals().iter().for_each(|&goal| *self.character(grid.centre(goal)) = 'E');
        if let Some(title) = &style.title {
            writeln!(out, "{}\n", crate::output::printable(title))?;
        }
        for row in self.rows {
            writeln!(out, "{}", String::from_iter(row).trim_end())?;
        }
        sketch_legend(grid).map_or(Ok(()), |legend| writeln!(out, "\n{legend}"))
    }

    fn new(extent: Point, dots_a_cell: f64) -> Self {
        let mut sheet = Self { rows: Vec::new(), dots_a_cell };
        let (right, bottom) = sheet.dot(extent);
        sheet.rows = vec![vec![' '; right / 2 + 1]; bottom / 4 + 1];
        sheet
    }

    fn trace(&mut self, stroke: Stroke) {
        let steps = (stroke.length() * self.dots_a_cell).ceil();
        for step in 0..=steps as u32 {
            let point = stroke.at(f64::from(step) / steps);
            let (x, y) = self.dot(point);
            let character = self.character(point);
            let code = u32::from(*character).max(BLANK) | DOTS[y % 4][x % 2];
            *character = char::from_u32(code).expect("every set of dots is a character");
        }
    }

    fn character(&mut self, point: Point) -> &mut char {
        let (x, y) = self.dot(point);
        let last_row = self.rows.len() - 1;
        let row = &mut self.rows[(y / 4).min(last_row)];
        let last_column = row.len() - 1;
        &mut row[(x / 2).min(last_column)]
    }

    fn dot(&self, point: Point) -> (usize, usize) {
        // Just short of a half, so that a wall midway between two dots does not flicker across.
        let nearest = |cells: f64| (cells * self.dots_a_cell + 0.499) as usize;
        (nearest(point.x), nearest(point.y))
    }
}
