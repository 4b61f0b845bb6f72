//! One game, from the first move to its ending.

mod course;
mod hud;
mod par;
mod review;
mod rival;
mod rules;
mod steering;
mod torch;
mod walker;

pub use course::Challenge;
pub(crate) use course::Course;
pub use par::{Demands, Par};
pub(crate) use review::Review;
pub(crate) use rival::MOST_FLOODED;
pub use rival::Rival;
pub use rules::{Body, Ending, Mode, Occasion, Rules};
pub use torch::Torch;
pub(crate) use walker::Push;

use std::collections::{BTreeMap, VecDeque};
use std::rc::Rc;

use hedgerow_maze::{Cell, Point, Search};
use hedgerow_music::{Cue, Effect};

use crate::{Bearing, CellSet, Event, Run, Scene, TICKS_A_SECOND};
use walker::{Stride, Walker};

const COUNT_IN_TICKS: u32 = 3 * TICKS_A_SECOND;

pub(crate) struct Play {
    pub course: Rc<Course>,
    pub rules: Rules,
    pub par: Par,
    pub run: Run,
    /// The clock, which starts at the first move, or at "Go".
    pub ticks: u32,
    pub started: bool,
    /// Whether this is the game that Continue leads to.
    pub is_saved: bool,
    pub ending: Option<Ending>,
    pub ghost: Option<Run>,
    /// Whether the ghost came in a link, rather than from the player's own records.
    pub ghost_is_shared: bool,
    /// Whether the next press of the solution key shows it.
    pub solution_offered: bool,
    pub single_steps: bool,
    pub torch: Option<Torch>,
    count_in: u32,
    rival: Option<Run>,
    walker: Walker,
    trail: CellSet,
    solution: CellSet,
}

impl Play {
    pub fn new(course: Rc<Course>, rules: Rules, body: Body, single_steps: bool) -> Self {
        let (maze, start) = (&course.maze, course.maze.start());
        let par = course.demands.par(rules.mode, body, single_steps);
        Self {
            rules,
            par,
            run: Run::new(start, body, rules.mode),
            ticks: 0,
            started: false,
            is_saved: false,
            ending: maze.is_goal(start).then_some(Ending::Won),
            ghost: None,
            ghost_is_shared: false,
            solution_offered: false,
            single_steps,
            torch: (rules.mode == Mode::Blind).then(|| Torch::new(maze.grid(), start)),
            count_in: if rules.mode == Mode::Race { COUNT_IN_TICKS } else { 0 },
            rival: (rules.mode == Mode::Race).then(|| rules.rival.run(maze, par)),
            walker: Walker::new(start),
            trail: CellSet::from_iter([start]),
            solution: CellSet::default(),
            course,
        }
    }

    /// Takes up a game where it was left, with the par that it began with.
    pub fn resume(&mut self, mut run: Run, ticks: u32, par: Par) {
        if par != self.par {
            self.par = par;
            self.rival = self.rival.take().map(|_| self.rules.rival.run(&self.course.maze, par));
        }
        let grid = self.course.maze.grid();
        self.trail = run.cells().collect();
        if let Some(torch) = &mut self.torch {
            self.trail.cells().iter().for_each(|&cell| torch.move_to(grid, cell));
            torch.move_to(grid, run.last());
        }
        (self.ticks, self.started, self.count_in) = (ticks.max(run.ticks()), true, 0);
        self.walker = Walker::new(run.last());
        run.body = self.run.body;
        self.run = run;
    }

    /// Whether the player may move.
    pub fn is_live(&self) -> bool {
        self.ending.is_none() && self.count_in == 0
    }

    pub fn is_animating(&self) -> bool {
        self.ending.is_none() && (self.started || self.count_in > 0)
    }

    /// The time allowed, in Timed mode.
    pub fn limit(&self) -> Option<u32> {
        let chosen =
            self.rules.seconds.map(|seconds| seconds.max(1).saturating_mul(TICKS_A_SECOND));
        (self.rules.mode == Mode::Timed).then(|| chosen.unwrap_or(self.par.limit()))
    }

    /// How far the door is open, from 1 to 0.
    pub fn door(&self) -> Option<f32> {
        self.limit().map(|limit| limit.saturating_sub(self.ticks) as f32 / limit as f32)
    }

    pub fn tick(&mut self, events: &mut Vec<Event>) {
        if self.count_in > 0 && self.ending.is_none() {
            if self.count_in.is_multiple_of(TICKS_A_SECOND) {
                events.push(effect(Effect::Count));
            }
            self.count_in -= 1;
            if self.count_in == 0 {
                self.started = true;
                events.push(effect(Effect::Go));
            }
        } else if self.started && self.ending.is_none() {
            self.ticks = self.ticks.saturating_add(1);
            let stride = self.walker.tick(self.course.maze.grid());
            self.take(stride, events);
            if self.limit().is_some_and(|limit| self.ticks >= limit) {
                self.end(Ending::DoorClosed);
            } else if self.rival.as_ref().is_some_and(|rival| self.ticks > rival.ticks()) {
                self.end(Ending::RivalFirst);
            }
        }
    }

