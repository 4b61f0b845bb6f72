//! The way out, for a player who has asked to see it.

use hedgerow_maze::Cell;

use crate::rules::course::{Course, Move, State};
use crate::rules::route::Route;

pub(crate) struct Solution {
    pub from: State,
    pub moves: Vec<Move>,
    /// Where it begins, and where each move ends.
    pub stops: Vec<Cell>,
    pub route: Route,
}

impl Solution {
    /// From where the player is, or from the start if there is no way from there.
    pub(crate) fn from(course: &Course, state: State) -> Option<Self> {
        let way_from = |from| Some((from, course.way_from(from)?));
        let (from, moves) = way_from(state).or_else(|| way_from(course.start()))?;
        let (mut cells, mut stops, mut state) = (vec![from.cell()], vec![from.cell()], from);
        for &next in &moves {
            let step = course.step(state, next)?;
            cells.extend(step.crossed);
            state = step.state;
            stops.push(state.cell());
        }
        Some(Self { from, moves, stops, route: Route::along(course.grid(), &cells) })
    }
}
