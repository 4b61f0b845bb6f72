//! One block of a maze of squares, and how its numbers map to the maze's.

/// A block's side in cells, with both of its seams. Its tables then fit the fastest cache.
const SIDE: usize = 64;
const PITCH: usize = SIDE - 1;
pub(super) const CELLS: usize = SIDE * SIDE;
pub(super) const WALLS: usize = 2 * CELLS;

/// Its cells are numbered in rows of `SIDE`, and its walls as a square maze's bits are: the east
/// one and then the south one of each cell. The last row's and column's belong to the next blocks.
#[derive(Clone, Copy)]
pub(super) struct Block {
    maze_width: usize,
    maze_height: usize,
    left: usize,
    top: usize,
}

impl Block {
    pub fn first(maze_width: u32, maze_height: u32) -> Self {
        Self { maze_width: maze_width as usize, maze_height: maze_height as usize, left: 0, top: 0 }
    }

    pub fn next(&self) -> Option<Self> {
        if self.left + PITCH < self.maze_width {
            return Some(Self { left: self.left + PITCH, ..*self });
        }
        let top = self.top + PITCH;
        (top < self.maze_height).then_some(Self { left: 0, top, ..*self })
    }

    pub fn own_cells(self) -> usize {
        self.columns(PITCH) * self.rows(PITCH)
    }

    #[inline]
    pub fn cells_beside(wall: u16) -> [u16; 2] {
        [wall / 2, wall / 2 + 1 + wall % 2 * PITCH as u16]
    }

    #[inline]
    pub fn maze_bit(self, wall: u16) -> u32 {
        let (x, y) = self.position(wall / 2);
        2 * (y * self.maze_width + x) as u32 + u32::from(wall % 2)
    }

    /// Visits each cell, with whether it lies on a seam.
    #[inline]
    pub fn for_each_cell(self, mut visit: impl FnMut(usize, bool)) {
        for row in 0..self.rows(SIDE) {
            let row_is_seam = is_seam(self.top + row);
            for column in 0..self.columns(SIDE) {
                let column_is_seam = column == PITCH || column == 0 && self.left > 0;
                visit(row * SIDE + column, row_is_seam || column_is_seam);
            }
        }
    }

    /// Visits each of its own inner walls in order, with the wall's bit in the maze.
    #[inline]
    pub fn for_each_wall(self, mut visit: impl FnMut(usize, u32)) {
        for row in 0..self.rows(PITCH) {
            let first_bit = self.maze_bit((2 * row * SIDE) as u16);
            for column in 0..self.columns(PITCH) {
                let (east, bit) = (2 * (row * SIDE + column), first_bit + 2 * column as u32);
                if column + 1 < self.columns(SIDE) {
                    visit(east, bit);
                }
                if row + 1 < self.rows(SIDE) {
                    visit(east + 1, bit + 1);
                }
            }
        }
    }

    /// A number for a seam cell, which is the same from every block that shares it.
    pub fn seam_number(self, cell: u16) -> u32 {
        let (x, y) = self.position(cell);
        let number = if is_seam(y) {
            (y / PITCH - 1) * self.maze_width + x
        } else {
            self.cells_in_seam_rows() + (x / PITCH - 1) * self.maze_height + y
        };
        number as u32
    }

    /// Every seam number is below this.
    pub fn seam_cells_in_maze(self) -> usize {
        self.cells_in_seam_rows() + (self.maze_width - 1) / PITCH * self.maze_height
    }

    fn cells_in_seam_rows(self) -> usize {
        (self.maze_height - 1) / PITCH * self.maze_width
    }

    #[inline]
    fn position(self, cell: u16) -> (usize, usize) {
        (self.left + usize::from(cell) % SIDE, self.top + usize::from(cell) / SIDE)
    }

    fn columns(self, most: usize) -> usize {
        most.min(self.maze_width - self.left)
    }

    fn rows(self, most: usize) -> usize {
        most.min(self.maze_height - self.top)
    }
}

fn is_seam(row: usize) -> bool {
    row > 0 && row.is_multiple_of(PITCH)
}
