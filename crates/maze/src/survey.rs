//! Counting what a maze is made of.

use crate::bits::Bits;
use crate::grid::{Graph, with_graph};
use crate::solve::flood;
use crate::{Cell, Maze};

/// A maze in numbers. See [`Maze::survey`].
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Survey {
    /// Cells that can be stood on.
    pub cells: usize,
    /// Open ways between two cells.
    pub passages: usize,
    /// Cells with exactly one passage.
    pub dead_ends: usize,
    /// Cells with three or more passages.
    pub forks: usize,
    /// Cells on the shortest way where a wrong turn leads 5 or more cells deep (on tiles, 9).
    pub decisions: usize,
    /// Passages that could be closed without cutting any cell off.
    pub loops: usize,
    /// Parts that have no passage between them.
    pub regions: usize,
    /// The mean number of moves from one fork or dead end to the next.
    pub mean_corridor: f64,
    /// The most moves from one fork or dead end to the next.
    pub longest_corridor: usize,
    /// Moves in the shortest way, if there is one.
    pub moves: Option<usize>,
}

impl Maze {
    /// Counts dead ends, forks, loops and more.
    pub fn survey(&self) -> Survey {
        with_graph!(self.grid(), graph => survey(self, graph))
    }
}

fn survey(maze: &Maze, graph: &impl Graph) -> Survey {
    let mut survey = Survey::default();
    let mut seen = Bits::new(graph.slots());
    let (mut passage_ends, mut corridor_ends, mut corridor_moves) = (0, 0, 0);
    for cell in maze.grid().cells() {
        let exits = graph.exits(cell).count_ones() as usize;
        survey.cells += 1;
        survey.dead_ends += usize::from(exits == 1);
        survey.forks += usize::from(exits > 2);
        passage_ends += exits;
        for first in graph.passages(cell).filter(|_| exits != 2) {
            let moves = corridor_length(graph, cell, first);
            survey.longest_corridor = survey.longest_corridor.max(moves);
            (corridor_ends, corridor_moves) =
                (corridor_ends + 1_u64, corridor_moves + moves as u64);
        }
        if !seen.get(cell as usize) {
            survey.regions += 1;
            flood(graph, &[cell], &mut seen, |_, _| false);
        }
    }
    survey.passages = passage_ends / 2;
    survey.loops = survey.passages + survey.regions - survey.cells;
    survey.mean_corridor = corridor_moves as f64 / corridor_ends.max(1) as f64;
    if let Some(way) = maze.solve() {
        let short_dead_ends = maze.short_dead_ends();
        let is_decision = |&&cell: &&Cell| {
            let way_in = u32::from(cell != maze.start());
            graph.exits_avoiding(cell, &short_dead_ends).count_ones() > 1 + way_in
        };
        survey.decisions = way.cells()[..way.moves()].iter().filter(is_decision).count();
        survey.moves = Some(way.moves());
    }
    survey
}

fn corridor_length(graph: &impl Graph, mut behind: Cell, mut cell: Cell) -> usize {
    let mut moves = 1;
    while graph.exits(cell).count_ones() == 2 {
        let onward = graph.passages(cell).find(|&next| next != behind).unwrap_or(behind);
        (behind, cell, moves) = (cell, onward, moves + 1);
    }
    moves
}
