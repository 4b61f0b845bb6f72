//! The few cells at which a shortest way has anything to decide.

use crate::bits::Bits;
use crate::solve::cost::Cost;
use crate::{Cell, Grid};

/// A stretch of a way that has no waypoint within it.
#[derive(Clone, Copy)]
pub(super) struct Leg {
    pub to: Cell,
    pub cost: Cost,
}

/// A choice of cells such that, between any two cells, some shortest way is a chain of legs from
/// waypoint to waypoint.
pub(super) trait Waypoints: Send + Sync {
    /// Which cells are waypoints.
    fn marked(&self) -> &Bits;

    /// Adds the cheapest leg from a cell to each waypoint that it has one to. Between waypoints,
    /// legs are mutual.
    fn legs(&self, grid: &Grid, from: Cell, legs: &mut Vec<Leg>);

    /// The cost of a way between two cells that takes no search, which there is if a leg joins them.
    fn direct(&self, grid: &Grid, from: Cell, to: Cell) -> Option<Cost>;

    /// Adds the cells of such a way, all but the first.
    fn walk(&self, grid: &Grid, from: Cell, leg: Leg, cells: &mut Vec<Cell>);

    /// No way between these cells costs less.
    fn least_cost(&self, grid: &Grid, from: Cell, to: Cell) -> Cost;

    fn bytes(&self) -> usize;
}
