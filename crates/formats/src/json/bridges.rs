//! Bridges in JSON, where a tunnel is a later cell with the same centre as its deck.

use std::collections::BTreeMap;

use hedgerow_maze::{Cell, Grid, Shape};

use crate::read::error::refusal;
use crate::{ReadError, StoredCause};

/// Builds a bridge for each of the `repeats`, and gives that place in `cells` the tunnel's number.
pub(super) fn lay(
    flat: Grid,
    cells: &mut [Cell],
    repeats: &[usize],
    passages: &[(u32, u32)],
) -> Result<Grid, ReadError> {
    let repeated = |index| ReadError::damaged(StoredCause::RepeatedCell(index));
    let mut ends: BTreeMap<usize, Vec<Cell>> = repeats.iter().map(|&it| (it, Vec::new())).collect();
    for (from, to) in passages.iter().flat_map(|&(a, b)| [(a, b), (b, a)]) {
        if let Some(ends) = ends.get_mut(&(from as usize)) {
            ends.extend(cells.get(to as usize));
        }
    }
    let mut decks = BTreeMap::new();
    for (&index, ends) in &ends {
        let runs_down = match ends[..] {
            [a, b] if flat.shape() == Shape::Square => flat.position(a).1 == flat.position(b).1,
            _ => return Err(repeated(index)),
        };
        if decks.insert(cells[index], runs_down).is_some() {
            return Err(repeated(index));
        }
    }
    let grid = flat.with_bridges(decks).map_err(refusal)?;
    for &index in repeats {
        cells[index] = grid.bridge_at(cells[index]).ok_or_else(|| repeated(index))?.tunnel;
    }
    Ok(grid)
}
