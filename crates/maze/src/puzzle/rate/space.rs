//! Every state that play can reach, and the moves between them.

use std::collections::VecDeque;

use crate::Error;
use crate::error::{Subject, Unit, within};
use crate::puzzle::board::Board;
use crate::puzzle::ledger::Ledger;
use crate::puzzle::plain::NO_WAY;
use crate::puzzle::state::State;

/// A state's place in [`Space::states`]. The start's is 0.
pub type Node = usize;

/// Moves that lose, or change nothing, are left out.
pub struct Space {
    pub states: Vec<State>,
    /// The fewest moves home from each state.
    pub to_home: Vec<u32>,
    /// Where each state's moves begin in `targets`, and then their number.
    first_moves: Vec<u32>,
    targets: Vec<u32>,
}

impl Space {
    /// Adds the number of moves that it tries to `work`.
    pub fn of(board: &Board, most_states: u64, work: &mut u64) -> Result<Self, Error> {
        let mut ledger = Ledger::new(board);
        ledger.enter(&ledger.pack(board.start()));
        let (mut states, mut first_moves, mut targets) = (vec![board.start()], vec![0], Vec::new());
        while let Some(&here) = states.get(first_moves.len() - 1) {
            board.moves(here).for_each(|chosen| {
                *work += 1;
                let next = board.advance(here, chosen, &mut ());
                if !next.is_caught() && next != here {
                    let (node, is_new) = ledger.enter(&ledger.pack(next));
                    if is_new {
                        states.push(next);
                    }
                    targets.push(node);
                }
            });
            first_moves.push(targets.len() as u32);
            within(Subject::PuzzleRating, states.len() as u64, most_states, Unit::States)?;
        }
        let mut space = Self { states, to_home: Vec::new(), first_moves, targets };
        space.to_home = space.distances_home();
        Ok(space)
    }

    pub fn after(&self, node: Node) -> impl DoubleEndedIterator<Item = Node> + Clone + '_ {
        let moves = self.first_moves[node] as usize..self.first_moves[node + 1] as usize;
        self.targets[moves].iter().map(|&target| target as Node)
    }

    /// The states on one shortest way home, both ends included.
    pub fn way_home(&self) -> Vec<Node> {
        let nearer =
            |&node: &Node| self.after(node).find(|&to| self.to_home[to] < self.to_home[node]);
        std::iter::successors(Some(0), nearer).collect()
    }

    /// The fewest moves of some sort that any way home makes, however long that way is.
    pub fn fewest(&self, counts: impl Fn(State, State) -> bool) -> u32 {
        let mut least = vec![NO_WAY; self.states.len()];
        least[0] = 0;
        let mut queue = VecDeque::from([0]);
        while let Some(node) = queue.pop_front() {
            if self.states[node].is_home() {
                return least[node];
            }
            for next in self.after(node) {
                let counted = counts(self.states[node], self.states[next]);
                if least[node] + u32::from(counted) < least[next] {
                    least[next] = least[node] + u32::from(counted);
                    if counted { queue.push_back(next) } else { queue.push_front(next) }
                }
            }
        }
        NO_WAY
    }

    /// The fewest moves home for a player who first hurries to the nearest key, or to the goal if
    /// that is nearer, and then plays perfectly.
    pub fn after_haste(&self, from: Node) -> u32 {
        let is_errand_done = |&&node: &&Node| {
            self.states[node].taken != self.states[from].taken || self.states[node].is_home()
        };
        let mut seen = vec![false; self.states.len()];
        let (mut ring, mut moves) = (vec![from], 0_u32);
        while !ring.is_empty() {
            if let Some(rest) = ring.iter().filter(is_errand_done).map(|&it| self.to_home[it]).min()
            {
                return moves.saturating_add(rest);
            }
            let onward = ring.iter().flat_map(|&node| self.after(node));
            ring = onward.filter(|&next| !std::mem::replace(&mut seen[next], true)).collect();
            moves += 1;
        }
        NO_WAY
    }

    fn distances_home(&self) -> Vec<u32> {
        // The moves into each state, as linked lists.
        struct Link {
            from: u32,
            earlier: u32,
        }
        let count = self.states.len();
        let (mut latest, mut links) =
            (vec![u32::MAX; count], Vec::with_capacity(self.targets.len()));
        for from in 0..count {
            for to in self.after(from) {
                let earlier = std::mem::replace(&mut latest[to], links.len() as u32);
                links.push(Link { from: from as u32, earlier });
            }
        }
        let mut distances = vec![NO_WAY; count];
        let mut queue: VecDeque<Node> =
            (0..count).filter(|&it| self.states[it].is_home()).collect();
        queue.iter().for_each(|&home| distances[home] = 0);
        while let Some(node) = queue.pop_front() {
            let mut link = latest[node];
            while let Some(&Link { from, earlier }) = links.get(link as usize) {
                if distances[from as usize] == NO_WAY {
                    distances[from as usize] = distances[node] + 1;
                    queue.push_back(from as Node);
                }
                link = earlier;
            }
        }
        distances
    }
}
