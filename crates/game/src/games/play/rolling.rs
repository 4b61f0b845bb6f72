//! Following the ball, which only reports where it has got to.

use std::collections::VecDeque;

use hedgerow_maze::Cell;

use crate::rules::course::{Course, Move, State};

/// In an open place, the ball can cut a corner of this many moves in one tick.
const MOST_MOVES: usize = 3;

/// The legal moves that lead to `target`, if a few are enough.
pub(super) fn moves_to(course: &Course, from: State, target: Cell) -> Option<Vec<Move>> {
    let (mut seen, mut queue) = (vec![from], VecDeque::from([(from, Vec::new())]));
    while let Some((state, moves)) = queue.pop_front() {
        if state.cell() == target {
            return Some(moves);
        }
        for next in course.exits(state).map(Move::To).filter(|_| moves.len() < MOST_MOVES) {
            if let Some(step) = course.step(state, next).filter(|step| !seen.contains(&step.state))
            {
                seen.push(step.state);
                queue.push_back((step.state, [&moves[..], &[next]].concat()));
            }
        }
    }
    None
}
