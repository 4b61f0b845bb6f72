//! A maze as its way, and the wrong ways that leave it.

use hedgerow_maze::{Cell, Grid, Maze};

pub(super) struct Forks<'a> {
    pub grid: &'a Grid,
    /// From the start to the goal.
    pub way: Vec<Cell>,
    /// The places along the way at which there is a choice.
    pub places: Vec<usize>,
}

/// A cell of a wrong way.
#[derive(Clone, Copy)]
pub(super) struct Stray {
    pub cell: Cell,
    pub from: Cell,
    /// 0 for the first cell off the way.
    pub depth: usize,
}

impl<'a> Forks<'a> {
    /// None if the maze has a loop, since a wrong way might then lead to the goal too.
    pub fn of(maze: &'a Maze) -> Option<Self> {
        let way = maze.solve().filter(|_| maze.survey().loops == 0)?.cells().to_vec();
        let mut forks = Self { grid: maze.grid(), way, places: Vec::new() };
        let has_choice = |&place: &usize| !forks.wrong_turns(place).is_empty();
        forks.places = (0..forks.way.len() - 1).filter(has_choice).collect();
        Some(forks)
    }

    /// The cells between the start and the goal, which have marks of their own.
    pub fn room(&self) -> usize {
        self.way.len().saturating_sub(2)
    }

    /// The forks, and the goal, beyond which there may be more of the maze to label.
    pub fn departures(&self) -> impl Iterator<Item = usize> {
        self.places.iter().copied().chain([self.way.len() - 1])
    }

    pub fn wrong_turns(&self, place: usize) -> Vec<Cell> {
        let near = &self.way[place.saturating_sub(1)..self.way.len().min(place + 2)];
        self.grid.passages(self.way[place]).filter(|cell| !near.contains(cell)).collect()
    }

    /// Every cell that is reached by going wrong at this place, the nearest first.
    pub fn strays(&self, place: usize) -> Vec<Stray> {
        let first = |cell| Stray { cell, from: self.way[place], depth: 0 };
        let mut strays = Vec::from_iter(self.wrong_turns(place).into_iter().map(first));
        let mut next = 0;
        while let Some(&stray) = strays.get(next) {
            let deeper = |cell| Stray { cell, from: stray.cell, depth: stray.depth + 1 };
            strays.extend(self.onward(stray).into_iter().map(deeper));
            next += 1;
        }
        strays
    }

    pub fn onward(&self, stray: Stray) -> Vec<Cell> {
        self.grid.passages(stray.cell).filter(|&cell| cell != stray.from).collect()
    }
}

/// It rolls alike in a browser, whose `usize` is narrower.
pub(super) struct Dice(fastrand::Rng);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(fastrand::Rng::with_seed(seed))
    }

    pub fn roll(&mut self, low: u32, high: u32) -> u32 {
        self.0.u32(low..=high)
    }

    /// Takes one of the choices away, if there are any.
    pub fn draw<T>(&mut self, choices: &mut Vec<T>) -> Option<T> {
        let last = choices.len().checked_sub(1)?;
        Some(choices.swap_remove(self.roll(0, last as u32) as usize))
    }
}
