//! Where passages cross. Each square has a second slot, for a tunnel under it.

use std::sync::Arc;

use super::compass_step;
use crate::Cell;

/// Two straight passages that cross in one square. Nobody turns there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Bridge {
    /// The cell on top, which has the square's own number.
    pub deck: Cell,
    /// The cell below, which has the same position and centre.
    pub tunnel: Cell,
    /// Whether the deck leads north and south, and so the tunnel east and west.
    pub runs_down: bool,
}

/// Of a square's byte. The four bits below these are its sides that lead into a tunnel.
const CROSSING: u8 = 1 << 4;
const RUNS_DOWN: u8 = 1 << 5;
const NORTH_AND_SOUTH: u8 = 0b0101;
const EAST_AND_WEST: u8 = 0b1010;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Weave {
    width: u32,
    squares: Arc<[u8]>,
}

impl Weave {
    /// Each deck has a square on every side. It fails with the first that is on another's or beside it.
    pub fn new(width: u32, squares: usize, decks: &[(Cell, bool)]) -> Result<Self, Cell> {
        let mut squares = vec![0; squares];
        for &(deck, runs_down) in decks {
            let around = [0, 1, 2, 3].map(|side| compass_step(deck, side, width) as usize);
            if around.iter().chain([&(deck as usize)]).any(|&it| squares[it] & CROSSING != 0) {
                return Err(deck);
            }
            squares[deck as usize] = CROSSING | if runs_down { RUNS_DOWN } else { 0 };
            for side in [0, 2].map(|side| side + usize::from(runs_down)) {
                squares[around[side]] |= 1 << (side ^ 2);
            }
        }
        Ok(Self { width, squares: squares.into() })
    }

    /// How much higher a tunnel's number is than its deck's.
    #[inline]
    pub fn depth(&self) -> Cell {
        self.squares.len() as Cell
    }

    /// The square that a cell lies in.
    #[inline]
    pub fn square(&self, cell: Cell) -> Cell {
        cell.min(cell.wrapping_sub(self.depth()))
    }

    pub fn bridge_at(&self, cell: Cell) -> Option<Bridge> {
        let deck = self.square(cell);
        let byte = self.squares.get(deck as usize).filter(|&&byte| byte & CROSSING != 0)?;
        Some(Bridge { deck, tunnel: deck + self.depth(), runs_down: byte & RUNS_DOWN != 0 })
    }

    /// A bit for each side by which a cell could be left, if it had neighbours all round.
    pub fn sides(&self, cell: Cell) -> u8 {
        match self.bridge_at(cell) {
            Some(bridge) if bridge.runs_down == (cell == bridge.deck) => NORTH_AND_SOUTH,
            Some(_) => EAST_AND_WEST,
            None if cell < self.depth() => NORTH_AND_SOUTH | EAST_AND_WEST,
            None => 0,
        }
    }

    #[inline]
    pub fn step(&self, cell: Cell, side: usize) -> Cell {
        let square = self.square(cell);
        let dips = Cell::from(self.squares[square as usize] >> (side % 4) & 1);
        compass_step(square, side, self.width).wrapping_add(dips * self.depth())
    }
}
