//! A set of cells.

use hedgerow_maze::Cell;

/// Cells in the order that they were first added, with a quick test for each.
#[derive(Clone, Debug, Default)]
pub struct CellSet {
    order: Vec<Cell>,
    words: Vec<u64>,
}

impl CellSet {
    pub const NONE: &'static Self = &Self { order: Vec::new(), words: Vec::new() };

    pub fn contains(&self, cell: Cell) -> bool {
        self.words.get(cell as usize / 64).is_some_and(|word| word >> (cell % 64) & 1 == 1)
    }

    pub fn cells(&self) -> &[Cell] {
        &self.order
    }

    pub(crate) fn insert(&mut self, cell: Cell) {
        if !self.contains(cell) {
            let word = cell as usize / 64;
            self.words.resize(self.words.len().max(word + 1), 0);
            self.words[word] |= 1 << (cell % 64);
            self.order.push(cell);
        }
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut set = Self::default();
        cells.into_iter().for_each(|cell| set.insert(cell));
        set
    }
}
