//! The other runners. Their cells come in bursts, and they walk through them evenly.

use std::collections::VecDeque;

use hedgerow_maze::{Cell, Grid};

use crate::rules::body::paced_ticks;
use crate::rules::log::Seat;
use crate::view::{Actor, Role};

/// One who has more than this still to walk jumps instead.
const LONGEST_BACKLOG: usize = 12;

#[derive(Default)]
pub(crate) struct Crowd(Vec<Stroller>);

struct Stroller {
    seat: Seat,
    from: Cell,
    to: Cell,
    /// Of the way between those two.
    share: f64,
    onward: VecDeque<Cell>,
}

impl Crowd {
    /// Puts someone where they stand, unless they are on their way there.
    pub fn place(&mut self, seat: Seat, cell: Cell) {
        self.0.retain(|it| it.seat != seat || *it.onward.back().unwrap_or(&it.to) == cell);
        if self.0.iter().all(|it| it.seat != seat) {
            self.0.push(Stroller {
                seat,
                from: cell,
                to: cell,
                share: 1.0,
                onward: VecDeque::new(),
            });
        }
    }

    pub fn step(&mut self, grid: &Grid, seat: Seat, cell: Cell) {
        let Some(stroller) = self.0.iter_mut().find(|it| it.seat == seat) else { return };
        let last = *stroller.onward.back().unwrap_or(&stroller.to);
        match stroller.onward.len() < LONGEST_BACKLOG && grid.has_passage(last, cell) {
            true => stroller.onward.push_back(cell),
            false => self.place(seat, cell),
        }
    }

    pub fn tick(&mut self, grid: &Grid) {
        for stroller in &mut self.0 {
            let haste = 1.0 + stroller.onward.len().saturating_sub(1) as f64 / 2.0;
            stroller.share += haste / f64::from(paced_ticks(grid.shape()));
            if stroller.share >= 1.0 {
                match stroller.onward.pop_front() {
                    Some(next) => {
                        stroller.from = std::mem::replace(&mut stroller.to, next);
                        stroller.share -= 1.0;
                    }
                    None => stroller.share = 1.0,
                }
            }
        }
    }

    pub fn actor(&self, grid: &Grid, seat: Seat, role: Role) -> Option<Actor> {
        let stroller = self.0.iter().find(|it| it.seat == seat)?;
        Some(Actor::between(role, grid, stroller.from, stroller.to, stroller.share))
    }
}
