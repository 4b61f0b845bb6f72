//! The fewest moves, by a breadth-first search over states.

use std::collections::VecDeque;

use super::board::Board;
use super::numbering::Numbering;
use super::state::{Move, State};
use crate::bits::Bits;
use crate::{Cell, Error};

/// A way home in the fewest moves.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// What to give [`Board::step`], in turn.
    pub moves: Vec<Move>,
    /// The first cell, and then the cell where each move ends. A wait repeats its cell.
    pub path: Vec<Cell>,
}

/// How a state was first reached.
struct Arrival {
    /// The arrival before.
    from: u32,
    /// Which of [`Board::moves`] was made there.
    choice: u8,
}

impl Board {
    /// A way home from the start in the fewest moves, or `None` if there is no way.
    ///
    /// A board with things and more than [`MOST_STATES`](Self::MOST_STATES) is refused at once.
    pub fn solve(&self) -> Result<Option<Solution>, Error> {
        self.solve_from(self.start())
    }

    /// The same from any state of this board. Its first move is a hint.
    pub fn solve_from(&self, state: State) -> Result<Option<Solution>, Error> {
        self.search(state, &mut 0)
    }

    /// Adds the number of states that it looks at to `work`.
    pub(super) fn search(&self, state: State, work: &mut u64) -> Result<Option<Solution>, Error> {
        if !self.maze().grid().contains(state.cell) {
            return Err(Error::NoSuchCell(state.cell));
        }
        if state.is_home() {
            return Ok(Some(self.follow(state, &[])));
        }
        if self.things().is_empty() {
            return self.solve_plain(state.cell);
        }
        let numbering = Numbering::new(self)?;
        let mut seen = Bits::new(numbering.count);
        let mut arrivals = vec![Arrival { from: 0, choice: 0 }];
        let mut queue = VecDeque::from([state]);
        let mut from = 0;
        while let Some(here) = queue.pop_front() {
            for (choice, chosen) in (0..).zip(self.moves(here)) {
                let next = self.advance(here, chosen, &mut ());
                if next.is_home() {
                    arrivals.push(Arrival { from, choice });
                    return Ok(Some(self.follow(state, &choices_to_last(&arrivals))));
                }
                // Only a state from another board can be numbered past the end.
                let number = numbering.of(next);
                if !next.is_caught() && number < numbering.count && seen.insert(number) {
                    arrivals.push(Arrival { from, choice });
                    queue.push_back(next);
                }
            }
            from += 1;
            *work += 1;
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

    fn follow(&self, mut state: State, choices: &[u8]) -> Solution {
        let mut solution = Solution { moves: Vec::new(), path: vec![state.cell] };
        for &choice in choices {
            let chosen = self.moves(state).nth(choice.into()).expect("the search made this move");
            state = self.advance(state, chosen, &mut ());
            solution.moves.push(chosen);
            solution.path.push(state.cell);
        }
        solution
    }
}

fn choices_to_last(arrivals: &[Arrival]) -> Vec<u8> {
    let (mut choices, mut at) = (Vec::new(), arrivals.len() - 1);
    while at != 0 {
        choices.push(arrivals[at].choice);
        at = arrivals[at].from as usize;
    }
    choices.reverse();
    choices
}
