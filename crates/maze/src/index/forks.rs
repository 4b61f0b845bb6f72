//! Waypoints among thin walls: the forks. A leg is a corridor.

use super::waypoints::{Leg, Waypoints};
use crate::bits::Bits;
use crate::grid::{Graph, with_graph};
use crate::solve::cost::{Cost, STRAIGHT};
use crate::{Cell, Grid, Shape};

/// With more loops than one to this many cells, so much is left in the core that searching it is no
/// faster than a breadth-first search of the cells.
const LEAST_CELLS_A_LOOP: usize = 5;
/// A circle's table of neighbours leaves less room for shortcuts, and its estimates are poor.
const LEAST_CELLS_A_LOOP_IN_A_CIRCLE: usize = 12;

pub(super) struct Forks(Bits);

impl Forks {
    pub fn new(grid: &Grid) -> Option<Self> {
        // One corridor cell in 32 is taken too, so that no leg is long to walk.
        let is_milestone = |cell: Cell| cell.wrapping_mul(0x9e37_79b9) >> 27 == 0;
        let mut marked = Bits::new(grid.slots());
        let mut passage_ends = 0;
        with_graph!(grid, graph => for cell in grid.cells() {
            let exits = graph.exits(cell).count_ones();
            passage_ends += exits as usize;
            marked.set_if(cell as usize, exits > 2 || exits == 2 && is_milestone(cell));
        });
        let loops = (passage_ends / 2).saturating_sub(grid.cell_count());
        let least = match grid.shape() {
            Shape::Circle => LEAST_CELLS_A_LOOP_IN_A_CIRCLE,
            _ => LEAST_CELLS_A_LOOP,
        };
        (loops * least <= grid.cell_count()).then_some(Self(marked))
    }

    /// The cells of a corridor from `first` on, up to a waypoint or a dead end, or round to `from`.
    fn corridor(&self, grid: &Grid, from: Cell, first: Cell) -> impl Iterator<Item = Leg> {
        let mut behind = from;
        std::iter::successors(Some(Leg { to: first, cost: STRAIGHT }), move |leg| {
            if leg.to == from || self.0.get(leg.to as usize) {
                return None;
            }
            let to = with_graph!(grid, graph => graph.passages(leg.to).find(|&it| it != behind))?;
            behind = leg.to;
            Some(Leg { to, cost: leg.cost + STRAIGHT })
        })
    }
}

impl Waypoints for Forks {
    fn marked(&self) -> &Bits {
        &self.0
    }

    fn legs(&self, grid: &Grid, from: Cell, legs: &mut Vec<Leg>) {
        let ends = grid.passages(from).filter_map(|first| self.corridor(grid, from, first).last());
        for end in ends.filter(|end| end.to != from && self.0.get(end.to as usize)) {
            match legs.iter_mut().find(|leg| leg.to == end.to) {
                Some(other) => other.cost = other.cost.min(end.cost),
                None => legs.push(end),
            }
        }
    }

    fn direct(&self, grid: &Grid, from: Cell, to: Cell) -> Option<Cost> {
        let in_reach = grid.passages(from).flat_map(|first| self.corridor(grid, from, first));
        in_reach.filter(|leg| leg.to == to).map(|leg| leg.cost).min()
    }

    fn walk(&self, grid: &Grid, from: Cell, leg: Leg, cells: &mut Vec<Cell>) {
        let (before, moves) = (cells.len(), (leg.cost / STRAIGHT) as usize);
        for first in grid.passages(from) {
            cells.truncate(before);
            cells.extend(self.corridor(grid, from, first).take(moves).map(|so_far| so_far.to));
            if cells.len() == before + moves && cells.last() == Some(&leg.to) {
                return;
            }
        }
    }

    fn least_cost(&self, grid: &Grid, from: Cell, to: Cell) -> Cost {
        STRAIGHT * Cost::from(grid.lattice.fewest_moves(from, to))
    }

    fn bytes(&self) -> usize {
        self.0.bytes()
    }
}
