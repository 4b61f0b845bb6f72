//! Which gaps in a border are ways in.

use std::collections::BTreeSet;

use hedgerow_maze::{Cell, Grid, Shape};

use super::bitmap::Spot;

const STEPS: [(i32, i32); 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];
/// No drawing has more blank than this in one bay of its outline.
const MOST_OUTSIDE: usize = 1 << 20;

/// Whether a gap is only the blank outside a closed outline: a corner or a bay, all of which can
/// be seen by looking straight in.
pub(super) fn is_outside(grid: &Grid, gap: &[Spot]) -> bool {
    let (right, bottom) = (grid.width() - 1, grid.height() - 1);
    let is_corner = |&(x, y): &Spot| (x == 0 || x == right) && (y == 0 || y == bottom);
    let is_narrow = gap.len() == 1 && !(grid.shape() == Shape::Tiles && is_corner(&gap[0]));
    if is_narrow || right.min(bottom) < 2 {
        return false;
    }
    let sides = |(x, y): Spot| [x == 0, y == 0, x == right, y == bottom];
    let mut seen: BTreeSet<Cell> = BTreeSet::new();
    for &(x, y) in gap {
        for (step, _) in STEPS.into_iter().zip(sides((x, y))).filter(|&(_, is_on)| is_on) {
            let line = std::iter::successors(grid.cell_at(x, y), |&it| onward(grid, it, step));
            seen.extend(line.take(MOST_OUTSIDE.saturating_sub(seen.len())));
        }
    }
    let touched = gap
        .iter()
        .fold([false; 4], |all, &it| [0, 1, 2, 3].map(|side| all[side] || sides(it)[side]));
    let is_in_bay = |cell: Cell| {
        let is_across = sides(grid.position(cell))
            .into_iter()
            .zip(touched)
            .any(|(is_on, is_own)| is_on && !is_own);
        !is_across && grid.passages(cell).all(|next| seen.contains(&next))
    };
    !seen.is_empty() && seen.iter().copied().all(is_in_bay)
}

fn onward(grid: &Grid, cell: Cell, (across, down): (i32, i32)) -> Option<Cell> {
    let (x, y) = grid.position(cell);
    let next = grid.cell_at(x.checked_add_signed(across)?, y.checked_add_signed(down)?)?;
    grid.has_passage(cell, next).then_some(next)
}

/// Whether two openings are not joined, and lead to less than half of the floor between them.
pub(super) fn is_blind(grid: &Grid, entrance: Cell, exit: Cell) -> bool {
    // Only a small maze is worth walking once more.
    grid.slots() <= MOST_OUTSIDE && {
        let both = share_reached(grid, [entrance, exit]);
        both < 0.5 && share_reached(grid, [entrance]) < both
    }
}

/// The share of the floor that can be walked to from any of `ends`.
pub(super) fn share_reached(grid: &Grid, ends: impl IntoIterator<Item = Cell>) -> f64 {
    let mut seen = vec![0_u64; grid.slots().div_ceil(64)];
    let mut is_new = |cell: &Cell| {
        let (word, bit) = (&mut seen[*cell as usize / 64], 1 << (cell % 64));
        std::mem::replace(word, *word | bit) & bit == 0
    };
    let mut waiting: std::collections::VecDeque<Cell> =
        ends.into_iter().filter(&mut is_new).collect();
    let mut count = 0_u64;
    while let Some(cell) = waiting.pop_front() {
        count += 1;
        waiting.extend(grid.passages(cell).filter(&mut is_new));
    }
    count as f64 / grid.cells().count() as f64
}
