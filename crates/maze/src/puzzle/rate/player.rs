//! A model player who can be misled.
//!
//! It heads for the nearest thing to gather by the plain route, and then for the goal. Wherever a
//! wrong move looks at least as good as the right one, it tries that first, and follows its nose
//! through states that are new to it until they run out, it makes headway, or it loses patience.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::space::{Node, Space};
use crate::Cell;
use crate::puzzle::board::{Board, Floor};
use crate::puzzle::genre::{Genre, Mix};
use crate::puzzle::plain::distances;

/// The most moves wasted at one place, so that a hard board must mislead in many.
const PATIENCE: u32 = 12;

/// A thing to gather.
struct Lure {
    /// Its place in `State::taken`.
    bit: u8,
    distances: Vec<u32>,
}

/// How good a state looks. Less is better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Hunch {
    lures_left: u32,
    distance: u32,
}

pub struct Player<'a> {
    space: &'a Space,
    to_goal: &'a [u32],
    lures: Vec<Lure>,
    patience: u32,
    /// The states that it has been in, or sees at a glance to be of no use.
    known: Vec<bool>,
}

impl<'a> Player<'a> {
    pub fn new(board: &Board, mix: Mix, space: &'a Space, to_goal: &'a [u32]) -> Self {
        let grid = board.maze().grid();
        let lure = |cell| {
            Some(Lure {
                bit: board.floor(cell).gathered_bit()?,
                distances: distances(grid, &[cell]),
            })
        };
        let lures = grid.cells().filter_map(lure).collect();
        // On ice a dead end is a place to stop, and with the Minotaur a place to hide.
        let has_corridors = !mix.has_momentum() && !mix.has(Genre::Growth);
        let blind = if has_corridors { blind_alleys(board) } else { vec![false; grid.slots()] };
        let known = space.states.iter().map(|state| blind[state.cell as usize]).collect();
        Self { space, to_goal, lures, patience: PATIENCE * mix.stride(grid.shape()), known }
    }

    /// How often this way home sets out on moves that seem wrong: each looks like a step back,
    /// while a move that is wrong looks better.
    pub fn surprises(&self, way: &[Node]) -> u32 {
        let space = self.space;
        let seems_wrong = |pair: &[Node]| {
            let here = pair[0];
            let best_looking = |is_right: bool| {
                let is_of_the_sort =
                    |&to: &Node| (space.to_home[to] < space.to_home[here]) == is_right;
                space.after(here).filter(is_of_the_sort).map(|to| self.hunch(to)).min()
            };
            let looks = best_looking(true).zip(best_looking(false));
            looks.is_some_and(|(right, wrong)| right > self.hunch(here) && wrong < right)
        };
        let verdicts = Vec::from_iter(way.windows(2).map(seems_wrong));
        verdicts.chunk_by(|a, b| a == b).filter(|run| run[0]).count() as u32
    }

    /// The moves that it wastes in finding this way home.
    pub fn waste(mut self, way: &[Node]) -> u32 {
        way.iter().for_each(|&node| self.known[node] = true);
        way.windows(2).map(|pair| self.stray(pair[0], pair[1])).sum()
    }

    fn stray(&mut self, here: Node, right: Node) -> u32 {
        let space = self.space;
        let is_headway = |node: Node| space.to_home[node] < space.to_home[here];
        let tempts = |&node: &Node| {
            !self.known[node] && !is_headway(node) && self.hunch(node) <= self.hunch(right)
        };
        let ranked = |player: &Self, node| Reverse((player.hunch(node), node));
        let mut open: BinaryHeap<_> =
            space.after(here).filter(tempts).map(|node| ranked(self, node)).collect();
        let mut wasted = 0;
        while let Some(Reverse((_, node))) = open.pop() {
            if is_headway(node) || wasted == self.patience {
                break;
            }
            if !std::mem::replace(&mut self.known[node], true) {
                wasted += 1;
                let onward =
                    space.after(node).filter(|&next| !self.known[next] || is_headway(next));
                open.extend(onward.map(|next| ranked(self, next)));
            }
        }
        wasted
    }

    fn hunch(&self, node: Node) -> Hunch {
        let state = self.space.states[node];
        let left = self.lures.iter().filter(|lure| state.taken >> lure.bit & 1 == 0);
        let nearest = left.clone().map(|lure| lure.distances[state.cell as usize]).min();
        let distance = nearest.unwrap_or(self.to_goal[state.cell as usize]);
        Hunch { lures_left: left.count() as u32, distance }
    }
}

/// For each cell, whether it lies in a dead end that holds nothing.
fn blind_alleys(board: &Board) -> Vec<bool> {
    let (maze, grid) = (board.maze(), board.maze().grid());
    let is_bare = |cell: Cell| {
        board.floor(cell) == Floor::Bare && cell != maze.start() && !maze.is_goal(cell)
    };
    let mut blind = vec![false; grid.slots()];
    for mut cell in grid.cells() {
        while is_bare(cell) && !blind[cell as usize] {
            let mut ways = grid.passages(cell).filter(|&next| !blind[next as usize]);
            let (Some(only), None) = (ways.next(), ways.next()) else { break };
            blind[cell as usize] = true;
            cell = only;
        }
    }
    blind
}
