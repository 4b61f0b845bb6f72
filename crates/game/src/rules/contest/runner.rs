//! One who runs a course, and what their moves leave behind.

use hedgerow_maze::Grid;

use crate::rules::course::{Course, State, Step};
use crate::rules::log::Act;
use crate::rules::outlook::Outlook;
use crate::rules::route::Route;
use crate::rules::terms::Sight;
use crate::rules::track::Track;
use crate::view::sight::Torch;

pub(crate) struct Runner {
    start: State,
    track: Track,
    trail: Route,
    outlook: Outlook,
    pub torch: Option<Torch>,
}

impl Runner {
    pub(super) fn new(grid: &Grid, start: State, sight: Sight) -> Self {
        Self {
            start,
            track: Track::new(start),
            trail: Route::along(grid, &[start.cell()]),
            outlook: Outlook::at(grid, start.cell()),
            torch: (sight == Sight::Torch).then(|| Torch::new(grid, start.cell())),
        }
    }

    pub(super) fn act(&mut self, course: &Course, tick: u32, act: Act) -> Option<Step> {
        let mut from = self.state().cell();
        let step = self.track.act(course, tick, act)?;
        for &cell in &step.crossed {
            self.trail.walk(course.grid(), std::mem::replace(&mut from, cell), cell);
            self.outlook = self.outlook.following(course.grid(), cell);
            if let Some(torch) = &mut self.torch {
                torch.move_to(course.grid(), cell);
            }
        }
        Some(step)
    }

    pub(super) fn share(&mut self, finder: State) {
        self.track.state = self.state().with_finds_of(finder);
    }

    /// A route knows a passage by its place among a cell's, which a cut changes.
    pub(super) fn follow_walls(&mut self, grid: &Grid) {
        self.trail = Route::along(grid, &self.track.cells().collect::<Vec<_>>());
        if let Some(torch) = &mut self.torch {
            torch.move_to(grid, self.track.state.cell());
        }
    }

    pub fn start(&self) -> State {
        self.start
    }

    pub fn state(&self) -> State {
        self.track.state
    }

    pub fn outlook(&self) -> Outlook {
        self.outlook
    }

    pub fn track(&self) -> &Track {
        &self.track
    }

    pub fn trail(&self) -> &Route {
        &self.trail
    }
}
