//! The rules of the mms simulator. Where its manual and its behaviour differ, bots were tuned on the
//! behaviour, so that is what is followed.

use std::fmt;

use hedgerow_maze::Cell;

use crate::arena::{Arena, Heading, Spot};
use crate::command::Command;
use crate::stats::Stats;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reply {
    Ack,
    Crash,
    Truth(bool),
    Number(f64),
}

impl fmt::Display for Reply {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Ack => f.write_str("ack"),
            Self::Crash => f.write_str("crash"),
            Self::Truth(truth) => truth.fmt(f),
            Self::Number(number) => number.fmt(f),
        }
    }
}

/// A mouse in a maze.
#[derive(Clone, Debug)]
pub struct Simulator {
    arena: Arena,
    spot: Spot,
    heading: Heading,
    stats: Stats,
    /// The cells of this run, until it first touches the goal.
    route: Vec<Cell>,
    best_route: Vec<Cell>,
}

impl Simulator {
    pub fn new(arena: Arena) -> Self {
        Self {
            route: vec![arena.maze().start()],
            best_route: Vec::new(),
            spot: arena.start(),
            arena,
            heading: Heading::NORTH,
            stats: Stats::default(),
        }
    }

    pub fn arena(&self) -> &Arena {
        &self.arena
    }

    pub fn spot(&self) -> Spot {
        self.spot
    }

    pub fn heading(&self) -> Heading {
        self.heading
    }

    pub fn stats(&self) -> &Stats {
        &self.stats
    }

    /// The cells of the best run, each a neighbour of the last, from the start to a goal.
    pub fn best_route(&self) -> &[Cell] {
        &self.best_route
    }

    pub fn obey(&mut self, command: Command) -> Option<Reply> {
        Some(match command {
            Command::MazeWidth => Reply::Number(self.arena.width().into()),
            Command::MazeHeight => Reply::Number(self.arena.height().into()),
            Command::Wall { turn, half_steps } => {
                let clear =
                    self.arena.clear_ahead(self.spot, self.heading.turned(turn), half_steps);
                Reply::Truth(clear < half_steps)
            }
            Command::Move { half_steps } => self.advance(half_steps),
            Command::Turn(eighths) => {
                self.heading = self.heading.turned(eighths);
                self.stats.add_turn();
                self.come_to_rest();
                Reply::Ack
            }
            // There is no button to ask for one.
            Command::WasReset => Reply::Truth(false),
            Command::AckReset => {
                (self.spot, self.heading) = (self.arena.start(), Heading::NORTH);
                self.stats.reset();
                Reply::Ack
            }
            Command::GetStat(statistic) => Reply::Number(self.stats.get(statistic).unwrap_or(-1.0)),
            Command::Mark(_) => return None,
        })
    }

    /// A mouse that cannot set off pays nothing. One that is stopped later pays for all it asked.
    fn advance(&mut self, half_steps: u64) -> Reply {
        let clear = self.arena.clear_ahead(self.spot, self.heading, half_steps);
        if clear > 0 {
            if self.spot == self.arena.start() {
                self.stats.start_run();
                self.route.truncate(1);
            }
            self.stats.add_move(half_steps);
            (0..clear).for_each(|_| self.take_half_step());
            self.come_to_rest();
        }
        let has_crashed = clear == 0 || clear < half_steps;
        self.stats.crashes += u64::from(has_crashed);
        if has_crashed { Reply::Crash } else { Reply::Ack }
    }

    fn take_half_step(&mut self) {
        let (from, to) = (self.spot, self.spot.ahead(self.heading, 1));
        self.pass(Spot { x: from.x.min(to.x), y: from.y.min(to.y) });
        self.spot = to;
    }

    fn pass(&mut self, spot: Spot) {
        let last = self.route[self.route.len() - 1];
        if !self.arena.maze().is_goal(last) {
            self.route.extend(self.arena.cell(spot).filter(|&cell| cell != last));
        }
    }

    fn come_to_rest(&mut self) {
        if self.arena.is_goal(self.spot) {
            self.pass(self.spot);
            if self.stats.reach_goal() {
                self.best_route.clone_from(&self.route);
            }
        } else if self.spot == self.arena.start() {
            self.stats.abandon_run();
        }
    }
}
