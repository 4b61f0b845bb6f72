//! Filling dead ends.

use super::task::Task;
use crate::Cell;
use crate::bits::Bits;
use crate::grid::Graph;

/// Whether a cell is still to be filled. The start and the goals never are.
#[inline]
fn is_dead_end(graph: &impl Graph, task: Task, cell: Cell, filled: &Bits) -> bool {
    let ways_on = graph.passages(cell).filter(|&next| !filled.get(next as usize)).count();
    ways_on <= 1 && !filled.get(cell as usize) && cell != task.start && !task.is_goal(cell)
}

/// Fills every dead end at once, one cell deeper each round, and returns the filled cells.
pub(super) fn fill_dead_ends(
    graph: &impl Graph,
    cells: impl Iterator<Item = Cell>,
    task: Task,
    observer: &mut impl FnMut(Cell),
) -> Bits {
    let mut filled = Bits::new(graph.slots());
    let mut tips: Vec<Cell> =
        cells.filter(|&cell| is_dead_end(graph, task, cell, &filled)).collect();
    while !tips.is_empty() {
        tips.retain(|&cell| filled.insert(cell as usize));
        tips.iter().for_each(|&cell| observer(cell));
        let behind = tips.iter().flat_map(|&cell| graph.passages(cell));
        tips = behind.filter(|&cell| is_dead_end(graph, task, cell, &filled)).collect();
    }
    filled
}

/// The same for a few rounds only, which can keep their tips in a bit a cell and not in a list.
pub(crate) fn fill_tips(
    graph: &impl Graph,
    cells: impl Iterator<Item = Cell>,
    task: Task,
    rounds: usize,
) -> Bits {
    let (mut filled, mut tips) = (Bits::new(graph.slots()), Bits::new(graph.slots()));
    cells.for_each(|cell| tips.set_if(cell as usize, is_dead_end(graph, task, cell, &filled)));
    for _ in 1..rounds {
        filled.add(&tips);
        let mut deeper = Bits::new(graph.slots());
        for cell in tips.members().flat_map(|tip| graph.passages(tip as Cell)) {
            deeper.set_if(cell as usize, is_dead_end(graph, task, cell, &filled));
        }
        tips = deeper;
    }
    filled.add(&tips);
    filled
}
