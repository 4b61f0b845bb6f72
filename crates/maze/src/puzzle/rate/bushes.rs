//! What the bushes do on a way home.

use crate::Cell;
use crate::puzzle::board::Board;
use crate::puzzle::rules::Witness;
use crate::puzzle::state::State;
use crate::sorted::sorted;

/// Each time that a bush stops a slide or the Minotaur, but only once from each side.
#[derive(Default)]
pub struct Stops(Vec<Stop>);

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Stop {
    bush: Cell,
    from: Cell,
}

impl Witness for Stops {
    fn held_back(&mut self, from: Cell, barred: Cell) {
        self.0.push(Stop { bush: barred, from });
    }
}

impl Stops {
    pub fn on(board: &Board, way: &[State]) -> Self {
        let mut all = Vec::new();
        for &[before, after] in way.array_windows() {
            let stops = board.moves(before).find_map(|chosen| {
                let mut stops = Self::default();
                (board.advance(before, chosen, &mut stops) == after).then_some(stops.0)
            });
            // Gates stop them too.
            all.extend(stops.into_iter().flatten().filter(|it| board.is_bush(after, it.bush)));
        }
        let mut all = sorted(all);
        all.dedup();
        Self(all)
    }

    pub fn sides(&self) -> u32 {
        self.0.len() as u32
    }

    pub fn bushes(&self) -> u32 {
        self.0.chunk_by(|a, b| a.bush == b.bush).count() as u32
    }
}
