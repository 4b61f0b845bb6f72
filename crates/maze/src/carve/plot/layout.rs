//! Where the squares of a plot lie in memory. Every layout leaves a margin all round them.

use std::hint::select_unpredictable;

/// Each 32 columns of a row, counted from the first, are consecutive slots.
pub(crate) trait Layout {
    fn new(width: usize, height: usize) -> Self;

    fn slots(&self) -> usize;

    fn slot(&self, column: usize, row: usize) -> usize;

    /// The inverse of [`slot`](Self::slot). It never panics, so it vanishes when nobody is watching.
    fn position(&self, slot: usize) -> (usize, usize);

    /// The slot to the north, east, south or west. East and south are later slots.
    fn step(&self, slot: usize, side: usize) -> usize;

    /// Twice the earlier of the slots beside a wall, and one more if the other is to its south.
    fn wall(&self, slot: usize, side: usize) -> usize;
}

/// In reading order, with one slot of margin after each row.
pub(crate) struct Rows {
    stride: usize,
    height: usize,
    steps: [usize; 4],
    wall_offsets: [usize; 4],
}

impl Layout for Rows {
    fn new(width: usize, height: usize) -> Self {
        let stride = width + 1;
        Self {
            stride,
            height,
            steps: [stride.wrapping_neg(), 1, stride, usize::MAX],
            wall_offsets: [(2 * stride - 1).wrapping_neg(), 0, 1, 2_usize.wrapping_neg()],
        }
    }

    fn slots(&self) -> usize {
        self.stride * (self.height + 2)
    }

    #[inline]
    fn slot(&self, column: usize, row: usize) -> usize {
        (row + 1) * self.stride + column
    }

    #[inline]
    fn position(&self, slot: usize) -> (usize, usize) {
        let stride = self.stride.max(1);
        (slot % stride, (slot / stride).wrapping_sub(1))
    }

    #[inline]
    fn step(&self, slot: usize, side: usize) -> usize {
        slot.wrapping_add(self.steps[side % 4])
    }

    #[inline]
    fn wall(&self, slot: usize, side: usize) -> usize {
        (2 * slot).wrapping_add(self.wall_offsets[side % 4])
    }
}

/// In upright strips, so that the cells around any one share a few cache lines and pages. That
/// repays the dearer step for an algorithm that jumps about in a wide maze.
pub(crate) struct Strips {
    strips: usize,
    strip_len: usize,
    /// The steps from a strip's edge into the next.
    leaps: [usize; 4],
}

impl Strips {
    /// Narrower rows lie close enough together as they are.
    pub const LEAST_WIDTH: u32 = 1024;
    const WIDTH: usize = 32;
}

impl Layout for Strips {
    fn new(width: usize, height: usize) -> Self {
        let strip_len = Self::WIDTH * (height + 2);
        let leap = strip_len - (Self::WIDTH - 1);
        Self {
            strips: width / Self::WIDTH + 2,
            strip_len,
            leaps: [0, leap, 0, leap.wrapping_neg()],
        }
    }

    fn slots(&self) -> usize {
        self.strips * self.strip_len
    }

    #[inline]
    fn slot(&self, column: usize, row: usize) -> usize {
        (column / Self::WIDTH + 1) * self.strip_len + (row + 1) * Self::WIDTH + column % Self::WIDTH
    }

    #[inline]
    fn position(&self, slot: usize) -> (usize, usize) {
        let strip_len = self.strip_len.max(1);
        let column =
            (slot / strip_len * Self::WIDTH + slot % Self::WIDTH).wrapping_sub(Self::WIDTH);
        (column, (slot % strip_len / Self::WIDTH).wrapping_sub(1))
    }

    #[inline]
    fn step(&self, slot: usize, side: usize) -> usize {
        const NEVER: usize = Strips::WIDTH;
        const EDGES: [usize; 4] = [NEVER, Strips::WIDTH - 1, NEVER, 0];
        const STEPS: [usize; 4] = [Strips::WIDTH.wrapping_neg(), 1, Strips::WIDTH, usize::MAX];
        let side = side % 4;
        let is_at_edge = slot % Self::WIDTH == EDGES[side];
        slot.wrapping_add(select_unpredictable(is_at_edge, self.leaps[side], STEPS[side]))
    }

    #[inline]
    fn wall(&self, slot: usize, side: usize) -> usize {
        let next = self.step(slot, side);
        2 * select_unpredictable(next < slot, next, slot) + (side + 1) % 2
    }
}
