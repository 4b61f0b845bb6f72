//! A puzzle's things, as they look at one moment.

use hedgerow_maze::Cell;
use hedgerow_maze::puzzle::{Board, Kind, State, Thing};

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
    pub(crate) changes: &'a [Changing],
}

/// What is happening to a living hedge. [`Prop::turn`] tells how far it has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    None,
    /// This shoot is coming up from a seed.
    Planted,
    /// This bush is swelling from a shoot.
    Growing,
    /// This bush has been cut, and is gone at the end.
    Cut,
}

/// A change on one cell.
#[derive(Clone, Copy)]
pub(crate) struct Changing {
    pub cell: Cell,
    pub change: Change,
    /// In ticks. It is less than 0 while the player has yet to be seen leaving a shoot.
    pub age: i32,
}

impl Changing {
    pub fn progress(self) -> f32 {
        let ticks = if self.change == Change::Planted { 20.0 } else { 32.0 };
        self.age as f32 / ticks
    }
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
    Clue(Clue),
}

impl Find {
    /// Whether it can be picked up.
    pub fn is_a_prize(&self) -> bool {
        !matches!(self.kind, FindKind::Clue(_))
    }
}

/// A sign in the mouth of a way from a fork. It never lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clue {
    /// The exit is this way.
    Draught,
    /// A flask is.
    Moths,
    /// Nothing is.
    Cobweb,
}

/// Any thing but the Minotaur, who is an actor.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Prop {
    pub cell: Cell,
    pub kind: Kind,
    /// How far a gate is open, a lever pulled over or a change done, from 0 to 1.
    pub turn: f32,
    pub change: Change,
}

/// What would follow one of the player's moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Omen {
    /// Where the player would be. For a wait, that is where they are, and for a cut, the bush.
    pub player: Cell,
    pub minotaur: Cell,
    pub is_fatal: bool,
}

impl<'a> Things<'a> {
    pub(crate) fn at_rest(board: &'a Board, state: State) -> Self {
        Self { board, before: state, now: state, swing: 1.0, ahead: &[], changes: &[] }
    }

    /// Whether ice covers most of the floor, so that it is bare ground that must stand out.
    pub fn is_frozen(self) -> bool {
        let ice = self.board.things().iter().filter(|thing| thing.kind == Kind::Ice).count();
        ice > 0 && self.board.maze().grid().cells().nth(2 * ice).is_none()
    }

    /// Ice comes before whatever lies on it.
    pub fn props(self) -> impl Iterator<Item = Prop> + 'a {
        let is_in_the_way = move |it: &Thing| {
            it.kind.is_gathered() && it.kind.lies_on_ice() && self.ahead.contains(&it.cell)
        };
        let falling = self.changes.iter().filter(|it| it.change == Change::Cut);
        (self.board.things_in(self.now))
            .chain(self.board.things_in(self.before).filter(is_in_the_way))
            .chain(falling.map(|it| Thing::new(it.cell, Kind::Bush)))
            .filter(|thing| thing.kind != Kind::Minotaur)
            .map(move |thing| self.prop(thing))
    }

    fn prop(self, Thing { cell, kind, .. }: Thing) -> Prop {
        let still = Prop { cell, kind, turn: 1.0, change: Change::None };
        let swung = |turn: &dyn Fn(State) -> bool| {
            let [from, to] = [self.before, self.now].map(|state| f32::from(turn(state)));
            Prop { turn: from + (to - from) * self.swing, ..still }
        };
        match kind {
            Kind::Lever { letter } => swung(&|state| state.is_turned(letter)),
            Kind::Gate { .. } => swung(&|state| !self.board.is_shut(state, cell)),
            Kind::Shoot | Kind::Bush => match self.changes.iter().find(|it| it.cell == cell) {
                Some(it) if it.age < 0 => Prop { kind: Kind::Shoot, ..still },
                Some(it) => Prop { turn: it.progress(), change: it.change, ..still },
                None => still,
            },
            Kind::Key { .. }
            | Kind::Ice
            | Kind::Berry
            | Kind::Seed
            | Kind::Shears
            | Kind::Minotaur => still,
        }
    }
}
