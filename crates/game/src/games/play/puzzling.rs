//! What a puzzle adds to a game: its motion, its hints, and the ground that the ball can roll on.

use hedgerow_maze::puzzle::{Effect, Kind, Move, State, Step};
use hedgerow_maze::{Cell, Grid};

use crate::rules::course::{Course, only_way_on};
use crate::rules::run::Run;
use crate::view::Omen;
use crate::view::motion::Motion;

/// What a hint had to say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Advice {
    Make(Move),
    /// There is no way out from here. That much is free.
    Undo,
}

#[derive(Default)]
pub(super) struct Puzzling {
    pub motion: Option<Motion>,
    pub hints: u8,
    /// It holds until the next move.
    pub advice: Option<Advice>,
}

impl Puzzling {
    pub fn note(&mut self, course: &Course, before: State, step: Step) {
        self.advice = None;
        // A gate goes on swinging while the player walks on.
        if course.is_turn_based() || !step.effects.is_empty() {
            self.motion = Some(Motion::new(before, step));
        }
    }

    pub fn ask(&mut self, course: &Course, state: State) {
        if self.advice.is_none() {
            let next = course.way_from(state).and_then(|moves| moves.first().copied());
            self.hints = self.hints.saturating_add(next.is_some().into());
            self.advice = Some(next.map_or(Advice::Undo, Advice::Make));
        }
    }
}

/// In a chase the berries are the hunt's to tell of, since a friend may have taken them.
pub(super) fn drop_berries(step: &mut Step) {
    step.effects.retain(|effect| !matches!(effect, Effect::BerryTaken(_)));
}

/// How many moves a run had made when it last stood at a fork or a thing, or turned back.
pub(super) fn last_stop(course: &Course, run: &Run) -> usize {
    let cells: Vec<Cell> = run.cells().collect();
    let is_a_stop = |&[behind, cell, next]: &[Cell; 3]| {
        course.has_thing(cell) || only_way_on(course.grid(), behind, cell) != Some(next)
    };
    cells.array_windows().rposition(is_a_stop).map_or(0, |index| index + 1)
}

/// The maze with a wall round each shut gate, but for one that the player stands in.
pub(super) fn ground(course: &Course, state: State) -> Grid {
    let mut ground = course.grid().clone();
    for thing in course.board().things_in(state) {
        if matches!(thing.kind, Kind::Gate { open: false, .. }) && thing.cell != state.cell() {
            for next in course.grid().passages(thing.cell) {
                let _ = ground.close(next, thing.cell);
            }
        }
    }
    ground
}

/// The Minotaur's reply to each move that the player could make.
pub(super) fn omens(course: &Course, state: State) -> Vec<Omen> {
    let omen = |tried| {
        let after = course.step(state, tried)?.state;
        Some(Omen {
            player: after.cell(),
            minotaur: after.minotaur()?,
            is_fatal: after.is_caught(),
        })
    };
    course.board().moves(state).filter_map(omen).collect()
}
