//! Every state that play can reach on a board, and the tricks that lead from one to another.

use std::collections::{BTreeMap, VecDeque};

use hedgerow_maze::puzzle::{Board, Effect, State};

use crate::trick::Trick;
use crate::turn::Turn;

struct Edge {
    to: usize,
    /// A bit for each trick that the move plays, in the order in which they were given.
    tricks: u8,
    /// Whether it takes a key or a berry.
    is_errand: bool,
}

/// The start comes first. Moves that lose are left out.
pub struct Study {
    states: Vec<State>,
    edges: Vec<Vec<Edge>>,
}

impl Study {
    pub fn of(board: &Board, tricks: &[Trick]) -> Self {
        let to_goal = board.maze().grid().distances(board.maze().goals());
        let mut places = BTreeMap::from([(board.start(), 0)]);
        let mut study = Self { states: vec![board.start()], edges: Vec::new() };
        while let Some(&state) = study.states.get(study.edges.len()) {
            let steps = board.moves(state).filter_map(|chosen| board.step(state, chosen));
            let edges = steps.filter(|step| !step.state.is_caught()).map(|step| Edge {
                to: *places.entry(step.state).or_insert_with(|| {
                    study.states.push(step.state);
                    study.states.len() - 1
                }),
                tricks: (tricks.iter().enumerate())
                    .map(|(bit, it)| {
                        u8::from(it.is_played(&Turn {
                            board,
                            to_goal: &to_goal,
                            before: state,
                            step: &step,
                        })) << bit
                    })
                    .sum(),
                is_errand: (step.effects.iter())
                    .any(|it| matches!(it, Effect::KeyTaken(_) | Effect::BerryTaken(_))),
            });
            let edges = edges.collect();
            study.edges.push(edges);
        }
        study
    }

    /// The moves of the shortest way home that plays the trick with this index less than so often.
    pub fn way_round(&self, trick: usize, times: u32) -> Option<u32> {
        let (mut least, mut queue) = (vec![times; self.states.len()], VecDeque::from([(0, 0, 0)]));
        while let Some((node, played, moves)) = queue.pop_front() {
            if self.states[node].is_home() {
                return Some(moves);
            }
            for edge in &self.edges[node] {
                let played = played + u32::from(edge.tricks >> trick & 1);
                if played < least[edge.to] {
                    least[edge.to] = played;
                    queue.push_back((edge.to, played, moves + 1));
                }
            }
        }
        None
    }

    pub fn has(&self, trick: usize) -> bool {
        self.edges.iter().flatten().any(|edge| edge.tricks >> trick & 1 == 1)
    }

    /// The moves of a player who always makes for the nearest key, berry or way out.
    pub fn hasty_moves(&self) -> u32 {
        let (mut seen, mut queue) = (vec![false; self.states.len()], VecDeque::from([(0, 1)]));
        while let Some((node, moves)) = queue.pop_front() {
            for edge in &self.edges[node] {
                if self.states[edge.to].is_home() {
                    return moves;
                }
                if edge.is_errand {
                    queue = [(edge.to, moves + 1)].into();
                    break;
                }
                if !std::mem::replace(&mut seen[edge.to], true) {
                    queue.push_back((edge.to, moves + 1));
                }
            }
        }
        0
    }

    /// How many states have no way home.
    pub fn stuck(&self) -> u32 {
        let mut is_free: Vec<bool> = self.states.iter().map(|state| state.is_home()).collect();
        loop {
            let stuck = is_free.iter().filter(|&&it| !it).count();
            for node in (0..is_free.len()).rev() {
                is_free[node] |= self.edges[node].iter().any(|edge| is_free[edge.to]);
            }
            if stuck == is_free.iter().filter(|&&it| !it).count() {
                return stuck as u32;
            }
        }
    }

    /// Whether a win can be had by walking into the Minotaur, which would look like a cheat.
    pub fn has_brazen_win(&self) -> bool {
        self.states.iter().any(|state| state.is_home() && state.minotaur() == Some(state.cell()))
    }
}
