//! Cells and passages.

mod bridges;
mod cube;
mod graph;
pub(crate) mod lattice;
mod mesh;
mod packed;
pub(crate) mod square;
mod tiles;
mod weave;

pub use cube::{Cube, Face, Fold};
pub(crate) use graph::{Graph, compass_step};
pub(crate) use lattice::Lattice;
pub(crate) use mesh::Mesh;
pub(crate) use square::Square;
pub(crate) use tiles::Tiles;
pub use weave::Bridge;

use crate::bits::{Bits, ones};
use crate::error::Requirement;
use crate::{Cell, Error, Shape};

/// Cells and the passages between them, with no start or goal.
///
/// ```
/// use hedgerow_maze::{Grid, Shape};
///
/// let mut grid = Grid::new(Shape::Square, 2, 2)?;
/// let (top, bottom) = (grid.cell_at(1, 0).unwrap(), grid.cell_at(1, 1).unwrap());
/// grid.open(top, bottom)?;
/// assert!(grid.passages(bottom).eq([top]));
/// # Ok::<(), hedgerow_maze::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Grid {
    pub(crate) lattice: Lattice,
    pub(crate) walls: Walls,
}

#[derive(Clone, PartialEq, Eq)]
pub(crate) enum Walls {
    Square(Square),
    Tiles(Tiles),
    Mesh(Mesh),
}

/// Runs `$body` with `$graph` bound to the grid's own storage, so that hot loops are compiled
/// once for each.
macro_rules! with_graph {
    ($grid:expr, $graph:ident => $body:expr) => {
        match &$grid.walls {
            $crate::grid::Walls::Square($graph) => $body,
            $crate::grid::Walls::Tiles($graph) => $body,
            $crate::grid::Walls::Mesh($graph) => $body,
        }
    };
}

pub(crate) use with_graph;

impl Grid {
    /// A grid with every wall up. For [`Shape::Tiles`], every tile is a wall.
    pub fn new(shape: Shape, width: u32, height: u32) -> Result<Self, Error> {
        let lattice = Lattice::new(shape, width, height, false)?;
        let walls = match shape {
            Shape::Square => Walls::Square(Square::new(width, height)),
            Shape::Tiles => Walls::Tiles(Tiles::new(width, height)),
            _ => Walls::Mesh(Mesh::new(&lattice, Bits::full(lattice.slots()))),
        };
        Ok(Self { lattice, walls })
    }

    /// A grid of the cells for which `is_cell(column, row)` holds, asked in reading order.
    ///
    /// For [`Shape::Tiles`] these are the floor. For other shapes they are an outline, with every
    /// wall up. A cube has no outline.
    pub fn from_fn(
        shape: Shape,
        width: u32,
        height: u32,
        mut is_cell: impl FnMut(u32, u32) -> bool,
    ) -> Result<Self, Error> {
        let lattice = Lattice::new(shape, width, height, shape != Shape::Tiles)?;
        let mut present = Bits::new(lattice.slots());
        for row in 0..lattice.height {
            let first = lattice.row_start(row);
            for column in 0..lattice.row_len(row) {
                present.set_if((first + column) as usize, is_cell(column, row));
            }
        }
        Ok(Self::from_present(lattice, present))
    }

    pub(crate) fn from_present(lattice: Lattice, present: Bits) -> Self {
        let Lattice { width, height, .. } = lattice;
        let walls = match lattice.shape {
            Shape::Tiles => Walls::Tiles(Tiles { width, height, floor: present }),
            Shape::Square if present.count() == lattice.slots() => {
                Walls::Square(Square::new(width, height))
            }
            _ => Walls::Mesh(Mesh::new(&lattice, present)),
        };
        Self { lattice, walls }
    }

    /// Opens the wall between two neighbouring cells. Two neighbouring tiles both become floor.
    pub fn open(&mut self, a: Cell, b: Cell) -> Result<(), Error> {
        self.check_neighbours(a, b)?;
        self.set_passage(a, b, true);
        Ok(())
    }

    /// Puts up the wall between two neighbouring cells. Of two tiles, the second becomes a wall.
    /// The ways over and under a bridge cannot be closed.
    pub fn close(&mut self, a: Cell, b: Cell) -> Result<(), Error> {
        self.check_neighbours(a, b)?;
        if let Some(bridge) = self.bridge_at(a).or(self.bridge_at(b)) {
            return Err(Error::NoRoomForBridge(bridge.deck));
        }
        self.set_passage(a, b, false);
        Ok(())
    }

    /// Makes a tile floor or wall. The grid must be of [`Shape::Tiles`].
    pub fn set_tile(&mut self, column: u32, row: u32, is_floor: bool) -> Result<(), Error> {
        let (Walls::Tiles(tiles), Some(tile)) =
            (&mut self.walls, self.lattice.cell_at(column, row))
        else {
            return Err(Error::BadOption { broken: Requirement::TilePlace });
        };
        tiles.floor.clear(tile as usize);
        tiles.floor.set_if(tile as usize, is_floor);
        Ok(())
    }