    pub fn push(&mut self, push: Push, events: &mut Vec<Event>) {
        self.solution_offered = false;
        if !self.is_live() || self.run.body != Body::Walker {
            return;
        }
        let grid = self.course.maze.grid();
        let stride = if self.single_steps {
            self.walker.step(grid, push)
        } else {
            self.walker.press(grid, push)
        };
        self.take(stride, events);
    }

    pub fn halt(&mut self) {
        self.solution_offered = false;
        self.walker.halt();
    }

    /// Follows the ball into a cell. It may have cut a corner in an open place, but no wall.
    pub fn roll_into(&mut self, cell: Cell, events: &mut Vec<Event>) {
        if !self.is_live() || self.run.body != Body::Ball {
            return;
        }
        match self.short_hop(cell) {
            Some(cells) => cells.into_iter().for_each(|cell| self.enter(cell)),
            None => events.push(Event::Place(self.run.last())),
        }
    }

    /// The first press offers the solution, and the second shows it.
    pub fn ask_for_solution(&mut self) {
        if std::mem::replace(&mut self.solution_offered, true) {
            self.end(Ending::SolutionShown);
        }
    }

    pub fn bearing(&self) -> Bearing {
        let (maze, grid) = (&self.course.maze, self.course.maze.grid());
        let here = grid.centre(self.run.last());
        let goals = maze.goals().iter().map(|&goal| grid.centre(goal));
        let goal =
            goals.min_by(|a, b| here.distance(*a).total_cmp(&here.distance(*b))).unwrap_or(here);
        let direction = steering::unit(Point::new(goal.x - here.x, goal.y - here.y));
        Bearing { direction, distance: here.distance(goal) }
    }

    pub fn scene(&self, id: u64) -> Scene<'_> {
        let (maze, grid) = (&self.course.maze, self.course.maze.grid());
        let player = match self.run.body {
            Body::Walker => self.walker.figure(grid),
            Body::Ball => crate::Figure::on(grid, self.run.last()),
        };
        Scene {
            mode: self.rules.mode,
            body: Some(self.run.body),
            player: Some(player),
            rival: self.rival.as_ref().map(|run| run.figure_at(grid, self.ticks)),
            ghost: self
                .ghost
                .as_ref()
                .filter(|_| self.started)
                .map(|run| run.figure_at(grid, self.ticks)),
            trail: &self.trail,
            way: &self.solution,
            torch: self.torch.as_ref().filter(|_| self.ending.is_none()),
            door: self.door(),
            ..Scene::of(id, maze)
        }
    }

    fn take(&mut self, stride: Stride, events: &mut Vec<Event>) {
        match stride {
            Stride::Into(cell) => self.enter(cell),
            Stride::Bump => events.push(effect(Effect::Bump(0.4))),
            Stride::None => {}
        }
    }

    fn enter(&mut self, cell: Cell) {
        if self.ending.is_some() {
            return;
        }
        self.started = true;
        self.run.push(self.ticks, cell);
        self.trail.insert(cell);
        if let Some(torch) = &mut self.torch {
            torch.move_to(self.course.maze.grid(), cell);
        }
        if self.course.maze.is_goal(cell) {
            self.end(Ending::Won);
        }
    }

    fn end(&mut self, ending: Ending) {
        if self.ending.is_some() {
            return;
        }
        self.ending = Some(ending);
        self.halt();
        if matches!(ending, Ending::SolutionShown | Ending::DoorClosed) {
            let way = Search::new(&self.course.maze)
                .with_start(self.run.last())
                .run()
                .ok()
                .and_then(|it| it.way());
            self.solution = way.iter().flat_map(|way| way.cells()).copied().collect();
        }
    }

    /// The cells after the player's own on the way to `target`, if that is a few moves at most.
    fn short_hop(&self, target: Cell) -> Option<Vec<Cell>> {
        const MOST_MOVES: usize = 3;
        let from = self.run.last();
        let mut ways = BTreeMap::from([(from, Vec::new())]);
        let mut queue = VecDeque::from([from]);
        while let Some(cell) = queue.pop_front() {
            let way = ways[&cell].clone();
            if cell == target {
                return Some(way);
            }
            for next in self.course.maze.grid().passages(cell).filter(|_| way.len() < MOST_MOVES) {
                ways.entry(next).or_insert_with(|| {
                    queue.push_back(next);
                    [&way[..], &[next]].concat()
                });
            }
        }
        None
    }
}

pub(crate) fn effect(effect: Effect) -> Event {
    Event::Sound(Cue::Effect(effect))
}
