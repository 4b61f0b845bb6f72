//! Where one runner's moves led. It follows from a log, and is never stored.

use hedgerow_maze::Cell;

use super::course::{Course, Move, State, Step};
use super::log::{Act, Entry};

/// It grows only by [`Course::step`], so every track is a legal one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Track {
    /// The first is the start, at tick 0.
    footprints: Vec<Footprint>,
    made: Vec<Move>,
    pub state: State,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Footprint {
    pub tick: u32,
    pub cell: Cell,
}

impl Track {
    pub fn new(state: State) -> Self {
        Self {
            footprints: vec![Footprint { tick: 0, cell: state.cell() }],
            made: Vec::new(),
            state,
        }
    }

    /// `None` unless the log is of one player's legal moves, and nothing else.
    pub fn of(course: &Course, log: &[Entry]) -> Option<Self> {
        let mut track = Self::new(course.start());
        for entry in log {
            track.act(course, entry.tick, entry.act).filter(|_| entry.seat == 0)?;
        }
        Some(track)
    }

    pub fn act(&mut self, course: &Course, tick: u32, act: Act) -> Option<Step> {
        self.extend(course, tick, act.as_move(course.grid(), self.state.cell())?)
    }

    /// Makes a move, if it is legal. Time never runs backwards.
    pub fn extend(&mut self, course: &Course, tick: u32, made: Move) -> Option<Step> {
        let step = course.step(self.state, made)?;
        self.footprints.push(Footprint { tick: tick.max(self.ticks()), cell: step.state.cell() });
        self.made.push(made);
        self.state = step.state;
        Some(step)
    }

    pub fn moves(&self) -> usize {
        self.made.len()
    }

    pub fn made(&self) -> &[Move] {
        &self.made
    }

    /// When the last cell was entered.
    pub fn ticks(&self) -> u32 {
        self.footprints[self.moves()].tick
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> + '_ {
        self.footprints.iter().map(|footprint| footprint.cell)
    }

    /// Where the runner stood after so many moves, or at the end.
    pub fn cell_after(&self, moves: usize) -> Cell {
        self.footprints[moves.min(self.moves())].cell
    }

    pub fn footprints(&self) -> &[Footprint] {
        &self.footprints
    }
}
