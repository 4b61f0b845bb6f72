//! A puzzle's things, as they look at one moment.

use hedgerow_maze::Cell;
use hedgerow_maze::puzzle::{Board, Kind, State};

#[derive(Clone, Copy)]
pub struct Things<'a> {
    pub(crate) board: &'a Board,
    /// Before the last move, and after it.
    pub(crate) before: State,
    pub(crate) now: State,
    /// How far gates and levers have swung from the one to the other, from 0 to 1.
    pub(crate) swing: f32,
    /// The cells of a slide that the player has yet to be seen on.
    pub(crate) ahead: &'a [Cell],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Find {
    pub cell: Cell,
    pub kind: FindKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FindKind {
    /// It turns the hunt round.
    Bramble,
    /// Oil for the lantern.
    Flask,
}

/// Any thing but the Minotaur, who is an actor.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Prop {
    pub cell: Cell,
    pub kind: Kind,
    /// How far a gate is open, or a lever pulled over, from 0 to 1.
    pub turn: f32,
}

/// What would follow one of the player's moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Omen {
    /// Where the player would be. For a wait, that is where they are.
    pub player: Cell,
    pub minotaur: Cell,
    pub is_fatal: bool,
}

impl<'a> Things<'a> {
    pub(crate) fn at_rest(board: &'a Board, state: State) -> Self {
        Self { board, before: state, now: state, swing: 1.0, ahead: &[] }
    }

    /// Whether ice covers most of the floor, so that it is bare ground that must stand out.
    pub fn is_frozen(self) -> bool {
        let ice = self.board.things().iter().filter(|thing| thing.kind == Kind::Ice).count();
        ice > 0 && self.board.maze().grid().cells().nth(2 * ice).is_none()
    }

    /// Ice comes before whatever lies on it.
    pub fn props(self) -> impl Iterator<Item = Prop> + 'a {
        let in_the_way = self.board.things_in(self.before);
        let in_the_way =
            in_the_way.filter(move |it| it.kind == Kind::Berry && self.ahead.contains(&it.cell));
        let things = self.board.things_in(self.now).chain(in_the_way);
        things.filter(|thing| thing.kind != Kind::Minotaur).map(move |thing| {
            let turn = |state: State| match thing.kind {
                Kind::Lever { letter } => f32::from(state.is_turned(letter)),
                Kind::Gate { .. } => f32::from(!self.board.is_shut(state, thing.cell)),
                Kind::Key { .. } | Kind::Ice | Kind::Berry | Kind::Minotaur => 1.0,
            };
            let turn = turn(self.before) + (turn(self.now) - turn(self.before)) * self.swing;
            Prop { cell: thing.cell, kind: thing.kind, turn }
        })
    }
}
