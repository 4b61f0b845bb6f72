//! The passages that somebody took.

use hedgerow_maze::{Cell, Grid};

const VISITED: u8 = 1 << 7;

/// Cells, and the passages that were walked between them. Two cells of a route may be neighbours
/// without the passage between them being part of it.
#[derive(Clone, Debug, Default)]
pub struct Route {
    order: Vec<Cell>,
    /// By cell: [`VISITED`], and a bit for each of its passages, in the grid's order.
    marks: Vec<u8>,
}

impl Route {
    pub(crate) const NONE: &'static Self = &Self { order: Vec::new(), marks: Vec::new() };

    /// The route of a walk from each cell to the next.
    pub(crate) fn along(grid: &Grid, cells: &[Cell]) -> Self {
        let mut route = Self::default();
        if let Some(&first) = cells.first() {
            route.visit(first);
        }
        for pair in cells.windows(2) {
            route.walk(grid, pair[0], pair[1]);
        }
        route
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.marks_of(cell) != 0
    }

    /// In the order that they were first reached.
    pub fn cells(&self) -> &[Cell] {
        &self.order
    }

    /// The cells to which the route leads from this one, or from which it came.
    pub fn neighbours(&self, grid: &Grid, cell: Cell) -> impl Iterator<Item = Cell> {
        let marks = self.marks_of(cell);
        let passages = grid.passages(cell).enumerate();
        passages.filter(move |(index, _)| marks >> index & 1 == 1).map(|(_, next)| next)
    }

    pub(crate) fn visit(&mut self, cell: Cell) {
        if !self.contains(cell) {
            self.marks.resize(self.marks.len().max(cell as usize + 1), 0);
            self.marks[cell as usize] = VISITED;
            self.order.push(cell);
        }
    }

    pub(crate) fn walk(&mut self, grid: &Grid, from: Cell, to: Cell) {
        for (cell, other) in [(from, to), (to, from)] {
            self.visit(cell);
            if let Some(index) = grid.passages(cell).position(|next| next == other) {
                self.marks[cell as usize] |= 1 << index;
            }
        }
    }

    fn marks_of(&self, cell: Cell) -> u8 {
        self.marks.get(cell as usize).copied().unwrap_or(0)
    }
}
