//! Standing between the hedges: which way the player faces, and what they have seen.

use std::f64::consts::{FRAC_PI_2, PI, TAU};

use hedgerow_maze::{Cell, Grid, Point};

use crate::rules::route::Route;
use crate::view::sight::Torch;
use crate::view::{Eye, heading};

/// By day, a corridor is seen this far along.
const SIGHT: f64 = 10.0;
/// The share of a turn that is made each tick.
const EAGERNESS: f64 = 0.2;
/// A turn goes to the next passage if that is no farther round than this, and else is a right angle.
const WIDEST_TURN: f64 = 0.6 * PI;

pub(crate) struct Lookout {
    /// In radians, clockwise from east: where the player looks, and where they are turning to.
    facing: f64,
    aim: f64,
    seen: Torch,
    /// How many of the trail's cells have been looked out from.
    noted: usize,
    /// A turn that was pressed on the way to a fork.
    pub next_turn: Option<f64>,
}

impl Lookout {
    /// Facing onwards from `behind`, or else along some passage.
    pub fn new(grid: &Grid, behind: Option<Cell>, cell: Cell, is_dark: bool) -> Self {
        let onward = grid.passages(cell).next().map(|next| heading(grid, cell, next));
        let aim = behind.map(|behind| heading(grid, behind, cell)).or(onward).map_or(0.0, angle);
        let mut seen = Torch::new(grid, cell);
        seen.remembers = true;
        if !is_dark {
            seen.radius = SIGHT;
        }
        Self { facing: aim, aim, seen, noted: 0, next_turn: None }
    }

    pub fn note(&mut self, grid: &Grid, trail: &Route) {
        for &cell in trail.cells().iter().skip(self.noted) {
            self.seen.move_to(grid, cell);
        }
        self.noted = trail.cells().len();
    }

    /// A unit vector.
    pub fn ahead(&self) -> Point {
        Point::new(self.aim.cos(), self.aim.sin())
    }

    /// To the right if `side` is 1, and to the left if it is -1.
    pub fn turn_to_next_passage(&mut self, grid: &Grid, cell: Cell, side: f64) {
        let round = |next| (side * (angle(heading(grid, cell, next)) - self.aim)).rem_euclid(TAU);
        let turns = grid.passages(cell).map(round).filter(|turn| (0.1..WIDEST_TURN).contains(turn));
        self.aim += side * turns.reduce(f64::min).unwrap_or(FRAC_PI_2);
    }

    /// Turns the shorter way round.
    pub fn face(&mut self, way: Point) {
        self.aim += (angle(way) - self.aim + PI).rem_euclid(TAU) - PI;
    }

    /// At once, for one who steers freely.
    pub fn swivel(&mut self, radians: f64) {
        self.aim += radians;
        self.facing = self.aim;
    }

    pub fn tick(&mut self) {
        self.facing += (self.aim - self.facing) * EAGERNESS;
        if (self.aim - self.facing).abs() < 0.005 {
            self.facing = self.aim;
        }
    }

    pub fn is_turning(&self) -> bool {
        self.facing != self.aim
    }

    pub fn eye(&self) -> Eye<'_> {
        Eye { facing: self.facing, aim: self.aim, seen: &self.seen }
    }
}

fn angle(way: Point) -> f64 {
    way.y.atan2(way.x)
}
