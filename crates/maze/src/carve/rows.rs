//! The algorithms that carve squares a row at a time. A word holds 32 cells.

use super::observer::Observer;
use crate::bits::{low_bits, ones};
use crate::grid::Square;
use crate::grid::square::EAST_BITS;
use crate::random::Random;

/// A stretch of up to 32 cells in one row.
pub(super) struct Stretch {
    /// The first cell's east bit.
    pub first_bit: usize,
    /// An east bit for each cell.
    cells: u64,
    /// The same, less the row's last cell, which cannot open east.
    inner: u64,
    /// A bit for each wall, east or south, that is not on the border.
    pub inner_walls: u64,
}

pub(super) fn stretches(square: &Square, row: u32) -> impl Iterator<Item = Stretch> + use<> {
    let row_bits = 2 * square.width as usize;
    let is_last = row + 1 == square.height;
    (0..row_bits).step_by(64).map(move |bit| {
        let cells = EAST_BITS & low_bits(row_bits - bit);
        let inner = if row_bits - bit > 64 { cells } else { cells >> 2 };
        let inner_walls = if is_last { inner } else { inner | cells << 1 };
        Stretch { first_bit: row as usize * row_bits + bit, cells, inner, inner_walls }
    })
}

fn open_last_row(square: &mut Square, observer: &mut impl Observer) {
    let row = square.height - 1;
    for stretch in stretches(square, row) {
        square.open.set_word_at(stretch.first_bit, stretch.inner);
    }
    observer.saw_row(square, row);
}

pub(super) fn binary_tree(square: &mut Square, random: &mut Random, observer: &mut impl Observer) {
    for row in 0..square.height - 1 {
        for stretch in stretches(square, row) {
            let east = random.word() & stretch.inner;
            let south = (stretch.cells ^ east) << 1;
            square.open.set_word_at(stretch.first_bit, east | south);
        }
        observer.saw_row(square, row);
    }
    open_last_row(square, observer);
}

pub(super) fn sidewinder(square: &mut Square, random: &mut Random, observer: &mut impl Observer) {
    for row in 0..square.height - 1 {
        // Cells of the run that began in earlier stretches.
        let mut carried = 0;
        for stretch in stretches(square, row) {
            let east = random.word() & stretch.inner;
            let mut digits = random.digits();
            let mut run_ends = ones(stretch.cells ^ east).map(|bit| bit / 2 + 1);
            let (mut open, mut run_start) = (east, 0);
            if let Some(run_end) = run_ends.next() {
                let first_cell = stretch.first_bit / 2 - carried;
                square.open.set(2 * (first_cell + digits.below(carried + run_end)) + 1);
                (run_start, carried) = (run_end, 0);
            }
            for run_end in run_ends {
                open |= 2 << (2 * (run_start + digits.below(run_end - run_start)));
                run_start = run_end;
            }
            carried += 32 - run_start;
            square.open.set_word_at(stretch.first_bit, open);
        }
        observer.saw_row(square, row);
    }
    open_last_row(square, observer);
}

pub(super) fn eller(square: &mut Square, random: &mut Random, observer: &mut impl Observer) {
    let mut sets = RowSets::new(square.width);
    for row in 0..square.height {
        let is_last = row + 1 == square.height;
        for (index, stretch) in stretches(square, row).enumerate() {
            let column = |bit: usize| 32 * index + bit / 2;
            let tries = if is_last { stretch.inner } else { random.word() & stretch.inner };
            let east = ones(tries)
                .fold(0, |east, bit| east | u64::from(sets.join_next(column(bit))) << bit);
            square.open.set_word_at(stretch.first_bit, east);
        }
        for (index, stretch) in stretches(square, row).enumerate().filter(|_| !is_last) {
            let column = |bit: usize| 32 * index + bit / 2;
            let tries = random.word() & stretch.cells;
            let closed = ones(tries)
                .fold(0, |closed, bit| closed | u64::from(sets.leave(column(bit))) << bit);
            square.open.set_word_at(stretch.first_bit, (stretch.cells ^ closed) << 1);
        }
        observer.saw_row(square, row);
    }
}

/// Which columns of the current row are already joined. Each set is a ring, in column order.
/// Sets cannot cross, so two neighbours are joined exactly when one follows the other.
struct RowSets {
    next: Vec<u32>,
    previous: Vec<u32>,
}

impl RowSets {
    fn new(width: u32) -> Self {
        Self { next: (0..width).collect(), previous: (0..width).collect() }
    }

    /// Joins a column to the one on its right, and tells whether they were apart. If they were
    /// not, the same writes change nothing, which saves an unpredictable branch.
    #[inline]
    fn join_next(&mut self, column: usize) -> bool {
        let (after, before) = (self.next[column], self.previous[column + 1]);
        self.link(before, after);
        self.link(column as u32, column as u32 + 1);
        after as usize != column + 1
    }

    /// Takes a column out of its set, unless it is the last member, and tells whether it did.
    #[inline]
    fn leave(&mut self, column: usize) -> bool {
        let (after, before) = (self.next[column], self.previous[column]);
        self.link(before, after);
        self.link(column as u32, column as u32);
        after as usize != column
    }

    #[inline]
    fn link(&mut self, from: u32, to: u32) {
        self.next[from as usize] = to;
        self.previous[to as usize] = from;
    }
}
