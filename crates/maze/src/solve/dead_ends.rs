//! Filling dead ends.

use super::task::Task;
use crate::Cell;
use crate::bits::Bits;
use crate::grid::Graph;

/// Fills every dead end at once, one cell deeper each round, and returns the filled cells. The
/// start and the goals are never filled.
pub(crate) fn fill_dead_ends(
    graph: &impl Graph,
    cells: impl Iterator<Item = Cell>,
    task: Task,
    rounds: usize,
    observer: &mut impl FnMut(Cell),
) -> Bits {
    let mut filled = Bits::new(graph.slots());
    let is_dead_end = |cell: Cell, filled: &Bits| {
        let ways_on = graph.passages(cell).filter(|&next| !filled.get(next as usize)).count();
        ways_on <= 1 && !filled.get(cell as usize) && cell != task.start && !task.is_goal(cell)
    };
    let mut tips: Vec<Cell> = cells.filter(|&cell| is_dead_end(cell, &filled)).collect();
    for _ in 0..rounds {
        tips.retain(|&cell| filled.insert(cell as usize));
        if tips.is_empty() {
            break;
        }
        tips.iter().for_each(|&cell| observer(cell));
        let behind = tips.iter().flat_map(|&cell| graph.passages(cell));
        tips = behind.filter(|&cell| is_dead_end(cell, &filled)).collect();
    }
    filled
}
