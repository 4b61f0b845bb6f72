//! The best way on, as far as the next move that there is any doubt about.

use hedgerow_maze::Cell;
use hedgerow_maze::puzzle::Effect;

use crate::rules::course::{CRC32, Course, Move, State, Step};
use crate::rules::route::Route;

pub(super) struct Hint {
    /// What is left of it. It is never empty.
    steps: Vec<(Move, Step)>,
    /// Empty if it is one move long, which its mark alone shows.
    pub route: Route,
    /// Names the choice that it gives away, unless the way out holds none.
    pub choice: Option<u32>,
}

impl Hint {
    /// For a player who has come to `state` from `behind`. `None` if there is no way out.
    pub fn new(course: &Course, mut behind: Cell, mut state: State) -> Option<Self> {
        let (mut steps, mut cells, mut choice) = (Vec::new(), vec![state.cell()], None);
        for best in course.way_from(state)? {
            let step = course.step(state, best)?;
            choice = has_another_way(course, behind, state, best).then(|| name_of(course, state));
            behind = std::mem::replace(&mut state, step.state).cell();
            cells.extend(&step.crossed);
            steps.push((best, step));
            if choice.is_some() {
                break;
            }
        }
        let route = Route::along(course.grid(), if steps.len() > 1 { &cells } else { &[] });
        (!steps.is_empty()).then_some(Self { steps, route, choice })
    }

    pub fn next_move(&self) -> Move {
        self.steps[0].0
    }

    /// The cell that the next move enters or cuts, or else the player's own. The route shows the rest.
    pub fn mark(&self, here: Cell) -> Cell {
        if let Move::To(cell) = self.next_move() { cell } else { here }
    }

    pub fn moves(&self) -> impl Iterator<Item = Move> {
        self.steps.iter().map(|&(made, _)| made)
    }

    /// Whether the next move cuts a bush.
    pub fn is_a_cut(&self) -> bool {
        matches!(self.steps[0].1.effects[..], [Effect::Cut(_), ..])
    }

    /// Where each move ends.
    pub fn stops(&self) -> impl Iterator<Item = Cell> {
        self.steps.iter().map(|(_, step)| step.state.cell())
    }

    /// Takes a move off, and tells whether there is still more to follow.
    pub fn outlasts(&mut self, made: &Step) -> bool {
        self.steps.remove(0).1 == *made && !self.steps.is_empty()
    }
}

/// How many of these moves had been made when there was last a way out. A board that is spoilt
/// stays so, and a few searches find the place.
pub(super) fn last_hope(course: &Course, made: &[Move]) -> usize {
    let steps: Vec<Step> = course.board().replay(made).collect();
    steps.partition_point(|step| course.way_from(step.state).is_some())
}

/// Nobody needs telling not to walk into the Minotaur, stand idle, or turn back with nothing after them.
fn has_another_way(course: &Course, behind: Cell, state: State, best: Move) -> bool {
    let others = course.board().moves(state).filter(|&it| it != best);
    others.filter_map(|other| Some(course.step(state, other)?.state)).any(|after| {
        let is_a_retreat =
            after.cell() == behind && after.cell() != state.cell() && state.minotaur().is_none();
        !after.is_caught() && after != state && !is_a_retreat
    })
}

/// The same on every device, since the records keep it.
fn name_of(course: &Course, state: State) -> u32 {
    let mut hasher = CRC32.digest();
    hasher.update(&state.cell().to_le_bytes());
    for thing in course.board().things_in(state) {
        hasher.update(&thing.cell.to_le_bytes());
        hasher.update(&[course.board().is_shut(state, thing.cell).into()]);
    }
    hasher.finalize()
}
