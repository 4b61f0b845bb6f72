//! A maze with no dead ends, and berries all over it. Links and saves hold only what this follows
//! from, so it must never change.

use std::cmp::Reverse;

use hedgerow_maze::puzzle::{Board, Kind, Thing};
use hedgerow_maze::{Cell, Error, Grid, Maze, Shape};

const CELLS_A_BERRY: usize = 7;
const MOST_BERRIES: usize = 40;

pub(super) fn orchard(maze: &Maze) -> Result<Board, Error> {
    let mut grid = maze.grid().clone();
    for cell in maze.grid().cells() {
        if grid.passages(cell).count() == 1 {
            open_dead_end(&mut grid, cell)?;
        }
    }
    let cells = grid.cell_count() / if grid.shape() == Shape::Tiles { 2 } else { 1 };
    // A second player begins beside the first, and a berry there would be no work.
    let bare: Vec<Cell> =
        grid.passages(maze.start()).chain([maze.start()]).chain(maze.goals().to_vec()).collect();
    let berries = spread(&grid, &bare, (cells / CELLS_A_BERRY).clamp(1, MOST_BERRIES));
    let maze = Maze::new(grid, maze.start(), maze.goals().iter().copied())?;
    Board::new(maze, berries.into_iter().map(|cell| Thing::new(cell, Kind::Berry)))
}

/// Up to `count` cells, each as far as can be from those of `taken` and from those before it.
pub(super) fn spread(grid: &Grid, taken: &[Cell], count: usize) -> Vec<Cell> {
    let (within, mut chosen) = (grid.distances(&taken[..1]), taken.to_vec());
    for _ in 0..count {
        let distances = grid.distances(&chosen);
        let cells = grid.ground().filter(|&cell| within.get(cell).is_some());
        let farthest = cells.min_by_key(|&cell| Reverse(distances.get(cell)));
        chosen.extend(farthest.filter(|&cell| distances.get(cell) > Some(0)));
    }
    chosen.split_off(taken.len())
}

/// Through the hedge that makes the longest loop, since a fox cannot be shaken off round a short one.
fn open_dead_end(grid: &mut Grid, cell: Cell) -> Result<(), Error> {
    let distances = grid.distances(&[cell]);
    let worth = |beyond: Cell| (grid.passages(beyond).count() == 1, distances.get(beyond));
    if grid.shape() != Shape::Tiles {
        let walls = grid.sides(cell).filter(|side| !side.open).filter_map(|side| side.beyond);
        let best = walls.max_by_key(|&beyond| worth(beyond));
        return best.map_or(Ok(()), |beyond| grid.open(cell, beyond));
    }
    let (x, y) = grid.position(cell);
    let hedges = [(0, -1), (1, 0), (0, 1), (-1, 0)].into_iter().filter_map(|(right, down)| {
        let tile = |steps| {
            Some((x.checked_add_signed(right * steps)?, y.checked_add_signed(down * steps)?))
        };
        let (hedge, beyond) = (tile(1)?, tile(2)?);
        let beyond = grid.cell_at(beyond.0, beyond.1)?;
        grid.cell_at(hedge.0, hedge.1).is_none().then_some((hedge, beyond))
    });
    let best = hedges.max_by_key(|&(_, beyond)| worth(beyond));
    best.map_or(Ok(()), |((x, y), _)| grid.set_tile(x, y, true))
}
