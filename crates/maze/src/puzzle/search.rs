//! The fewest moves, by a breadth-first search over states.

use super::board::Board;
use super::genre::Genre;
use super::ledger::{Ledger, push};
use super::state::{Move, State};
use crate::error::{Subject, Unit, within};
use crate::{Cell, Error};

/// A board that cannot have more states than this is searched to the end.
const SURE_STATES: u64 = 1 << 24;

/// The states that are expanded before what they lead to is looked up.
const BATCH: usize = 32;

/// A way home in the fewest moves.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// What to give [`Board::step`], in turn.
    pub moves: Vec<Move>,
    /// The first cell, and then the cell where each move ends. Waiting, planting and cutting
    /// repeat their cell.
    pub path: Vec<Cell>,
}

/// How a state was first reached: the number of the state before, and which of [`Board::moves`]
/// was made there.
#[derive(Clone, Copy)]
struct Arrival(u32);

impl Arrival {
    /// Six sides, planting and waiting.
    const CHOICES: u32 = 8;

    fn new(from: usize, choice: u32) -> Self {
        Self(from as u32 * Self::CHOICES + choice)
    }

    fn from(self) -> usize {
        (self.0 / Self::CHOICES) as usize
    }

    fn choice(self) -> usize {
        (self.0 % Self::CHOICES) as usize
    }
}

/// Where a search gives up.
#[derive(Clone, Copy)]
pub(super) struct Bounds {
    /// Past this many, it is an error.
    pub states: u64,
    /// Past this many, there is no way.
    pub moves: u32,
}

impl Board {
    /// The most states that a search meets before it refuses. A board without growth is searched to
    /// the end if its cells, times its cells again with a Minotaur, doubled for each berry and for
    /// each letter that has a key or a lever, come to no more than 2^24.
    pub const MOST_STATES: u64 = 1 << 22;

    /// A way home from the start in the fewest moves, or `None` if there is no way.
    ///
    /// A board with things is refused if that takes more than [`MOST_STATES`](Self::MOST_STATES).
    pub fn solve(&self) -> Result<Option<Solution>, Error> {
        self.solve_from(self.start())
    }

    /// The same from any state of this board. Its first move is a hint.
    pub fn solve_from(&self, state: State) -> Result<Option<Solution>, Error> {
        let states = if self.is_sure() { SURE_STATES } else { Self::MOST_STATES };
        self.search(state, Bounds { states, moves: u32::MAX }, &mut 0)
    }

    /// The same as [`solve`](Self::solve), for one who cannot wait for more than so many `states`.
    pub fn solve_within(&self, states: u64) -> Result<Option<Solution>, Error> {
        let bounds = Bounds { states: states.min(SURE_STATES), moves: u32::MAX };
        self.search(self.start(), bounds, &mut 0)
    }

    fn is_sure(&self) -> bool {
        let slots = self.maze().grid().slots() as u64;
        let places = slots.pow(if self.minotaur.is_some() { 2 } else { 1 });
        let flags = u32::from(self.berries) + (self.key_letters | self.lever_letters).count_ones();
        places.saturating_mul(2_u64.saturating_pow(flags)) <= SURE_STATES
            && self.genre() != Some(Genre::Growth)
    }

    /// Adds the number of moves that it tries to `work`.
    pub(super) fn search(
        &self,
        state: State,
        bounds: Bounds,
        work: &mut u64,
    ) -> Result<Option<Solution>, Error> {
        if !self.maze().grid().contains(state.cell) {
            return Err(Error::NoSuchCell(state.cell));
        }
        if state.is_home() {
            return Ok(self.follow(state, &[]));
        }
        if self.things().is_empty() {
            return self.solve_plain(state.cell);
        }
        if state.is_caught() {
            return Ok(None);
        }
        let (mut ledger, mut arrivals) = (Ledger::new(self), vec![Arrival(0)]);
        ledger.enter(&ledger.pack(state));
        // The ledger is its own queue. Each ring of it is one move farther out than the last.
        let (mut ring, mut moves, mut found) = (0..1, 1, Vec::with_capacity(4 * BATCH));
        while !ring.is_empty() && moves <= bounds.moves {
            for from in ring.by_ref().take(BATCH) {
                let here = ledger.state(from);
                for (choice, chosen) in (0..).zip(self.moves(here)) {
                    let (next, arrival) =
                        (self.advance(here, chosen, &mut ()), Arrival::new(from, choice));
                    *work += 1;
                    if next.is_home() {
                        return Ok(self.follow(state, &choices_to(arrival, &arrivals)));
                    } else if !next.is_caught() {
                        found.push((ledger.pack(next), arrival));
                    }
                }
            }
            ledger.fetch(found.iter().map(|(packed, _)| packed));
            for (packed, arrival) in &found {
                if ledger.enter(packed).1 {
                    push(&mut arrivals, *arrival);
                }
            }
            found.clear();
            within(Subject::PuzzleSearch, ledger.len() as u64, bounds.states, Unit::States)?;
            if ring.is_empty() {
                (ring, moves) = (ring.end..ledger.len(), moves + 1);
            }
        }
        Ok(None)
    }

    /// Without things the cell is the whole state, and the maze's own search takes any size.
    fn solve_plain(&self, from: Cell) -> Result<Option<Solution>, Error> {
        let maze = self.maze().clone().with_ends(from, self.maze().goals().iter().copied())?;
        Ok(maze.solve().map(|way| {
            let path = way.cells().to_vec();
            Solution { moves: path[1..].iter().copied().map(Move::To).collect(), path }
        }))
    }

    /// Only a state from another board can lead anywhere but home.
    fn follow(&self, mut state: State, choices: &[usize]) -> Option<Solution> {
        let mut solution = Solution { moves: Vec::new(), path: vec![state.cell] };
        for &choice in choices {
            let chosen = self.moves(state).nth(choice)?;
            state = self.advance(state, chosen, &mut ());
            solution.moves.push(chosen);
            solution.path.push(state.cell);
        }
        state.is_home().then_some(solution)
    }
}

fn choices_to(last: Arrival, arrivals: &[Arrival]) -> Vec<usize> {
    let earlier = |arrival: &Arrival| (arrival.from() != 0).then(|| arrivals[arrival.from()]);
    let mut choices =
        Vec::from_iter(std::iter::successors(Some(last), earlier).map(Arrival::choice));
    choices.reverse();
    choices
}
