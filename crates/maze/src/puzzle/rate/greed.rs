//! A search that trusts appearances. The states that it opens tell a hard board from a long one.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::space::{Node, Space};
use crate::puzzle::board::Board;

/// A first plan opens this many states for each move of the shortest way.
const FIRST_PLAN: u32 = 2;
/// In cells from the goal: beside whatever guards it.
const CLOSE: u32 = 2;
/// How much better than the truth a state must look, in moves, to be a false hope.
const FALSE_HOPE: u32 = 4;

pub struct Greed {
    /// The states that it opens before it sees a move home.
    pub opened: u32,
    /// Whether its first plan comes close to the goal, and yet is far from a win.
    pub has_near_miss: bool,
}

impl Greed {
    /// Ties go to the newest state, so the order of moves matters. The luckier order counts.
    pub fn of(board: &Board, space: &Space, to_goal: &[u32]) -> Self {
        let [clockwise, back] = [false, true].map(|back| Self::search(board, space, to_goal, back));
        Self {
            opened: clockwise.opened.min(back.opened),
            has_near_miss: clockwise.has_near_miss || back.has_near_miss,
        }
    }

    /// It prefers the fewest things left to gather, then the nearest to the goal by plain walking.
    fn search(board: &Board, space: &Space, to_goal: &[u32], is_backwards: bool) -> Self {
        let mut greed = Self { opened: 0, has_near_miss: false };
        let (mut met, mut is_met) = (vec![0], vec![false; space.states.len()]);
        let mut open = BinaryHeap::from([(Reverse(0), 0_u32)]);
        is_met[0] = true;
        while let Some((_, age)) = open.pop() {
            let node: Node = met[age as usize];
            let distance = to_goal[space.states[node].cell as usize];
            greed.has_near_miss |= greed.opened < FIRST_PLAN * space.to_home[0]
                && distance <= CLOSE
                && space.to_home[node] > distance + FALSE_HOPE;
            greed.opened += 1;
            if space.to_home[node] <= 1 {
                break;
            }
            let meet = |next: Node| {
                if !std::mem::replace(&mut is_met[next], true) {
                    let state = space.states[next];
                    let left = (board.gathered & !state.taken).count_ones();
                    let looks = left << 24 | to_goal[state.cell as usize].min(0xff_ffff);
                    open.push((Reverse(looks), met.len() as u32));
                    met.push(next);
                }
            };
            match is_backwards {
                true => space.after(node).rev().for_each(meet),
                false => space.after(node).for_each(meet),
            }
        }
        greed
    }
}
