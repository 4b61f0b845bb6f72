//! When each of a runner's moves was made, and where it ended.

use hedgerow_maze::Cell;

use crate::rules::body::Body;
use crate::rules::course::{Course, Move, State, Step};
use crate::rules::terms::Terms;

/// It grows only by [`Course::step`], so every run is a legal one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run {
    pub terms: Terms,
    /// `None` if the walker made some of its moves and the ball the rest.
    pub body: Option<Body>,
    /// Whether the player had been shown the solution.
    pub is_helped: bool,
    pub hints: u8,
    /// Whether the maze was seen only from between its hedges.
    pub is_inside: bool,
    /// The first is the start, at tick 0.
    footprints: Vec<Footprint>,
    state: State,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Footprint {
    pub tick: u32,
    pub cell: Cell,
}

impl Run {
    pub fn new(course: &Course, terms: Terms, body: Option<Body>) -> Self {
        let state = course.start();
        let footprints = vec![Footprint { tick: 0, cell: state.cell() }];
        Self { terms, body, is_helped: false, hints: 0, is_inside: false, footprints, state }
    }

    /// Makes a move, if it is legal. Time never runs backwards.
    pub fn extend(&mut self, course: &Course, tick: u32, made: Move) -> Option<Step> {
        let step = course.step(self.state, made)?;
        self.footprints.push(Footprint { tick: tick.max(self.ticks()), cell: step.state.cell() });
        self.state = step.state;
        Some(step)
    }

    pub fn state(&self) -> State {
        self.state
    }

    pub fn moves(&self) -> usize {
        self.footprints.len() - 1
    }

    /// When the last cell was entered.
    pub fn ticks(&self) -> u32 {
        self.footprints[self.moves()].tick
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> + '_ {
        self.footprints.iter().map(|footprint| footprint.cell)
    }

    /// Each move, with its tick.
    pub(crate) fn made<'a>(&'a self, course: &'a Course) -> impl Iterator<Item = (u32, Move)> + 'a {
        let pairs = self.footprints.windows(2);
        pairs.map(|pair| (pair[1].tick, course.move_between(pair[0].cell, pair[1].cell)))
    }

    /// The moves of several runs in order of time, each with the place of its run.
    pub(crate) fn interleaved(runs: &[&Self]) -> impl Iterator<Item = (usize, Footprint)> + use<> {
        let moves = |(seat, run): (usize, &&Self)| {
            run.footprints[1..].iter().map(|&footprint| (seat, footprint)).collect::<Vec<_>>()
        };
        let mut moves: Vec<_> = runs.iter().enumerate().flat_map(moves).collect();
        // Sorts by a cached `u64` share their code, which keeps the page small.
        moves.sort_by_cached_key(|(_, footprint)| u64::from(footprint.tick));
        moves.into_iter()
    }

    pub(crate) fn footprints(&self) -> &[Footprint] {
        &self.footprints
    }
}
