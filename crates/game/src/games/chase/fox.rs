//! One fox. It is integer arithmetic on cells, and a tie goes to the first passage clockwise.

use std::cmp::Reverse;

use hedgerow_maze::{Cell, Grid, Point};

use crate::rules::course::only_way_on;
use crate::rules::pack::Breed;
use crate::rules::tread::Tread;
use crate::view::{Actor, Mood, Role, unit};

/// A guard springs at prey this few moves away, and an ambusher gives up its fork for it.
const POUNCE: u32 = 4;
/// The least distance between two foxes as they are drawn, in cells.
const ELBOW_ROOM: f64 = 0.62;

#[derive(Clone, Copy, Debug)]
pub(super) struct Prey {
    pub cell: Cell,
    pub behind: Option<Cell>,
}

/// What a fox knows.
pub(super) struct Scent<'a> {
    pub grid: &'a Grid,
    pub prey: &'a [Prey],
    /// The berries that are left, or else the exit.
    pub prizes: &'a [Cell],
}

#[derive(Clone, Debug)]
pub(super) struct Fox {
    pub breed: Breed,
    pub cell: Cell,
    /// It lies in its den until this tick.
    pub wakes: u32,
    /// Whether the bramble has it on the run.
    pub is_afraid: bool,
    den: Cell,
    tread: Tread,
}

impl Fox {
    pub fn in_den(breed: Breed, den: Cell, wakes: u32) -> Self {
        Self { breed, cell: den, wakes, is_afraid: false, den, tread: Tread::default() }
    }

    pub fn take_fright(&mut self) {
        self.is_afraid = true;
        self.tread.turn_round();
    }

    pub fn run(&mut self, scent: &Scent, mood: Mood, pace: u32) {
        let fox = self.clone();
        let choose = |behind| fox.choose(scent, mood, behind);
        self.cell = self.tread.advance(scent.grid, fox.cell, pace, choose).unwrap_or(fox.cell);
    }

    pub fn actor(&self, grid: &Grid, mood: Mood) -> Actor {
        self.tread.actor(Role::Fox(self.breed, mood), grid, self.cell)
    }

    fn choose(&self, scent: &Scent, mood: Mood, behind: Option<Cell>) -> Option<Cell> {
        let onward = || scent.grid.passages(self.cell).filter(|&next| Some(next) != behind);
        if onward().count() < 2 {
            return onward().next().or(behind);
        }
        let distances = scent.grid.distances(&self.targets(scent, mood));
        match mood {
            Mood::Afraid(_) => onward().min_by_key(|&next| Reverse(distances.get(next))),
            _ => onward().min_by_key(|&next| distances.get(next)),
        }
    }

    fn targets(&self, scent: &Scent, mood: Mood) -> Vec<Cell> {
        let Scent { grid, prey, prizes } = *scent;
        let is_near = || {
            let distances = grid.distances(&[self.cell]);
            prey.iter().any(|prey| distances.get(prey.cell).is_some_and(|moves| moves <= POUNCE))
        };
        match (mood, self.breed) {
            (Mood::Idle, _) => vec![self.den],
            (Mood::Hunting, Breed::Ambusher) if !is_near() => {
                prey.iter().map(|&prey| next_fork(grid, prey)).collect()
            }
            (Mood::Hunting, Breed::Guard) if !is_near() => {
                let distances = grid.distances(&[self.den]);
                prizes
                    .iter()
                    .copied()
                    .min_by_key(|&prize| distances.get(prize))
                    .into_iter()
                    .collect()
            }
            _ => prey.iter().map(|prey| prey.cell).collect(),
        }
    }
}

/// Foxes that meet step aside for each other. Only where they are drawn changes.
pub(super) fn apart(mut foxes: Vec<Actor>) -> Vec<Actor> {
    let pairs: Vec<_> = (0..foxes.len()).flat_map(|b| (0..b).map(move |a| (a, b))).collect();
    for &(a, b) in pairs.iter().cycle().take(4 * pairs.len()) {
        let (from, to) = (foxes[a].at, foxes[b].at);
        let gap = from.distance(to);
        if gap < ELBOW_ROOM - 1e-6 {
            let across = unit(Point::new(to.y - from.y, from.x - to.x));
            let across = if gap < 1e-6 { Point::new(1.0, 0.0) } else { across };
            // Each keeps to its side as they pass.
            let step =
                (ELBOW_ROOM.powi(2) - gap.powi(2)).sqrt().copysign(across.x + across.y) / 2.0;
            foxes[a].at = Point::new(from.x - across.x * step, from.y - across.y * step);
            foxes[b].at = Point::new(to.x + across.x * step, to.y + across.y * step);
        }
    }
    foxes
}

fn next_fork(grid: &Grid, prey: Prey) -> Cell {
    let (mut behind, mut cell) = (prey.behind.unwrap_or(prey.cell), prey.cell);
    // A ring with no fork leads back to the prey.
    while let Some(next) = only_way_on(grid, behind, cell).filter(|&next| next != prey.cell) {
        behind = std::mem::replace(&mut cell, next);
    }
    cell
}
