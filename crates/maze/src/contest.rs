//! The rules of a micromouse contest.

use std::fmt;

use crate::error::Requirement;
use crate::grid::compass_step;
use crate::{Cell, Error, Grid, Maze, Shape};

/// A rule for the mazes of micromouse contests. It displays as what is wrong when it is broken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ContestRule {
    /// The maze is 16x16 or 32x32 squares.
    Size,
    /// It runs from the bottom left to the centre.
    Ends,
    /// Every cell can be reached.
    Reachable,
    /// The bottom left cell has three walls.
    StartWalls,
    /// The central 2x2 has no wall inside it.
    HollowCentre,
    /// It has one entrance.
    OneEntrance,
    /// A wall stands at every post but the central one.
    Posts,
    /// A mouse that keeps either hand on the wall never gets in.
    WallFollower,
}

impl ContestRule {
    /// A word for programs to go by.
    pub fn name(self) -> &'static str {
        self.words()[0]
    }

    fn words(self) -> [&'static str; 2] {
        match self {
            Self::Size => ["size", "it is not 16x16 or 32x32 squares"],
            Self::Ends => ["ends", "it does not run from the bottom left to the centre"],
            Self::Reachable => ["reachable", "some cells cannot be reached"],
            Self::StartWalls => ["start-walls", "the bottom left cell does not have three walls"],
            Self::HollowCentre => ["hollow-centre", "the centre has a wall inside it"],
            Self::OneEntrance => ["one-entrance", "the centre does not have exactly one entrance"],
            Self::Posts => ["posts", "a post other than the central one has no wall"],
            Self::WallFollower => ["wall-follower", "a wall follower can reach the centre"],
        }
    }
}

impl fmt::Display for ContestRule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.words()[1])
    }
}

/// A grid of squares, as a mouse is set to run it.
pub(crate) struct Course<'a> {
    pub grid: &'a Grid,
    pub start: Cell,
    /// One, two or four cells, in rising order.
    pub centre: Vec<Cell>,
}

impl<'a> Course<'a> {
    pub fn new(grid: &'a Grid) -> Self {
        let (width, height) = (grid.width(), grid.height());
        let middle = |side: u32| (side - 1) / 2..=side / 2;
        let centre = middle(height).flat_map(|row| middle(width).map(move |x| row * width + x));
        Self { grid, start: (height - 1) * width, centre: centre.collect() }
    }

    /// Whether the post at the bottom right of a cell stands alone.
    fn is_bare_post(&self, cell: Cell) -> bool {
        let (east, south) = (cell + 1, cell + self.grid.width());
        let around = [(cell, east), (cell, south), (east, south + 1), (south, south + 1)];
        around.iter().all(|&(a, b)| self.grid.has_passage(a, b))
    }

    /// The cell to the north, east, south or west, if the way is open.
    fn step(&self, cell: Cell, side: usize) -> Option<Cell> {
        let next = compass_step(cell, side, self.grid.width());
        self.grid.has_passage(cell, next).then_some(next)
    }

    /// `hand` is the quarter turns, clockwise, to the side on which it keeps the wall.
    fn wall_follower_gets_in(&self, hand: usize) -> bool {
        let onward = |&(cell, heading): &(Cell, usize)| {
            let mut sides = [hand, 0, 4 - hand, 2].into_iter().map(|turn| (heading + turn) % 4);
            sides.find_map(|side| Some((self.step(cell, side)?, side)))
        };
        // By then it has been everywhere that it ever will.
        let mut walk =
            std::iter::successors(Some((self.start, 0)), onward).take(4 * self.grid.slots());
        walk.any(|(cell, _)| self.centre.contains(&cell))
    }

    fn broken_rules(&self, maze: &Maze) -> Vec<ContestRule> {
        let Self { grid, start, centre } = self;
        let from_centre = || centre.iter().flat_map(|&cell| grid.passages(cell));
        let inner_sides = from_centre().filter(|cell| centre.contains(cell)).count();
        let central_post = centre.first().filter(|_| centre.len() == 4);
        let distances = grid.distances(&[*start]);
        let is_kept = [
            (ContestRule::Size, matches!((grid.width(), grid.height()), (16, 16) | (32, 32))),
            (ContestRule::Ends, maze.has_contest_ends()),
            (
                ContestRule::Reachable,
                (0..grid.slots() as Cell).all(|cell| distances.get(cell).is_some()),
            ),
            (ContestRule::StartWalls, grid.passages(*start).count() == 1),
            (ContestRule::HollowCentre, inner_sides == centre.len() * (centre.len() / 2)),
            (ContestRule::OneEntrance, from_centre().count() == inner_sides + 1),
            (
                ContestRule::Posts,
                grid.cells().all(|cell| Some(&cell) == central_post || !self.is_bare_post(cell)),
            ),
            (
                ContestRule::WallFollower,
                !self.wall_follower_gets_in(1) && !self.wall_follower_gets_in(3),
            ),
        ];
        is_kept.into_iter().filter(|(_, is_kept)| !is_kept).map(|(rule, _)| rule).collect()
    }
}

impl Maze {
    /// The same squares with a micromouse's ends: from the bottom left to the central one, two or
    /// four cells.
    pub fn with_contest_ends(self) -> Result<Self, Error> {
        if self.grid().shape() != Shape::Square || self.grid().has_bridges() {
            return Err(Error::BadOption { broken: Requirement::MouseShape });
        }
        let Course { start, centre, .. } = Course::new(self.grid());
        self.with_ends(start, centre)
    }

    /// Whether those are its ends already.
    pub fn has_contest_ends(&self) -> bool {
        let course = (self.grid().shape() == Shape::Square).then(|| Course::new(self.grid()));
        course.is_some_and(|course| self.start() == course.start && self.goals() == course.centre)
    }

    /// The rules of a micromouse contest that it breaks. A maze that is not of squares breaks
    /// [`ContestRule::Size`], and is judged no further.
    pub fn broken_contest_rules(&self) -> Vec<ContestRule> {
        match self.grid().shape() {
            Shape::Square if !self.grid().has_bridges() => {
                Course::new(self.grid()).broken_rules(self)
            }
            _ => vec![ContestRule::Size],
        }
    }
}
