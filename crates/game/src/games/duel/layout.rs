//! A goal near the middle, and two starts that are equally far from it. Links and saves
//! hold only what this follows from, so it must never change.

use std::cmp::Reverse;

use hedgerow_maze::{Cell, Error, Grid, Maze};

/// So many of the cells nearest the middle are tried as the goal.
const GOALS: usize = 24;

/// The maze with the first player's ends. The two ways are as long as can be where they are apart.
pub(super) fn duel(maze: &Maze) -> Result<Maze, Error> {
    let (grid, within) = (maze.grid(), maze.grid().distances(&[maze.start()]));
    let mut goals: Vec<Cell> = grid.ground().filter(|&cell| within.get(cell).is_some()).collect();
    goals.sort_by_cached_key(|&cell| {
        let (x, y) = grid.position(cell);
        u64::from((2 * x + 1).abs_diff(grid.width()) + (2 * y + 1).abs_diff(grid.height()))
    });
    let races =
        goals.iter().take(GOALS).filter_map(|&goal| Some((goal, longest_race(grid, goal)?)));
    match races.min_by_key(|&(_, (_, moves))| Reverse(moves)) {
        Some((goal, (start, _))) => maze.clone().with_ends(start, [goal]),
        None => Ok(maze.clone()),
    }
}

/// The start, and of the cells that are as far from the goal, the farthest from it.
pub(super) fn starts(maze: &Maze) -> [Cell; 2] {
    let (grid, start) = (maze.grid(), maze.start());
    let (to_go, apart) = (grid.distances(maze.goals()), grid.distances(&[start]));
    let level = grid.ground().filter(|&cell| to_go.get(cell) == to_go.get(start));
    [start, level.max_by_key(|&cell| apart.get(cell)).unwrap_or(start)]
}

/// The farthest start that has a match beyond another of the goal's passages, and its distance.
fn longest_race(grid: &Grid, goal: Cell) -> Option<(Cell, u32)> {
    let to_go = grid.distances(&[goal]);
    let mut farthest: Vec<(Cell, u32)> = (grid.passages(goal))
        .filter_map(|door| {
            let to_door = grid.distances(&[door]);
            let beyond = grid.ground().filter(|&cell| to_door.get(cell) < to_go.get(cell));
            beyond.filter_map(|cell| Some((cell, to_go.get(cell)?))).max_by_key(|&(_, moves)| moves)
        })
        .collect();
    farthest.sort_by_cached_key(|&(_, moves)| !u64::from(moves));
    farthest.get(1).copied()
}
