//! Placing the start and the goal.

use crate::grid::Walls;
use crate::grid::lattice::squared_distance;
use crate::random::Random;
use crate::solve::farthest_from;
use crate::{Cell, Ends, Face, Grid, Shape};

const HAS_CELLS: &str = "a carved grid has a cell";

/// The start and the goal. On tiles this also opens the border for an entrance or an exit.
pub(super) fn place(
    grid: &mut Grid,
    ends: Ends,
    outlined: bool,
    random: &mut Random,
) -> (Cell, Cell) {
    let (start, goal) = match ends {
        Ends::Corners => {
            (corner(grid, Corner::First, outlined), corner(grid, Corner::Last, outlined))
        }
        Ends::Centre => {
            let start = corner(grid, Corner::First, outlined);
            (start, centre(grid, start))
        }
        Ends::Farthest => {
            let start = farthest_from(grid, grid.cells().next().expect(HAS_CELLS));
            (start, farthest_from(grid, start))
        }
        Ends::Random => random_ends(grid, random),
    };
    let start = off_the_bridge(grid, start, goal);
    (start, off_the_bridge(grid, goal, start))
}

/// An end on a bridge would seem to be on both of its passages.
fn off_the_bridge(grid: &Grid, end: Cell, other: Cell) -> Cell {
    let beside = grid.bridge_at(end).and_then(|_| grid.passages(end).find(|&it| it != other));
    beside.unwrap_or(end)
}

#[derive(Clone, Copy, PartialEq)]
enum Corner {
    First,
    Last,
}

fn corner(grid: &mut Grid, corner: Corner, outlined: bool) -> Cell {
    let is_first = corner == Corner::First;
    let lattice = &grid.lattice;
    match (grid.shape(), outlined) {
        (Shape::Tiles, _) => open_border(grid, corner, outlined),
        (Shape::Circle, false) => {
            let rim = lattice.height - 1;
            lattice.row_start(rim) + if is_first { 0 } else { lattice.row_len(rim) / 2 }
        }
        (_, false) if is_first => 0,
        // The corner of the back that is farthest from the first cell.
        (_, false) if let Some(cube) = grid.cube() => cube.cell(Face::Back, 0, cube.edge() - 1),
        (_, false) => grid.width() * grid.height() - 1,
        (_, true) => {
            let diagonal = |&cell: &Cell| (lattice.spot(cell).0 + lattice.spot(cell).1, cell);
            let cells = grid.cells();
            if is_first { cells.min_by_key(diagonal) } else { cells.max_by_key(diagonal) }
                .expect(HAS_CELLS)
        }
    }
}

/// Tunnels outwards from the top of the first column of floor, or the bottom of the last.
fn open_border(grid: &mut Grid, corner: Corner, outlined: bool) -> Cell {
    let (width, height) = (grid.width(), grid.height());
    let mirror =
        |tile: Cell| if corner == Corner::First { tile } else { width * height - 1 - tile };
    let mut by_column =
        (0..width).flat_map(|column| (0..height).map(move |row| row * width + column));
    let floor = by_column.find(|&tile| grid.contains(mirror(tile))).expect(HAS_CELLS);
    let door = if outlined { floor - 1 } else { floor - floor % width };
    for tile in door..floor {
        grid.set_passage(mirror(tile), mirror(tile + 1), true);
    }
    mirror(door)
}

fn centre(grid: &Grid, start: Cell) -> Cell {
    if let Walls::Square(square) = &grid.walls {
        return square.height / 2 * square.width + square.width / 2;
    }
    if let Some(cube) = grid.cube() {
        return cube.cell(Face::Back, cube.edge() / 2, cube.edge() / 2);
    }
    let (right, bottom) = grid.lattice.span();
    let from_middle =
        |&cell: &Cell| squared_distance(grid.lattice.spot(cell), (right / 2, bottom / 2));
    grid.cells().filter(|&cell| cell != start).min_by_key(from_middle).unwrap_or(start)
}

/// A random start, and the most distant of a few random goals.
fn random_ends(grid: &Grid, random: &mut Random) -> (Cell, Cell) {
    let may_be_anywhere = matches!(grid.shape(), Shape::Tiles | Shape::Cube);
    let on_edge = |cell| may_be_anywhere || grid.sides(cell).any(|side| side.beyond.is_none());
    let mut draw = || loop {
        let cell = random.index(grid.slots()) as Cell;
        if grid.contains(cell) && on_edge(cell) {
            return cell;
        }
    };
    let start = draw();
    let from_start = |&cell: &Cell| grid.lattice.squared_gap(cell, start);
    match [draw(), draw(), draw(), draw()].into_iter().max_by_key(from_start) {
        Some(goal) if goal != start => (start, goal),
        _ => (start, farthest_from(grid, start)),
    }
}
