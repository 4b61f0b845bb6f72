//! Micromouse mazes as a list of cells: binary `.maz`, and `.num`.

use std::io::{self, Write};

use hedgerow_maze::Grid;

/// A cell, with its row counted upwards, and whether it has a wall to the north, east, south and west.
struct Walls {
    x: u32,
    y: u32,
    sides: [u8; 4],
}

/// Up each column, from the bottom left. A place outside an outline is walled in.
fn cells(grid: &Grid) -> impl Iterator<Item = Walls> {
    let walls = move |x: u32, y: u32| {
        let row = grid.height() - 1 - y;
        let around =
            [(x, row.wrapping_sub(1)), (x + 1, row), (x, row + 1), (x.wrapping_sub(1), row)];
        let is_wall = |(column, other_row)| {
            let pair = grid.cell_at(x, row).zip(grid.cell_at(column, other_row));
            u8::from(!pair.is_some_and(|(a, b)| grid.has_passage(a, b)))
        };
        Walls { x, y, sides: around.map(is_wall) }
    };
    (0..grid.width()).flat_map(move |x| (0..grid.height()).map(move |y| walls(x, y)))
}

pub(super) fn maz(grid: &Grid, out: &mut impl Write) -> io::Result<()> {
    let byte = |cell: Walls| cell.sides.iter().rfold(0, |byte, wall| byte << 1 | wall);
    out.write_all(&Vec::from_iter(cells(grid).map(byte)))
}

pub(super) fn num(grid: &Grid, out: &mut impl Write) -> io::Result<()> {
    cells(grid).try_for_each(|Walls { x, y, sides: [north, east, south, west] }| {
        writeln!(out, "{x} {y} {north} {east} {south} {west}")
    })
}
