//! A maze made ready to play.

use std::rc::Rc;

use hedgerow_maze::Maze;

use crate::{Demands, Error, Run, fingerprint};

/// A maze and what is worked out about it once, however often it is retried.
pub(crate) struct Course {
    pub maze: Maze,
    /// None for an imported maze that is too large for a code.
    pub code: Option<String>,
    pub fingerprint: u32,
    pub demands: Demands,
}

impl Course {
    pub fn encode(&self, run: &Run) -> String {
        run.encode_in(self.maze.grid(), self.fingerprint)
    }

    pub fn decode(&self, run: &str) -> Result<Run, Error> {
        Run::decode_in(run, &self.maze, self.fingerprint)
    }
}

/// A maze with a way through, and perhaps a friend's run that finishes it.
pub struct Challenge {
    pub(crate) course: Rc<Course>,
    pub(crate) ghost: Option<Run>,
}

impl Challenge {
    pub fn new(maze: Maze, ghost: Option<&str>) -> Result<Self, Error> {
        let demands = Demands::of(&maze).ok_or(Error::NoWay)?;
        let course =
            Course { code: maze.code().ok(), fingerprint: fingerprint(&maze), demands, maze };
        let ghost = ghost.map(|run| course.decode(run)).transpose()?;
        if ghost.as_ref().is_some_and(|run| !course.maze.is_goal(run.last())) {
            return Err(Error::UnfinishedRun);
        }
        Ok(Self { course: Rc::new(course), ghost })
    }
}
