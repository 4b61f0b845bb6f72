//! The signs at a floor's forks. They are read off the finished floor, and change nothing in it.

use hedgerow_maze::Cell;
use hedgerow_maze::puzzle::{Board, Kind};
use hedgerow_words::Words;

use crate::view::Clue;

/// The percentage of forks that try for a sign. With more, there would be nothing left to guess.
const SIGNED_FORKS: u64 = 55;
/// A way of fewer cells is seen to be empty, and needs no cobweb.
const LEAST_COBWEBBED: usize = 4;

#[derive(Clone, Copy, Debug)]
pub(super) struct Sign {
    /// The first cell of the way that it tells of.
    pub cell: Cell,
    pub clue: Clue,
    /// Moths leave when this is taken.
    pub flask: Option<Cell>,
}

impl Clue {
    pub(crate) fn name(self, words: Words) -> &'static str {
        match self {
            Self::Draught => words.delve_draught(),
            Self::Moths => words.delve_moths(),
            Self::Cobweb => words.delve_cobweb(),
        }
    }
}

/// A floor has no loops, so all that lies beyond a cell is reached through it.
pub(super) fn lay(board: &Board, flasks: &[Cell], lot: impl Fn(Cell) -> u64) -> Vec<Sign> {
    let (maze, grid) = (board.maze(), board.maze().grid());
    let from_start = &grid.distances(&[maze.start()]);
    let onward =
        |cell| grid.passages(cell).filter(move |&it| from_start.get(it) > from_start.get(cell));
    let sign_at = |fork: Cell| {
        let ways: Vec<Cell> = onward(fork).collect();
        if ways.len() < 2 || lot(fork) % 100 >= SIGNED_FORKS {
            return None;
        }
        let cell = ways[(lot(fork) / 100 % ways.len() as u64) as usize];
        let (mut beyond, mut next) = (vec![cell], 0);
        while let Some(&it) = beyond.get(next) {
            beyond.extend(onward(it));
            next += 1;
        }
        let things = || board.things().iter().filter(|thing| beyond.contains(&thing.cell));
        let flask = flasks.iter().copied().find(|flask| beyond.contains(flask));
        let is_taken =
            maze.is_goal(cell) || flask == Some(cell) || things().any(|thing| thing.cell == cell);
        let clue = match () {
            () if is_taken => return None,
            () if beyond.iter().any(|&it| maze.is_goal(it)) => Clue::Draught,
            () if flask.is_some() => Clue::Moths,
            () if things().any(|thing| !matches!(thing.kind, Kind::Gate { .. })) => return None,
            () if beyond.len() < LEAST_COBWEBBED => return None,
            () => Clue::Cobweb,
        };
        Some(Sign { cell, clue, flask: flask.filter(|_| clue == Clue::Moths) })
    };
    grid.cells().filter_map(sign_at).collect()
}

#[cfg(test)]
mod tests {
    use super::super::floor::Prospect;
    use super::*;

    #[test]
    fn every_floor_has_signs_and_none_of_them_lies() {
        let mut met = Vec::new();
        for seed in 0..24 {
            for prospect in Prospect::pair(seed, 2 + seed as u32 % 11) {
                let floor = prospect.build().unwrap();
                let (maze, grid) = (floor.board.maze(), floor.board.maze().grid());
                assert!(!floor.signs.is_empty(), "{prospect:?}");
                for sign in &floor.signs {
                    let (start, here) =
                        (grid.distances(&[maze.start()]), grid.distances(&[sign.cell]));
                    let is_beyond = |&cell: &Cell| {
                        start.get(cell)
                            == Some(start.get(sign.cell).unwrap() + here.get(cell).unwrap())
                    };
                    let opens = |kind| matches!(kind, Kind::Key { .. } | Kind::Lever { .. });
                    let mut openers = floor.board.things().iter().filter(|it| opens(it.kind));
                    let has_exit = maze.goals().iter().any(is_beyond);
                    let has_flask = floor.flasks.iter().any(is_beyond);
                    let is_true = match sign.clue {
                        Clue::Draught => has_exit,
                        Clue::Moths => has_flask && !has_exit,
                        Clue::Cobweb => {
                            !has_exit && !has_flask && !openers.any(|it| is_beyond(&it.cell))
                        }
                    };
                    assert!(is_true, "{sign:?} on {prospect:?}");
                    met.push(sign.clue);
                }
            }
        }
        assert!([Clue::Draught, Clue::Moths, Clue::Cobweb].iter().all(|clue| met.contains(clue)));
    }
}
