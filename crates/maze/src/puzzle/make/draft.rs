//! A board in the making, which need not keep the rules.

use crate::puzzle::board::Board;
use crate::puzzle::genre::{Genre, Mix};
use crate::puzzle::plain::{NO_WAY, distances};
use crate::puzzle::thing::{Kind, Thing};
use crate::{Cell, Grid, Maze, Shape};

pub struct Draft {
    pub grid: Grid,
    pub start: Cell,
    pub goals: Vec<Cell>,
    pub things: Vec<Thing>,
}

/// A place where a wall may stand or not.
#[derive(Clone, Copy)]
pub enum Hedge {
    Between(Cell, Cell),
    Tile(Cell),
}

impl Hedge {
    /// Every place in a grid that a puzzle of this mix may change.
    pub fn all(grid: &Grid, mix: Mix) -> Vec<Self> {
        if grid.shape() != Shape::Tiles {
            return grid.pairs().map(|(a, b)| Self::Between(a, b)).collect();
        }
        let may_change = |&tile: &Cell| {
            let (column, row) = grid.position(tile);
            let is_inner =
                (1..grid.width() - 1).contains(&column) && (1..grid.height() - 1).contains(&row);
            // Corridors keep their rooms and their corner posts.
            is_inner && (!mix.is_errands() || (column + row) % 2 == 1)
        };
        (0..grid.slots() as Cell).filter(may_change).map(Self::Tile).collect()
    }

    pub fn is_open(self, grid: &Grid) -> bool {
        match self {
            Self::Between(a, b) => grid.has_passage(a, b),
            Self::Tile(tile) => grid.contains(tile),
        }
    }

    /// Whether it lies between a cell that `is_reached` and one that is not.
    pub fn parts(self, grid: &Grid, is_reached: impl Fn(Cell) -> bool) -> bool {
        match self {
            Self::Between(a, b) => is_reached(a) != is_reached(b),
            Self::Tile(tile) => {
                let around = grid.lattice.neighbours(tile).into_iter().flatten();
                let mut floor = around.filter(|&next| grid.contains(next)).map(is_reached);
                floor.next().is_some_and(|first| floor.any(|other| other != first))
            }
        }
    }
}

impl Draft {
    pub fn of(board: &Board) -> Self {
        let maze = board.maze();
        Self {
            grid: maze.grid().clone(),
            start: maze.start(),
            goals: maze.goals().to_vec(),
            things: board.things().to_vec(),
        }
    }

    /// The board, if it keeps the rules.
    pub fn finish(self) -> Option<Board> {
        Board::new(Maze::new(self.grid, self.start, self.goals).ok()?, self.things).ok()
    }

    /// Opens or closes a hedge. On ice, a tile that is opened freezes.
    pub fn set(&mut self, hedge: Hedge, open: bool, mix: Mix) -> Option<()> {
        match hedge {
            Hedge::Between(a, b) => self.grid.set_passage(a, b, open),
            Hedge::Tile(tile) => {
                self.set_ice(tile, false);
                if !self.is_free(tile) {
                    return None;
                }
                self.set_ice(tile, open && mix.has(Genre::Ice));
                let (column, row) = self.grid.position(tile);
                self.grid.set_tile(column, row, open).ok()?;
            }
        }
        Some(())
    }

    pub fn set_ice(&mut self, cell: Cell, is_ice: bool) {
        let ice = Thing::new(cell, Kind::Ice);
        self.things.retain(|&thing| thing != ice);
        self.things.extend(is_ice.then_some(ice));
    }

    /// Puts a thing down, and thaws the cell if the thing cannot lie on ice.
    pub fn put(&mut self, cell: Cell, kind: Kind) {
        if !kind.lies_on_ice() {
            self.set_ice(cell, false);
        }
        self.things.push(Thing::new(cell, kind));
    }

    pub fn is_end(&self, cell: Cell) -> bool {
        cell == self.start || self.goals.contains(&cell)
    }

    /// Whether a cell is no end, and holds nothing but perhaps ice.
    pub fn is_free(&self, cell: Cell) -> bool {
        !self.is_end(cell) && self.things.iter().all(|it| it.cell != cell || it.kind == Kind::Ice)
    }

    /// How many cells no plain route from the start leads to.
    pub fn sealed_cells(&self) -> usize {
        let distances = distances(&self.grid, &[self.start]);
        self.grid.cell_count() - distances.iter().filter(|&&moves| moves != NO_WAY).count()
    }
}
