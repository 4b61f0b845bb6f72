//! Costs from a few far-flung nodes of the core. Two places whose costs from a landmark differ by
//! so much are at least that far apart, which guides A* round obstacles that a straight line ignores.

use super::climb::Climb;
use super::network::{NO_NODE, Network, Node};
use crate::solve::cost::Cost;

const COUNT: usize = 8;
/// Costs are kept without this many low bits, which leaves about a thousandth of a move.
const DROPPED_BITS: u32 = 20;

/// A place's cost from each landmark.
#[derive(Clone, Copy)]
pub(super) struct Bearings([u32; COUNT]);

impl Bearings {
    pub const UNKNOWN: Self = Self([u32::MAX; COUNT]);

    /// Takes account of a way to this place that costs `cost` from another.
    #[inline]
    pub fn reach_from(&mut self, other: &Self, cost: Cost) {
        for (own, other) in self.0.iter_mut().zip(other.0) {
            *own = other.saturating_add(coarse(cost)).min(*own);
        }
    }

    /// No way between the two places costs less. Each may have been rounded down by up to 2.
    #[inline]
    pub fn least_cost(&self, other: &Self) -> Cost {
        let gap =
            self.0.iter().zip(other.0).map(|(own, other)| own.abs_diff(other)).fold(0, u32::max);
        Cost::from(gap.saturating_sub(2)) << DROPPED_BITS
    }
}

fn coarse(cost: Cost) -> u32 {
    (cost >> DROPPED_BITS).try_into().unwrap_or(u32::MAX)
}

/// The bearings of each node. Only those of the core are known, and with no core there are none.
pub(super) fn bearings(network: &Network) -> Vec<Bearings> {
    let nodes = network.cells.len();
    let core = (0..nodes as Node).filter(|&node| !network.contracted.get(node as usize));
    // The busiest node is likely to be in the region that matters.
    let Some(busiest) = core.max_by_key(|&node| network.edges(node).len()) else {
        return Vec::new();
    };
    let mut climb = Climb::default();
    let mut search = |from: Node, visit: &mut dyn FnMut(Node, Cost)| {
        climb.begin(nodes);
        climb.offer(from, 0, NO_NODE);
        climb.enqueue(from, 0, 0);
        while let Some((node, cost)) = climb.next_below(Cost::MAX) {
            visit(node, cost);
            for edge in network.edges(node) {
                if climb.offer(edge.to, cost + edge.cost, node) {
                    climb.enqueue(edge.to, cost + edge.cost, 0);
                }
            }
        }
    };

    let (mut bearings, mut next) = (vec![Bearings::UNKNOWN; nodes], busiest);
    search(busiest, &mut |node, _| next = node);
    for landmark in 0..COUNT {
        // The next landmark is the node that is farthest from all so far.
        let mut farthest = 0;
        search(next, &mut |node, cost| {
            let Bearings(costs) = &mut bearings[node as usize];
            costs[landmark] = coarse(cost);
            let nearest = costs.iter().copied().fold(u32::MAX, u32::min);
            if nearest > farthest {
                (farthest, next) = (nearest, node);
            }
        });
    }
    bearings
}
