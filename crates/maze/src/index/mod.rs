//! Answering many questions about one grid.
//!
//! Its waypoints make a network, most of which is then contracted into shortcuts. A question joins
//! both of its ends to that network, and searches only upwards from each.

mod climb;
mod contraction;
mod corners;
mod forks;
mod landmarks;
mod network;
mod prepared;
mod waypoints;

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};

use crate::{Cell, Error, Grid, Length, Search, Way};
use contraction::Demand;
use prepared::{Prepared, Scratch};

/// A larger grid is searched afresh for each question, since its index could pass a GiB.
const MOST_CELLS: usize = 1 << 24;
/// Work is counted in looks at an edge. Making the network of the dearest maps, which are strewn
/// with rubble, takes about half of this for each cell.
const WORK_TO_PREPARE: u64 = 130;
/// A plain search takes this much for each cell that it looks at, without diagonals and with them.
const WORK_TO_SEARCH: [u64; 2] = [3, 10];
/// What to prepare for when nobody has said.
const MANY_QUESTIONS: Demand = Demand { questions: 100_000, most_work: u64::MAX };

/// A copy of a grid, prepared once so that it gives shortest ways in microseconds.
///
/// ```
/// use hedgerow_maze::{Index, Recipe, Shape};
///
/// let maze = Recipe::new(Shape::Hex, 80, 60).with_loops(5).build()?;
/// let mut index = Index::new(maze.grid(), false)?;
/// let length = index.length(maze.start(), maze.goals()[0]);
/// assert_eq!(length.map(|length| length.moves()), maze.shortest_moves());
/// # Ok::<(), hedgerow_maze::Error>(())
/// ```
///
/// Its answers are exact, on any shape, and it takes at most 64 bytes a cell. A grid that would need
/// more is searched afresh for each question. So is one of more than 2^24 cells, and one of thin
/// walls with very many loops, where nothing would be gained.
///
/// Give each thread a clone. Clones share what was prepared.
pub struct Index {
    shared: Arc<Shared>,
    scratch: Scratch,
}

struct Shared {
    grid: Grid,
    diagonal: bool,
    prepared: OnceLock<Option<Prepared>>,
    expected: u64,
    /// The plain searches made so far, and the cells that they looked at.
    searches: AtomicU64,
    looked_at: AtomicU64,
}

impl Index {
    /// Prepares at once. `diagonal` is as in [`Search::with_diagonals`], and needs tiles.
    pub fn new(grid: &Grid, diagonal: bool) -> Result<Self, Error> {
        let index = Self::for_questions(grid, diagonal, 0)?;
        index.shared.prepare(MANY_QUESTIONS);
        Ok(index)
    }

    /// An index for about this many questions in all. It begins with plain searches, and prepares
    /// only if, and only as far as, their cost shows that the remaining questions will repay it.
    pub fn for_questions(grid: &Grid, diagonal: bool, questions: usize) -> Result<Self, Error> {
        Search::between(grid, 0, []).with_diagonals(diagonal).check()?;
        let shared = Shared {
            grid: grid.clone(),
            diagonal,
            prepared: OnceLock::new(),
            expected: questions as u64,
            searches: AtomicU64::new(0),
            looked_at: AtomicU64::new(0),
        };
        Ok(Self { shared: Arc::new(shared), scratch: Scratch::default() })
    }

    /// The length of a shortest way, or `None` if there is no way or either end is not a cell.
    pub fn length(&mut self, start: Cell, goal: Cell) -> Option<Length> {
        let grid = self.shared.grid_with(start, goal)?;
        match self.shared.prepared_if_it_pays() {
            Some(prepared) => {
                Some(Length::of(prepared.route(grid, start, goal, &mut self.scratch)?.cost))
            }
            None => Some(self.shared.search(start, goal)?.length()),
        }
    }

    /// A shortest way, or `None` if there is no way or either end is not a cell.
    pub fn way(&mut self, start: Cell, goal: Cell) -> Option<Way> {
        let grid = self.shared.grid_with(start, goal)?;
        let Some(prepared) = self.shared.prepared_if_it_pays() else {
            return self.shared.search(start, goal);
        };
        let route = prepared.route(grid, start, goal, &mut self.scratch)?;
        let cells = prepared.cells(grid, start, goal, route, &self.scratch);
        Some(Way { cells, diagonals: Length::of(route.cost).diagonals })
    }
}

impl Shared {
    fn grid_with(&self, start: Cell, goal: Cell) -> Option<&Grid> {
        (self.grid.contains(start) && self.grid.contains(goal)).then_some(&self.grid)
    }

    fn prepare(&self, demand: Demand) -> Option<&Prepared> {
        let prepare = || Prepared::new(&self.grid, self.diagonal, demand);
        self.prepared.get_or_init(|| (self.grid.slots() <= MOST_CELLS).then(prepare)?).as_ref()
    }

    fn prepared_if_it_pays(&self) -> Option<&Prepared> {
        if let Some(settled) = self.prepared.get() {
            return settled.as_ref();
        }
        let (searches, looked_at) = (self.searches.load(Relaxed), self.looked_at.load(Relaxed));
        // Past the number expected, there are likely to be as many again.
        let left = if searches < self.expected { self.expected - searches } else { searches };
        let work_a_search =
            WORK_TO_SEARCH[usize::from(self.diagonal)] * looked_at / searches.max(1);
        let work_left = work_a_search.saturating_mul(left);
        let pays = work_left > WORK_TO_PREPARE * self.grid.slots() as u64;
        pays.then(|| self.prepare(Demand { questions: left, most_work: work_left / 4 }))?
    }

    fn search(&self, start: Cell, goal: Cell) -> Option<Way> {
        // Clearing a search's tables costs about this much.
        let mut looked_at = self.grid.slots() as u64 / 512;
        let search = Search::between(&self.grid, start, [goal]).with_diagonals(self.diagonal);
        let outcome = search.run_observed(&mut |_| looked_at += 1);
        self.searches.fetch_add(1, Relaxed);
        self.looked_at.fetch_add(looked_at, Relaxed);
        outcome.ok()?.way()
    }
}

impl Clone for Index {
    fn clone(&self) -> Self {
        Self { shared: Arc::clone(&self.shared), scratch: Scratch::default() }
    }
}

impl std::fmt::Debug for Index {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Index({:?})", self.shared.grid)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Algorithm, Recipe, Shape};

    fn is_prepared(index: &Index) -> bool {
        matches!(index.shared.prepared.get(), Some(Some(_)))
    }

    #[test]
    fn mazes_of_every_shape_are_prepared() {
        for &shape in Shape::ALL {
            for (algorithm, loops) in
                [(Algorithm::Backtracker, 6), (Algorithm::Prim, 0), (Algorithm::Kruskal, 6)]
            {
                let recipe = Recipe::new(shape, 41, 41).with_algorithm(algorithm).with_loops(loops);
                assert!(
                    is_prepared(&Index::new(recipe.build().unwrap().grid(), false).unwrap()),
                    "{recipe:?}"
                );
            }
        }
    }

    #[test]
    fn it_prepares_only_for_questions_that_repay_it() {
        let maze = Recipe::new(Shape::Square, 100, 100).build().unwrap();
        let far = maze.goals()[0];
        for (questions, goal, prepares) in [(5, far, false), (300, 0, false), (300, far, true)] {
            let mut index = Index::for_questions(maze.grid(), false, questions).unwrap();
            assert!((0..questions).all(|_| index.length(0, goal).is_some()));
            assert_eq!(is_prepared(&index), prepares, "{questions} questions");
        }
    }
}