    fn check_neighbours(&self, a: Cell, b: Cell) -> Result<(), Error> {
        for cell in [a, b] {
            let is_tile = self.shape() == Shape::Tiles && (cell as usize) < self.slots();
            if !is_tile && !self.contains(cell) {
                return Err(Error::NoSuchCell(cell));
            }
        }
        if self.lattice.neighbours(a).contains(&Some(b)) {
            Ok(())
        } else {
            Err(Error::NotNeighbours(a, b))
        }
    }

    pub(crate) fn open_all(&mut self) {
        for (a, b) in self.pairs().collect::<Vec<_>>() {
            self.set_passage(a, b, true);
        }
    }

    /// Opens or closes the way between cells that are known to be neighbours.
    pub(crate) fn set_passage(&mut self, a: Cell, b: Cell, open: bool) {
        match &mut self.walls {
            Walls::Square(square) if open => square.open.set(square.bit(a, b)),
            Walls::Square(square) => square.open.clear(square.bit(a, b)),
            Walls::Tiles(tiles) if open => {
                [a, b].iter().for_each(|&tile| tiles.floor.set(tile as usize))
            }
            Walls::Tiles(tiles) => tiles.floor.clear(b as usize),
            Walls::Mesh(mesh) => mesh.set_passage(a, b, open),
        }
    }

    /// The kind of cell.
    pub fn shape(&self) -> Shape {
        self.lattice.shape
    }

    /// The number of columns; for a circle, of rings; for a cube, of cells along an edge.
    pub fn width(&self) -> u32 {
        self.lattice.width
    }

    /// The number of rows. For a circle or a cube, it is the width.
    pub fn height(&self) -> u32 {
        self.lattice.height
    }

    /// Every [`Cell`] is below this, so it is the length for a table indexed by cell.
    pub fn slots(&self) -> usize {
        self.lattice.slots()
    }

    /// Whether an outline leaves out some cells. Never true of tiles, which have walls instead.
    pub fn is_outlined(&self) -> bool {
        match (&self.walls, &self.lattice.weave) {
            (Walls::Mesh(mesh), Some(weave)) => {
                mesh.present_above(weave).count() < weave.depth() as usize
            }
            (Walls::Mesh(_), None) => self.cell_count() < self.slots(),
            _ => false,
        }
    }

    /// How its faces lie and meet, if it is a cube.
    #[inline]
    pub fn cube(&self) -> Option<Cube> {
        self.lattice.cube()
    }

    /// The number of cells that can be stood on.
    pub fn cell_count(&self) -> usize {
        self.present().map_or(self.slots(), Bits::count)
    }

    /// Whether this number is a cell that can be stood on.
    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        (cell as usize) < self.slots() && self.present().is_none_or(|bits| bits.get(cell as usize))
    }

    /// Every cell, in rising order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + '_ {
        (0..self.slots() as Cell).filter(|&cell| self.contains(cell))
    }

    /// The cell at a column and row, counted from 0 at the top left. At a bridge it is the deck.
    pub fn cell_at(&self, column: u32, row: u32) -> Option<Cell> {
        self.lattice.cell_at(column, row).filter(|&cell| self.contains(cell))
    }

    /// A cell's column and row. Those of a cube are on its net.
    pub fn position(&self, cell: Cell) -> (u32, u32) {
        self.lattice.position(cell)
    }

    /// The cells one move away, clockwise.
    #[inline]
    pub fn passages(&self, cell: Cell) -> impl Iterator<Item = Cell> + '_ {
        let exits = if self.contains(cell) { with_graph!(self, g => g.exits(cell)) } else { 0 };
        ones(exits).map(move |side| with_graph!(self, graph => graph.step(cell, side)))
    }

    /// Whether one move leads from `a` to `b`.
    pub fn has_passage(&self, a: Cell, b: Cell) -> bool {
        self.passages(a).any(|next| next == b)
    }

    /// Each pair of neighbouring cells once, open or not.
    pub(crate) fn pairs(&self) -> impl Iterator<Item = (Cell, Cell)> + '_ {
        self.cells().flat_map(move |cell| {
            let around = self.lattice.neighbours(cell).into_iter().flatten();
            around
                .filter(move |&next| next > cell && self.contains(next))
                .map(move |next| (cell, next))
        })
    }

    fn present(&self) -> Option<&Bits> {
        match &self.walls {
            Walls::Square(_) => None,
            Walls::Tiles(tiles) => Some(&tiles.floor),
            Walls::Mesh(mesh) => Some(&mesh.present),
        }
    }
}

impl std::fmt::Debug for Grid {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Grid({} {}x{})", self.shape(), self.width(), self.height())
    }
}
