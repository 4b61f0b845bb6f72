//! A grid's contracted network, and how a question is put to it.

use super::climb::Climb;
use super::contraction::contract;
use super::corners::Corners;
use super::forks::Forks;
use super::network::{Edge, NO_NODE, Network, Node};
use super::waypoints::{Leg, Waypoints};
use crate::solve::cost::Cost;
use crate::{Cell, Grid, Shape};

const MOST_BYTES_A_CELL: usize = 64;

pub(super) struct Prepared {
    waypoints: Box<dyn Waypoints>,
    network: Network,
}

/// The room that one thread needs to answer questions.
#[derive(Default)]
pub(super) struct Scratch {
    from_start: Climb,
    from_goal: Climb,
    legs: Vec<Leg>,
}

/// The cheapest way, in outline.
#[derive(Clone, Copy)]
pub(super) struct Route {
    pub cost: Cost,
    /// Where the two climbs met. A direct way needs neither.
    meeting: Option<Node>,
}

impl Prepared {
    /// `None` where the network would not fit, which takes thin walls with nearly all of them down,
    /// or tiles strewn with corners that all see one another.
    pub fn new(grid: &Grid, diagonal: bool, questions: u64) -> Option<Self> {
        let waypoints: Box<dyn Waypoints> = match grid.shape() {
            Shape::Tiles => Box::new(Corners::new(grid, diagonal)),
            _ => Box::new(Forks::new(grid)),
        };
        let room =
            (MOST_BYTES_A_CELL * grid.slots()).checked_sub(fixed_bytes(grid, &*waypoints))?;
        let most_edges = room / size_of::<Edge>();
        let mut network = Network::new(grid, &*waypoints, most_edges)?;
        contract(&mut network, questions, most_edges);
        network.edges.shrink_to_fit();
        Some(Self { waypoints, network })
    }

    /// The goal's climb stops at the core. The start's goes on through it, as A*.
    pub fn route(
        &self,
        grid: &Grid,
        start: Cell,
        goal: Cell,
        scratch: &mut Scratch,
    ) -> Option<Route> {
        let Self { waypoints, network } = self;
        let Scratch { from_start, from_goal, legs } = scratch;
        let direct = if start == goal { Some(0) } else { waypoints.direct(grid, start, goal) };
        let mut best = direct.map(|cost| Route { cost, meeting: None });
        if direct == Some(waypoints.least_cost(grid, start, goal)) {
            return best;
        }

        from_goal.begin(network.cells.len());
        let mut region = None;
        let reach = |climb: &mut Climb, node: Node, cost: Cost, parent: Node| {
            if climb.offer(node, cost, parent) && network.contracted.get(node as usize) {
                climb.enqueue(node, cost, 0);
            }
        };
        for edge in self.first_edges(grid, goal, legs) {
            region = Some(network.regions[edge.to as usize]);
            reach(from_goal, edge.to, edge.cost, NO_NODE);
        }
        while let Some((node, cost)) = from_goal.next_below(Cost::MAX) {
            network
                .edges(node)
                .iter()
                .for_each(|edge| reach(from_goal, edge.to, cost + edge.cost, node));
        }

        from_start.begin(network.cells.len());
        let reach = |climb: &mut Climb, node: Node, cost: Cost, parent: Node| {
            if climb.offer(node, cost, parent) {
                climb.enqueue(
                    node,
                    cost,
                    waypoints.least_cost(grid, network.cells[node as usize], goal),
                );
            }
        };
        for edge in self.first_edges(grid, start, legs) {
            if region == Some(network.regions[edge.to as usize]) {
                reach(from_start, edge.to, edge.cost, NO_NODE);
            }
        }
        let bound = |best: Option<Route>| best.map_or(Cost::MAX, |route| route.cost);
        while let Some((node, cost)) = from_start.next_below(bound(best)) {
            if let Some(rest) = from_goal.cost(node).filter(|rest| cost + rest < bound(best)) {
                best = Some(Route { cost: cost + rest, meeting: Some(node) });
            }
            network
                .edges(node)
                .iter()
                .for_each(|edge| reach(from_start, edge.to, cost + edge.cost, node));
        }
        best
    }

    /// What joins a cell to the network.
    fn first_edges(
        &self,
        grid: &Grid,
        cell: Cell,
        legs: &mut Vec<Leg>,
    ) -> impl Iterator<Item = Edge> {
        let marked = self.waypoints.marked();
        if marked.get(cell as usize) {
            legs.push(Leg { to: cell, cost: 0 });
        } else {
            self.waypoints.legs(grid, cell, legs);
        }
        let edge =
            |leg: Leg| Edge { cost: leg.cost, to: self.network.node(marked, leg.to), via: NO_NODE };
        legs.drain(..).map(edge)
    }

    /// Every cell of the route that `scratch` was last used to find.
    pub fn cells(
        &self,
        grid: &Grid,
        start: Cell,
        goal: Cell,
        route: Route,
        scratch: &Scratch,
    ) -> Vec<Cell> {
        let mut cells = vec![start];
        let mut spent = 0;
        let mut walk = |leg: Leg| {
            if leg.cost > 0 {
                self.waypoints.walk(grid, cells[cells.len() - 1], leg, &mut cells);
            }
            leg.cost
        };
        if let Some(meeting) = route.meeting {
            let leg_to = |node: Node, cost| Leg { to: self.network.cells[node as usize], cost };
            // The nodes still to be passed, with the next on top.
            let mut ahead: Vec<Node> = scratch.from_goal.descent(meeting).skip(1).collect();
            ahead.reverse();
            ahead.extend(scratch.from_start.descent(meeting));
            let mut here = ahead.pop().expect("a descent holds its first node");
            spent += walk(leg_to(here, scratch.from_start.cost(here).expect("it was reached")));
            while let Some(&next) = ahead.last() {
                match self.network.edge_between(here, next) {
                    Edge { cost, via: NO_NODE, .. } => {
                        spent += walk(leg_to(next, cost));
                        here = next;
                        ahead.pop();
                    }
                    Edge { via, .. } => ahead.push(via),
                }
            }
        }
        walk(Leg { to: goal, cost: route.cost - spent });
        cells
    }
}

/// All that an index holds but its edges. The queues and the counts of waypoints are allowed a byte
/// a cell.
fn fixed_bytes(grid: &Grid, waypoints: &dyn Waypoints) -> usize {
    let bytes_a_node = Network::BYTES_A_NODE + 2 * Climb::BYTES_A_NODE;
    grid.bytes() + waypoints.bytes() + waypoints.marked().count() * bytes_a_node + grid.slots()
}
