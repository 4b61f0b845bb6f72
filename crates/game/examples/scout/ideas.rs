//! The ideas that daily puzzles turn on. A board has one if no way home, however long, does without it.

use std::collections::BTreeSet;

use hedgerow_maze::Cell;
use hedgerow_maze::puzzle::{Board, Effect, Kind, State, Step, Thing};

#[derive(Clone, Copy, Debug)]
pub enum Idea {
    /// A slide ends against one.
    Brake(Barrier),
    /// It does so in two different places.
    TwoBrakes(Barrier),
    /// One keeps the Minotaur from a step.
    Pen(Barrier),
    /// A lever is put back as it was.
    PullBack,
    Cut,
}

#[derive(Clone, Copy, Debug)]
pub enum Barrier {
    /// One that was not there at the start.
    GrownBush,
    Gate,
}

impl Idea {
    pub fn is_needed_on(self, board: &Board) -> bool {
        match self {
            Self::TwoBrakes(barrier) => board.maze().grid().cells().all(|only| {
                !can_win(board, |before, step| {
                    step.state.cell() != only && barrier.brakes(board, before, step)
                })
            }),
            Self::Brake(barrier) => !can_win(board, |from, step| barrier.brakes(board, from, step)),
            Self::Pen(barrier) => !can_win(board, |from, step| barrier.pens(board, from, step)),
            Self::PullBack => !can_win(board, |from, step| {
                let is_undone = |it| matches!(it, Effect::GatesSwapped(it) if from.is_turned(it));
                step.effects.iter().copied().any(is_undone)
            }),
            Self::Cut => {
                !can_win(board, |_, step| matches!(step.effects[..], [Effect::Cut(_), ..]))
            }
        }
    }
}

impl Barrier {
    /// Whether one stands in the way of a step that no hedge bars.
    fn bars(self, board: &Board, state: State, from: Cell, to: Cell) -> bool {
        let mut at_first = board.things().iter().filter(|thing| thing.cell == to);
        board.maze().grid().has_passage(from, to)
            && board.is_shut(state, to)
            && match self {
                Self::Gate => at_first.any(|it| matches!(it.kind, Kind::Gate { .. })),
                Self::GrownBush => {
                    !at_first.any(|it| matches!(it.kind, Kind::Gate { .. } | Kind::Bush))
                }
            }
    }

    fn brakes(self, board: &Board, before: State, step: &Step) -> bool {
        let (Some(&first), end) = (step.crossed.first(), step.state.cell()) else { return false };
        let ahead = end.wrapping_add(first).wrapping_sub(before.cell());
        board.things().contains(&Thing::new(end, Kind::Ice))
            && self.bars(board, step.state, end, ahead)
    }

    /// He tries across and then up or down, from where he began and from the end of his first step.
    fn pens(self, board: &Board, before: State, step: &Step) -> bool {
        let Some(start) = before.minotaur().filter(|_| !step.state.is_home()) else { return false };
        let (width, you) = (board.maze().grid().width(), step.state.cell());
        let stepped =
            |it: &Effect| if let Effect::MinotaurStepped(to) = *it { Some(to) } else { None };
        let path =
            Vec::from_iter([start].into_iter().chain(step.effects.iter().filter_map(stepped)));
        path.iter().take(2).enumerate().any(|(index, &his)| {
            let nearer = |at: u32, yours: u32, stride: u32| {
                (at != yours).then(|| if at < yours { his + stride } else { his - stride })
            };
            let tried =
                [nearer(his % width, you % width, 1), nearer(his / width, you / width, width)];
            let mut refused =
                tried.iter().flatten().take_while(|&it| Some(it) != path.get(index + 1));
            refused.any(|&next| self.bars(board, step.state, his, next))
        })
    }
}

fn can_win(board: &Board, is_barred: impl Fn(State, &Step) -> bool) -> bool {
    let (mut seen, mut waiting) = (BTreeSet::from([board.start()]), vec![board.start()]);
    while let Some(state) = waiting.pop() {
        let steps = board.moves(state).filter_map(|chosen| board.step(state, chosen));
        for step in steps.filter(|step| !step.state.is_caught() && !is_barred(state, step)) {
            if step.state.is_home() {
                return true;
            }
            if seen.insert(step.state) {
                waiting.push(step.state);
            }
        }
    }
    false
}
