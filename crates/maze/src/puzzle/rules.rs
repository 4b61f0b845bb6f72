//! The one rule for a move.

use std::cmp::Ordering;

use super::board::{Board, Floor, Heading};
use super::cells::FewCells;
use super::state::{Effect, Fate, Move, State, Step};
use super::thing::{Kind, Thing};
use crate::Cell;
use crate::grid::{Graph, with_graph};

const MINOTAUR_STEPS: usize = 2;

/// Hears what happens in a move. A search listens with `()`, which costs nothing.
pub(super) trait Witness {
    fn entered(&mut self, _cell: Cell) {}
    fn saw(&mut self, _effect: Effect) {}
    /// A slide or the Minotaur was stopped on `from` by the bush or the gate on `barred`.
    fn held_back(&mut self, _from: Cell, _barred: Cell) {}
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
        let state = State {
            cell,
            minotaur: self.minotaur,
            taken: 0,
            altered: FewCells::default(),
            turned: 0,
            seeds: 0,
            shears: 0,
            has_planted: false,
            fate: Fate::Playing,
        };
        State { fate: if self.wins(state) { Fate::Home } else { Fate::Playing }, ..state }
    }

    /// Makes a move. Gives `None` if something is in the way, nothing can be planted, or the game is
    /// over.
    ///
    /// Entering the goal wins at once, wherever the Minotaur is.
    pub fn step(&self, state: State, chosen: Move) -> Option<Step> {
        let is_allowed = match chosen {
            Move::To(next) => {
                self.maze().grid().has_passage(state.cell, next) && self.may_try(state, next)
            }
            Move::Wait => true,
            Move::Plant => self.may_plant(state),
        };
        (is_allowed && state.fate == Fate::Playing).then(|| {
            let mut step = Step { state, crossed: Vec::new(), effects: Vec::new() };
            step.state = self.advance(state, chosen, &mut step);
            step
        })
    }

    /// The moves that [`step`](Self::step) allows: those to a neighbour clockwise, and then planting.
    /// A wait comes last, and only with a Minotaur, since without one it changes nothing.
    #[inline]
    pub fn moves(&self, state: State) -> impl Iterator<Item = Move> + '_ {
        // Filled without a branch, since a search cannot foresee which are allowed.
        let (mut moves, mut count) = ([Move::Wait; 8], 0);
        let mut offer = |chosen, is_allowed: bool| {
            moves[count % 8] = chosen;
            count += usize::from(is_allowed);
        };
        let grid = self.maze().grid();
        if state.fate == Fate::Playing && grid.contains(state.cell) {
            with_graph!(grid, graph => for next in graph.passages(state.cell) {
                offer(Move::To(next), self.may_try(state, next));
            });
            offer(Move::Plant, self.may_plant(state));
            offer(Move::Wait, state.minotaur.is_some());
        }
        (0..count).map(move |index| moves[index % 8])
    }

    /// Whether this cell holds a bush, or a gate that is shut.
    #[inline(always)]
    pub fn is_shut(&self, state: State, cell: Cell) -> bool {
        match self.floor(cell) {
            Floor::Gate { letter, open } if state.is_turned(letter) => {
                open && self.lever_letters & letter.bit() != 0
            }
            Floor::Gate { open, .. } => !open,
            _ => self.is_bush(state, cell),
        }
    }

    /// The things as they now stand: without those taken or cut, with each gate open or shut as it
    /// now is, then what has been planted, and the Minotaur last, where he has got to.
    pub fn things_in(&self, state: State) -> impl Iterator<Item = Thing> + '_ {
        let fixed = self.things().iter().filter_map(move |&Thing { cell, kind }| {
            let kind = match kind {
                Kind::Minotaur => return None,
                Kind::Ice | Kind::Lever { .. } => kind,
                Kind::Gate { letter, .. } => {
                    Kind::Gate { letter, open: !self.is_shut(state, cell) }
                }
                Kind::Shoot | Kind::Bush if self.is_bush(state, cell) => Kind::Bush,
                Kind::Shoot | Kind::Bush => self.is_wild_shoot(state, cell).then_some(kind)?,
                Kind::Key { .. } | Kind::Berry | Kind::Seed | Kind::Shears => {
                    (!state.has_taken(self.floor(cell).gathered_bit()?)).then_some(kind)?
                }
            };
            Some(Thing { cell, kind })
        });
        let is_planted =
            |&cell: &Cell| !matches!(self.floor(cell), Floor::Shoot { .. } | Floor::Bush);
        let bushes = state.altered.iter(self.cell_width).filter(is_planted);
        fixed
            .chain(bushes.map(|cell| Thing { cell, kind: Kind::Bush }))
            .chain(state.has_planted.then_some(Thing { cell: state.cell, kind: Kind::Shoot }))
            .chain(state.minotaur.map(|cell| Thing { cell, kind: Kind::Minotaur }))
    }

    /// How many berries must still be taken before the goal counts.
    #[inline]
    pub fn berries_left(&self, state: State) -> u32 {
        (!state.taken).unbounded_shl(u64::BITS - u32::from(self.berries)).count_ones()
    }

    /// Makes a move that is known to be allowed.
    #[inline(always)]
    pub(super) fn advance(
        &self,
        mut state: State,
        chosen: Move,
        witness: &mut impl Witness,
    ) -> State {
        match chosen {
            Move::To(next) if state.shears > 0 && self.is_bush(state, next) => {
                state.shears -= 1;
                state.altered.toggle(next, self.cell_width);
                witness.saw(Effect::Cut(next));
            }
            Move::To(next) => self.walk(&mut state, next, witness),
            Move::Plant => {
                state.seeds -= 1;
                state.has_planted = true;
                witness.saw(Effect::Planted(state.cell));
            }
            Move::Wait => {}
        }
        self.give_chase(&mut state, witness);
        state
    }

    #[inline(always)]
    fn walk(&self, state: &mut State, mut next: Cell, witness: &mut impl Witness) {
        let origin = state.cell;
        loop {
            let behind = state.cell;
            self.leave(state, witness);
            self.enter(state, next, witness);
            // A slide that has gone all round a cube stops where it began.
            if !self.site(next).is_ice || state.fate != Fate::Playing || next == origin {
                break;
            }
            let heading = Heading::onward(self.maze().grid(), behind, next);
            let Some(onward) = self.ahead(state, next, heading, witness) else { break };
            next = onward;
        }
    }

    #[inline(always)]
    fn leave(&self, state: &mut State, witness: &mut impl Witness) {
        match self.floor(state.cell) {
            Floor::Shoot { bit } if !state.has_taken(bit) => state.taken |= 1 << bit,
            _ if state.has_planted => {
                state.has_planted = false;
                state.altered.toggle(state.cell, self.cell_width);
            }
            _ => return,
        }
        witness.saw(Effect::Grew(state.cell));
    }

    #[inline(always)]
    fn enter(&self, state: &mut State, cell: Cell, witness: &mut impl Witness) {
        state.cell = cell;
        witness.entered(cell);
        let mut takes = |bit: u8| {
            let is_there = !state.has_taken(bit);
            state.taken |= 1 << bit;
            is_there
        };
        match self.floor(cell) {
            Floor::Key { letter, bit } if takes(bit) => {
                state.turned |= letter.bit();
                witness.saw(Effect::KeyTaken(letter));
            }
            Floor::Berry { bit } if takes(bit) => witness.saw(Effect::BerryTaken(cell)),
            Floor::Seed { bit } if takes(bit) => {
                state.seeds += 1;
                witness.saw(Effect::SeedTaken(cell));
            }
            Floor::Shears { bit } if takes(bit) => {
                state.shears += 1;
                witness.saw(Effect::ShearsTaken(cell));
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
    }

    /// The Minotaur's reply to a move.
    #[inline(always)]
    fn give_chase(&self, state: &mut State, witness: &mut impl Witness) {
        let Some(mut from) = state.minotaur else { return };
        let width = self.maze().grid().width();
        let (column, row) = (state.cell % width, state.cell / width);
        for _ in 0..MINOTAUR_STEPS {
            if state.fate != Fate::Playing {
                return;
            }
            let mut nearer = |his: u32, yours: u32, [back, on]: [Heading; 2]| match his.cmp(&yours)
            {
                Ordering::Less => self.ahead(state, from, on, witness),
                Ordering::Greater => self.ahead(state, from, back, witness),
                Ordering::Equal => None,
            };
            let step = nearer(from % width, column, [Heading::West, Heading::East])
                .or_else(|| nearer(from / width, row, [Heading::North, Heading::South]));
            let Some(next) = step else { return };
            (from, state.minotaur) = (next, Some(next));
            witness.saw(Effect::MinotaurStepped(next));
            check_capture(state, witness);
        }
    }

    /// The next cell for a slide or the Minotaur, unless something stops them.
    #[inline(always)]
    fn ahead(
        &self,
        state: &State,
        from: Cell,
        heading: Heading,
        witness: &mut impl Witness,
    ) -> Option<Cell> {
        if self.site(from).exits >> heading as u8 & 1 == 0 {
            return None;
        }
        let next = heading.step(self.maze().grid(), from);
        if self.is_shut(*state, next) {
            witness.held_back(from, next);
            return None;
        }
        Some(next)
    }

    /// Whether a neighbour can be entered, or its bush cut.
    #[inline(always)]
    fn may_try(&self, state: State, next: Cell) -> bool {
        !self.is_shut(state, next) || state.shears > 0 && self.is_bush(state, next)
    }

    #[inline(always)]
    fn may_plant(&self, state: State) -> bool {
        state.seeds > 0
            && !state.has_planted
            && !matches!(self.floor(state.cell), Floor::Gate { .. } | Floor::Lever { .. })
            && !self.is_wild_shoot(state, state.cell)
            && !self.is_goal(state.cell)
    }

    #[inline(always)]
    pub(super) fn is_bush(&self, state: State, cell: Cell) -> bool {
        let was_bush = match self.floor(cell) {
            Floor::Shoot { bit } => state.has_taken(bit),
            floor => floor == Floor::Bush,
        };
        was_bush != state.altered.contains(cell, self.cell_width)
    }

    /// Whether one of the board's own shoots has yet to grow here.
    #[inline(always)]
    fn is_wild_shoot(&self, state: State, cell: Cell) -> bool {
        matches!(self.floor(cell), Floor::Shoot { bit } if !state.has_taken(bit))
    }

    #[inline(always)]
    fn wins(&self, state: State) -> bool {
        self.is_goal(state.cell) && self.berries_left(state) == 0
    }
}

#[inline]
fn check_capture(state: &mut State, witness: &mut impl Witness) {
    if state.minotaur == Some(state.cell) {
        state.fate = Fate::Caught;
        witness.saw(Effect::Caught);
    }
}
