//! Mazes for micromouse contests. Their codes hold the walls themselves, so this may be improved.

use crate::contest::Course;
use crate::error::Requirement;
use crate::parts::Parts;
use crate::random::{Random, Stream};
use crate::{Cell, Error, Grid, Maze, Search, Shape};

/// Straights are what a fast mouse gains on, so passages are cut in runs of up to this many cells.
const LONGEST_RUN: u32 = 6;
const CELLS_A_LOOP: usize = 20;
/// A wall comes down only if the way round it is this long, so that each loop is a real choice.
const SHORTEST_DETOUR: u32 = 11;
/// The shortest way is at least this many times the side.
const LEAST_SIDES_A_WAY: u32 = 3;

impl Maze {
    /// A maze of 16x16 or 32x32 that keeps every [`ContestRule`](crate::ContestRule), and has several
    /// routes to the centre. A later release may give another for the same seed.
    pub fn contest(side: u32, seed: u64) -> Result<Self, Error> {
        if !matches!(side, 16 | 32) {
            return Err(Error::BadOption { broken: Requirement::ContestSize });
        }
        let random = &mut Random::new(seed, Stream::Other);
        loop {
            let maze = attempt(side, random)?;
            if maze.broken_contest_rules().is_empty() && has_several_routes(&maze) {
                return Ok(maze);
            }
        }
    }
}

fn attempt(side: u32, random: &mut Random) -> Result<Maze, Error> {
    let mut grid = Grid::new(Shape::Square, side, side)?;
    let Course { start, centre, .. } = Course::new(&grid);
    let (mut walls, mut entrances) = (Vec::new(), Vec::new());
    for (a, b) in Vec::from_iter(grid.pairs()) {
        match [a, b].map(|cell| centre.contains(&cell)) {
            [true, true] => grid.set_passage(a, b, true),
            // The mouse sets off to the north.
            [false, false] if a == start => {}
            [false, false] => walls.push((a, b)),
            _ => entrances.push((a, b)),
        }
    }
    cut_runs(&mut grid, &walls, random);
    let from_start = grid.distances(&[start]);
    let remoteness = |&(a, b): &(Cell, Cell)| from_start.get(a).max(from_start.get(b));
    let (a, b) = entrances.into_iter().max_by_key(remoteness).expect("the centre has walls");
    grid.set_passage(a, b, true);
    add_loops(&mut grid, &walls, random);
    Maze::new(grid, start, centre)
}

/// Kruskal's algorithm on `walls`, which are in order of their first cells, carrying straight on
/// from each wall that it draws.
fn cut_runs(grid: &mut Grid, walls: &[(Cell, Cell)], random: &mut Random) {
    let mut parts = Parts::new(grid.slots());
    for (mut a, mut b) in shuffled(walls, random) {
        for _ in 0..=random.below(LONGEST_RUN) {
            if walls.binary_search(&(a, b)).is_err() || !parts.join(a as usize, b as usize) {
                break;
            }
            grid.set_passage(a, b, true);
            (a, b) = (b, 2 * b - a);
        }
    }
}

/// Opens walls that have a long way round, which leaves no post bare, unless that makes the way to
/// the centre too short.
fn add_loops(grid: &mut Grid, walls: &[(Cell, Cell)], random: &mut Random) {
    let Course { start, centre, .. } = Course::new(grid);
    let is_long = |grid: &Grid| grid.distances(&centre).get(start) >= Some(least_moves(grid));
    let mut wanted = if is_long(grid) { grid.slots() / CELLS_A_LOOP } else { 0 };
    for (a, b) in shuffled(walls, random) {
        let is_detour = || grid.distances(&[a]).get(b) >= Some(SHORTEST_DETOUR);
        if wanted > 0 && !grid.has_passage(a, b) && is_detour() {
            grid.set_passage(a, b, true);
            let stays_open = is_long(grid);
            grid.set_passage(a, b, stays_open);
            wanted -= usize::from(stays_open);
        }
    }
}

fn least_moves(grid: &Grid) -> u32 {
    LEAST_SIDES_A_WAY * grid.width()
}

fn shuffled<T: Copy>(items: &[T], random: &mut Random) -> Vec<T> {
    let mut items = items.to_vec();
    for last in (1..items.len()).rev() {
        items.swap(last, random.index(last + 1));
    }
    items
}

/// Whether half of the moves of the shortest way can each be avoided.
fn has_several_routes(maze: &Maze) -> bool {
    let Some(way) = maze.solve() else { return false };
    let can_be_avoided = |step: &&[Cell]| {
        let mut grid = maze.grid().clone();
        grid.set_passage(step[0], step[1], false);
        let search = Search::between(&grid, maze.start(), maze.goals().iter().copied());
        search.run().is_ok_and(|outcome| outcome.way().is_some())
    };
    2 * way.cells().windows(2).filter(can_be_avoided).count() >= way.moves()
}
