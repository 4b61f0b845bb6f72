//! One who runs a course, and what their moves leave behind.

use std::rc::Rc;

use hedgerow_maze::Cell;

use crate::rules::body::Body;
use crate::rules::course::{Course, Move, Step};
use crate::rules::route::Route;
use crate::rules::run::Run;
use crate::rules::terms::{Sight, Terms};
use crate::view::sight::Torch;

pub(crate) struct Runner {
    course: Rc<Course>,
    run: Run,
    trail: Route,
    torch: Option<Torch>,
}

impl Runner {
    pub(super) fn new(course: &Rc<Course>, terms: Terms) -> Self {
        let (grid, start) = (course.grid(), course.start().cell());
        Self {
            course: course.clone(),
            run: Run::new(course, terms, Some(Body::Walker)),
            trail: Route::along(grid, &[start]),
            torch: (terms.sight == Sight::Torch).then(|| Torch::new(grid, start)),
        }
    }

    pub(super) fn make(&mut self, tick: u32, made: Move, body: Option<Body>) -> Option<Step> {
        let (course, mut from) = (&self.course, self.run.state().cell());
        let step = self.run.extend(course, tick, made)?;
        self.run.body = body.filter(|_| self.run.moves() == 1 || self.run.body == body);
        for &cell in &step.crossed {
            self.trail.walk(course.grid(), std::mem::replace(&mut from, cell), cell);
            if let Some(torch) = &mut self.torch {
                torch.move_to(course.grid(), cell);
            }
        }
        Some(step)
    }

    pub(super) fn set_torch_memory(&mut self, remembers: bool) {
        if let Some(torch) = &mut self.torch {
            torch.remembers = remembers || torch.is_a_lantern;
        }
    }

    pub(super) fn take_lantern(&mut self, reach: f64) {
        self.torch = Some(Torch::lantern(self.course.grid(), self.run.state().cell(), reach));
    }

    pub(super) fn set_reach(&mut self, reach: f64) {
        if let Some(torch) = self.torch.as_mut().filter(|torch| torch.radius != reach) {
            torch.radius = reach;
            torch.move_to(self.course.grid(), self.run.state().cell());
        }
    }

    pub(super) fn map(&mut self, cells: impl IntoIterator<Item = Cell>) {
        if let Some(torch) = &mut self.torch {
            torch.map(cells);
        }
    }

    /// For one that differs only by a hedge that has been cut.
    pub(super) fn change_course(&mut self, course: Rc<Course>) {
        self.trail = Route::along(course.grid(), &self.run.cells().collect::<Vec<_>>());
        if let Some(torch) = &mut self.torch {
            torch.move_to(course.grid(), self.run.state().cell());
        }
        self.course = course;
    }

    pub fn course(&self) -> &Rc<Course> {
        &self.course
    }

    pub fn run(&self) -> &Run {
        &self.run
    }

    pub fn trail(&self) -> &Route {
        &self.trail
    }

    pub fn torch(&self) -> Option<&Torch> {
        self.torch.as_ref()
    }
}
