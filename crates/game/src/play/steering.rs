//! Which passage a key takes, in any shape of maze.

use hedgerow_maze::{Cell, Grid, Point};

use crate::Action;

const ARROWS: [Action; 4] = [Action::Up, Action::Right, Action::Down, Action::Left];
const SLANTS: [Action; 4] = [Action::UpRight, Action::DownRight, Action::DownLeft, Action::UpLeft];

/// A key takes no passage that lies more than about 70 degrees from it.
const LEAST_AGREEMENT: f64 = 0.35;

/// The unit vector from one cell to another.
pub(super) fn heading(grid: &Grid, from: Cell, to: Cell) -> Point {
    let (from, to) = (grid.centre(from), grid.centre(to));
    unit(Point::new(to.x - from.x, to.y - from.y))
}

pub(super) fn unit(vector: Point) -> Point {
    let length = vector.distance(Point::default()).max(f64::EPSILON);
    Point::new(vector.x / length, vector.y / length)
}

/// The cosine of the angle between two unit vectors.
pub(super) fn agreement(a: Point, b: Point) -> f64 {
    a.x * b.x + a.y * b.y
}

/// The passage nearest to a direction.
pub(super) fn nearest(grid: &Grid, cell: Cell, direction: Point) -> Option<Cell> {
    let fit = |&next: &Cell| agreement(direction, heading(grid, cell, next));
    grid.passages(cell)
        .filter(|next| fit(next) > LEAST_AGREEMENT)
        .max_by(|a, b| fit(a).total_cmp(&fit(b)))
}

/// The passage that a key takes from a cell.
pub(super) fn passage_for(grid: &Grid, cell: Cell, key: Action) -> Option<Cell> {
    let signed = signposts(grid, cell).into_iter().find(|sign| sign.0 == key).map(|sign| sign.1);
    signed.or_else(|| nearest(grid, cell, key.direction()?))
}

/// A key of its own for every passage: the arrows where they can, and else a slanting key.
pub(crate) fn signposts(grid: &Grid, cell: Cell) -> Vec<(Action, Cell)> {
    let fit = |key: Action, next| {
        key.direction().map_or(0.0, |it| agreement(it, heading(grid, cell, next)))
    };
    let passages: Vec<Cell> = grid.passages(cell).collect();
    let mut signs = best_matching(&ARROWS, &passages, &|key, next| {
        Some(fit(key, next)).filter(|&it| it > LEAST_AGREEMENT)
    })
    .1;
    let unsigned: Vec<Cell> =
        passages.into_iter().filter(|&next| signs.iter().all(|sign| sign.1 != next)).collect();
    signs.extend(best_matching(&SLANTS, &unsigned, &|key, next| Some(fit(key, next))).1);
    signs
}

/// Pairs as many keys with passages as it can, and then as closely as it can.
fn best_matching(
    keys: &[Action],
    passages: &[Cell],
    fit: &impl Fn(Action, Cell) -> Option<f64>,
) -> (f64, Vec<(Action, Cell)>) {
    const A_PAIR: f64 = 10.0;
    let Some((&key, other_keys)) = keys.split_first() else { return (0.0, Vec::new()) };
    let mut best = best_matching(other_keys, passages, fit);
    for (next, closeness) in passages.iter().filter_map(|&next| Some((next, fit(key, next)?))) {
        let others: Vec<Cell> = passages.iter().copied().filter(|&other| other != next).collect();
        let (score, mut pairs) = best_matching(other_keys, &others, fit);
        if score + A_PAIR + closeness > best.0 {
            pairs.push((key, next));
            best = (score + A_PAIR + closeness, pairs);
        }
    }
    best
}
