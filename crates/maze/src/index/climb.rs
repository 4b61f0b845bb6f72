//! One end's search of the network, up through the contracted nodes and on into the core.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::network::{NO_NODE, Node};
use crate::solve::cost::Cost;

#[derive(Clone, Copy, Default)]
struct Label {
    cost: Cost,
    parent: Node,
    /// The climb's own stamp if the node has been reached, and one more if it has been left.
    stamp: u32,
}

/// Its tables serve one question after another, with no need to be cleared.
#[derive(Default)]
pub(super) struct Climb {
    labels: Vec<Label>,
    stamp: u32,
    /// From the highest bits down: the least that a way through a node can cost, roughly how far it
    /// has to go, and the node.
    queue: BinaryHeap<Reverse<u128>>,
}

impl Climb {
    pub const BYTES_A_NODE: usize = size_of::<Label>();

    pub fn begin(&mut self, nodes: usize) {
        if self.labels.len() != nodes || self.stamp >= u32::MAX - 2 {
            (self.labels, self.stamp) = (vec![Label::default(); nodes], 0);
        }
        self.stamp += 2;
        self.queue.clear();
    }

    #[inline]
    pub fn cost(&self, node: Node) -> Option<Cost> {
        let label = &self.labels[node as usize];
        (label.stamp >= self.stamp).then_some(label.cost)
    }

    /// Notes a way to a node, and tells whether it is the cheapest yet.
    #[inline]
    pub fn offer(&mut self, node: Node, cost: Cost, parent: Node) -> bool {
        let is_cheaper = self.cost(node).is_none_or(|known| cost < known);
        if is_cheaper {
            self.labels[node as usize] = Label { cost, parent, stamp: self.stamp };
        }
        is_cheaper
    }

    #[inline]
    pub fn enqueue(&mut self, node: Node, cost: Cost, to_go: Cost) {
        let order = u128::from(cost + to_go) << 64 | u128::from(to_go >> 30) << 32;
        self.queue.push(Reverse(order | u128::from(node)));
    }

    /// The most promising node and its cost, unless no way through it could cost less than `bound`.
    #[inline]
    pub fn next_below(&mut self, bound: Cost) -> Option<(Node, Cost)> {
        loop {
            let Reverse(order) = self.queue.pop().filter(|top| ((top.0 >> 64) as Cost) < bound)?;
            let label = &mut self.labels[order as Node as usize];
            if label.stamp == self.stamp {
                label.stamp += 1;
                return Some((order as Node, label.cost));
            }
        }
    }

    /// The nodes from this one back to where the climb began.
    pub fn descent(&self, node: Node) -> impl Iterator<Item = Node> {
        let parent =
            |&node: &Node| Some(self.labels[node as usize].parent).filter(|&it| it != NO_NODE);
        std::iter::successors(Some(node), parent)
    }
}
