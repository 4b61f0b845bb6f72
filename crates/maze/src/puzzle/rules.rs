//! The one rule for a move.

use std::cmp::Ordering;

use super::board::{Board, Floor};
use super::state::{Effect, Fate, Move, State, Step};
use super::thing::{Kind, Thing};
use crate::Cell;

const MINOTAUR_STEPS: usize = 2;

/// Hears what happens in a move. A search listens with `()`, which costs nothing.
pub(super) trait Witness {
    fn entered(&mut self, _cell: Cell) {}
    fn saw(&mut self, _effect: Effect) {}
}

impl Witness for () {}

impl Witness for Step {
    fn entered(&mut self, cell: Cell) {
        self.crossed.push(cell);
    }

    fn saw(&mut self, effect: Effect) {
        self.effects.push(effect);
    }
}

impl Board {
    /// The state before the first move.
    pub fn start(&self) -> State {
        self.start_on(self.maze().start())
    }

    /// The same, for a player who begins on another of the maze's cells.
    pub fn start_on(&self, cell: Cell) -> State {
        let state =
            State { cell, minotaur: self.minotaur, taken: 0, turned: 0, fate: Fate::Playing };
        State { fate: if self.wins(state) { Fate::Home } else { Fate::Playing }, ..state }
    }

    /// Makes a move. Gives `None` if a wall or a shut gate is in the way, or the game is over.
    ///
    /// Entering the goal wins at once, wherever the Minotaur is.
    pub fn step(&self, state: State, chosen: Move) -> Option<Step> {
        let is_allowed = match chosen {
            Move::To(next) => self.is_open(state, state.cell, next),
            Move::Wait => true,
        };
        (is_allowed && state.fate == Fate::Playing).then(|| {
            let mut step = Step { state, crossed: Vec::new(), effects: Vec::new() };
            step.state = self.advance(state, chosen, &mut step);
            step
        })
    }

    /// The moves that [`step`](Self::step) allows, clockwise. A wait comes last, and only with a
    /// Minotaur, since without one it changes nothing.
    #[inline]
    pub fn moves(&self, state: State) -> impl Iterator<Item = Move> + '_ {
        let passages = self.maze().grid().passages(state.cell);
        let walks = passages.filter(move |&next| !self.is_shut(state, next)).map(Move::To);
        walks.chain(state.minotaur.map(|_| Move::Wait)).filter(move |_| state.fate == Fate::Playing)
    }

    /// Whether this cell holds a gate that is shut.
    #[inline]
    pub fn is_shut(&self, state: State, cell: Cell) -> bool {
        match self.floor(cell) {
            Floor::Gate { letter, open } if state.is_turned(letter) => {
                open && self.lever_letters & letter.bit() != 0
            }
            Floor::Gate { open, .. } => !open,
            _ => false,
        }
    }

    /// The things as they now stand: without those taken, with each gate open or shut as it now
    /// is, and with the Minotaur last, where he has got to.
    pub fn things_in(&self, state: State) -> impl Iterator<Item = Thing> + '_ {
        let fixed = self.things().iter().filter_map(move |&Thing { cell, kind }| {
            let kind = match (kind, self.floor(cell)) {
                (Kind::Minotaur, _) => return None,
                (
                    Kind::Key { .. } | Kind::Berry,
                    Floor::Key { bit, .. } | Floor::Berry { bit, .. },
                ) if state.taken >> bit & 1 == 1 => {
                    return None;
                }
                (Kind::Gate { letter, .. }, _) => {
                    Kind::Gate { letter, open: !self.is_shut(state, cell) }
                }
                _ => kind,
            };
            Some(Thing { cell, kind })
        });
        fixed.chain(state.minotaur.map(|cell| Thing { cell, kind: Kind::Minotaur }))
    }

    /// How many berries must still be taken before the goal counts.
    #[inline]
    pub fn berries_left(&self, state: State) -> u32 {
        (!state.taken).unbounded_shl(u64::BITS - u32::from(self.berries)).count_ones()
    }

    /// Makes a move that is known to be allowed.
    #[inline]
    pub(super) fn advance(
        &self,
        mut state: State,
        chosen: Move,
        witness: &mut impl Witness,
    ) -> State {
        if let Move::To(mut next) = chosen {
            // Ice lies only on rows of squares, where straight on is the same difference again.
            let stride = next.wrapping_sub(state.cell);
            loop {
                let slides = self.enter(&mut state, next, witness);
                next = next.wrapping_add(stride);
                if !slides || state.fate != Fate::Playing || !self.is_open(state, state.cell, next)
                {
                    break;
                }
            }
        }
        for _ in 0..MINOTAUR_STEPS {
            let Some(next) = self.minotaur_step(state) else { break };
            state.minotaur = Some(next);
            witness.saw(Effect::MinotaurStepped(next));
            check_capture(&mut state, witness);
        }
        state
    }

    /// Puts the player on a cell, and tells whether it is ice.
    #[inline]
    fn enter(&self, state: &mut State, cell: Cell, witness: &mut impl Witness) -> bool {
        state.cell = cell;
        witness.entered(cell);
        let floor = self.floor(cell);
        match floor {
            Floor::Key { letter, bit } if state.taken >> bit & 1 == 0 => {
                state.taken |= 1 << bit;
                state.turned |= letter.bit();
                witness.saw(Effect::KeyTaken(letter));
            }
            Floor::Berry { bit, .. } if state.taken >> bit & 1 == 0 => {
                state.taken |= 1 << bit;
                witness.saw(Effect::BerryTaken(cell));
            }
            Floor::Lever { letter } => {
                state.turned ^= letter.bit();
                witness.saw(Effect::GatesSwapped(letter));
            }
            _ => {}
        }
        if self.wins(*state) {
            state.fate = Fate::Home;
            witness.saw(Effect::Home);
        } else {
            check_capture(state, witness);
        }
        matches!(floor, Floor::Ice | Floor::Berry { on_ice: true, .. })
    }

    #[inline]
    fn minotaur_step(&self, state: State) -> Option<Cell> {
        let from = state.minotaur.filter(|_| state.fate == Fate::Playing)?;
        let width = self.maze().grid().width();
        let nearer = |his: u32, yours: u32, stride: u32| {
            let next = match his.cmp(&yours) {
                Ordering::Less => from.wrapping_add(stride),
                Ordering::Greater => from.wrapping_sub(stride),
                Ordering::Equal => return None,
            };
            self.is_open(state, from, next).then_some(next)
        };
        nearer(from % width, state.cell % width, 1)
            .or_else(|| nearer(from / width, state.cell / width, width))
    }

    #[inline]
    fn is_open(&self, state: State, from: Cell, to: Cell) -> bool {
        self.maze().grid().has_passage(from, to) && !self.is_shut(state, to)
    }

    #[inline]
    fn wins(&self, state: State) -> bool {
        self.maze().is_goal(state.cell) && self.berries_left(state) == 0
    }
}

#[inline]
fn check_capture(state: &mut State, witness: &mut impl Witness) {
    if state.minotaur == Some(state.cell) {
        state.fate = Fate::Caught;
        witness.saw(Effect::Caught);
    }
}
