//! What carries one player, unless a ball does.

use hedgerow_maze::{Cell, Grid};

use crate::input::walker::{Push, Sprinter, Stride, Walker};
use crate::rules::body::Gait;
use crate::rules::course::{Course, Move, State};
use crate::view::{Actor, Role};

#[derive(Default)]
pub(crate) struct Legs {
    pub walker: Walker,
    sprinter: Sprinter,
}

impl Legs {
    pub fn press(&mut self, gait: Gait, course: &Course, state: State, push: Push) -> Stride {
        match gait {
            Gait::Stepping => return self.walker.step(course, state, push),
            Gait::Gliding => return self.walker.press(course, state, push),
            Gait::Running => self.sprinter.press(course, state, push),
            Gait::Rolling => {}
        }
        Stride::Later
    }

    pub fn tick(&mut self, course: &Course, state: State) -> Option<Move> {
        self.walker.tick(course, state).or_else(|| self.sprinter.tick(course, state))
    }

    pub fn is_moving(&self) -> bool {
        self.walker.is_moving() || self.sprinter.is_moving()
    }

    pub fn actor(&self, gait: Gait, role: Role, grid: &Grid, cell: Cell) -> Actor {
        match gait {
            Gait::Running => self.sprinter.actor(role, grid, cell),
            Gait::Rolling => Actor::on(role, grid, cell),
            Gait::Gliding | Gait::Stepping => self.walker.actor(role, grid, cell),
        }
    }
}
