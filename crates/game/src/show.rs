//! The show: a maze is carved, then solved, and then another. It is also the menu's backdrop.

use hedgerow_maze::{
    Algorithm, Carving, Cell, Distances, Grid, Maze, Outcome, Recipe, Search, Shape, Solver,
};

use crate::play::MOST_FLOODED;
use crate::view::counted;
use crate::{Action, CellSet, Error, Figure, Hud, Room, Scene, TICKS_A_SECOND};

/// At normal speed, a phase takes about this long, unless that would be a crawl.
const PHASE_TICKS: f64 = 10.0 * TICKS_A_SECOND as f64;
const FEWEST_STEPS_A_TICK: f64 = 0.4;
const REST_TICKS: u32 = 4 * TICKS_A_SECOND;
const SPEEDS: [(f64, &str); 7] =
    [(0.125, "1/8"), (0.25, "1/4"), (0.5, "1/2"), (1.0, "1"), (2.0, "2"), (4.0, "4"), (16.0, "16")];
const NORMAL_SPEED: usize = 3;

/// What a show must keep to. Whatever is left open changes from maze to maze.
#[derive(Clone, Debug, Default)]
pub struct Programme {
    /// The maze to begin with.
    pub first: Option<Maze>,
    /// Later mazes follow this, with new seeds.
    pub recipe: Option<Recipe>,
    pub solver: Option<Solver>,
}

impl Programme {
    /// The maze and the solver for a show's `number`th turn.
    pub(crate) fn act(&mut self, number: usize, room: Room, seed: u64) -> Result<Act, Error> {
        let maze = match self.first.take() {
            Some(maze) => maze,
            None => self.recipe_for(number, room).with_seed(seed).build()?,
        };
        let solver = match Solver::ALL[(number + 1) % Solver::ALL.len()] {
            Solver::FloodFill if maze.grid().slots() > MOST_FLOODED => Solver::Tremaux,
            in_turn => in_turn,
        };
        Act::new(maze, self.solver.unwrap_or(solver))
    }

    fn recipe_for(&self, number: usize, room: Room) -> Recipe {
        self.recipe.clone().unwrap_or_else(|| {
            let algorithm = Algorithm::ALL[number % Algorithm::ALL.len()];
            let shape = [
                Shape::Tiles,
                Shape::Square,
                Shape::Hex,
                Shape::Square,
                Shape::Circle,
                Shape::Triangle,
            ][number % 6];
            let shape = if algorithm.suits(shape, false) { shape } else { Shape::Square };
            let (width, height) = room.fit(shape);
            Recipe::new(shape, width, height).with_algorithm(algorithm)
        })
    }
}

/// One maze's turn in the show.
pub(crate) struct Act {
    maze: Maze,
    /// The carving and a picture of it, until it is over.
    carving: Option<(Carving, Grid)>,
    carving_steps: usize,
    solver: Solver,
    outcome: Outcome,
    looks: Vec<Cell>,
    looks_shown: usize,
    looked_at: CellSet,
    way: CellSet,
    heat: Distances,
    rested: u32,
    /// Counts changes to the walls.
    version: u64,
}

impl Act {
    pub fn new(maze: Maze, solver: Solver) -> Result<Self, Error> {
        // An imported maze was never carved, and a very large one would take too long to watch.
        let carving = maze.recipe().and_then(|recipe| Carving::new(recipe).ok());
        let (outcome, looks) = Search::new(&maze).with_solver(solver).trace()?;
        Ok(Self {
            carving_steps: carving.as_ref().map_or(0, Carving::remaining),
            carving: carving.map(|carving| (carving.clone(), carving.grid().into_owned())),
            solver,
            outcome,
            looks,
            looks_shown: 0,
            looked_at: CellSet::default(),
            way: CellSet::default(),
            heat: maze.grid().distances(&[maze.start()]),
            rested: 0,
            version: 0,
            maze,
        })
    }

    fn phase_steps(&self) -> usize {
        if self.carving.is_some() { self.carving_steps } else { self.looks.len() }
    }

    fn is_solved(&self) -> bool {
        self.carving.is_none() && self.looks_shown == self.looks.len()
    }

    fn advance(&mut self, steps: usize) {
        if let Some((carving, picture)) = &mut self.carving {
            self.version += 1;
            if (0..steps).all(|_| carving.advance()) {
                *picture = carving.grid().into_owned();
            } else {
                self.carving = None;
            }
            return;
        }
        let shown = self.looks.len().min(self.looks_shown + steps);
        self.looks[self.looks_shown..shown].iter().for_each(|&cell| self.looked_at.insert(cell));
        self.looks_shown = shown;
        if let (true, Outcome::Found(way)) = (self.is_solved(), &self.outcome) {
            self.way = way.cells().iter().copied().collect();
        }
    }

    fn caption(&self) -> (String, String) {
        if let (Some(_), Some(recipe)) = (&self.carving, self.maze.recipe()) {
            return (
                format!("Carving: {}", recipe.algorithm),
                recipe.algorithm.summary().to_owned(),
            );
        }
        let line = match &self.outcome {
            _ if !self.is_solved() => self.solver.summary().to_owned(),
            Outcome::Found(way) => {
                format!(
                    "Found a way of {} in {}.",
                    counted(way.moves(), "move"),
                    counted(self.looks.len(), "step")
                )
            }
            Outcome::Circling => "It is going in circles, and stops.".to_owned(),
            _ => "There is no way through.".to_owned(),
        };
        (format!("Solving: {}", self.solver), line)
    }
}

pub(crate) struct Show {
    pub act: Act,
    pub paused: bool,
    /// A backdrop is only carved.
    is_backdrop: bool,
    speed: usize,
    heat_shown: bool,
    /// The fraction of a step that earlier ticks left over.
    owed: f64,
}

impl Show {
    pub fn new(act: Act, is_backdrop: bool) -> Self {
        Self { act, paused: false, is_backdrop, speed: NORMAL_SPEED, heat_shown: false, owed: 0.0 }
    }

    pub fn half_carved(mut self) -> Self {
        self.act.advance(self.act.carving_steps / 2);
        self
    }

    /// Whether it is time for another maze.
    pub fn is_over(&self) -> bool {
        self.act.rested > REST_TICKS
    }

    pub fn tick(&mut self) {
        if self.paused {
            return;
        }
        if self.act.is_solved() || (self.is_backdrop && self.act.carving.is_none()) {
            self.act.rested += 1;
            return;
        }
        self.owed += (self.act.phase_steps() as f64 / PHASE_TICKS).max(FEWEST_STEPS_A_TICK)
            * SPEEDS[self.speed].0;
        if self.owed >= 1.0 {
            self.act.advance(self.owed as usize);
            self.owed = self.owed.fract();
        }
    }

    pub fn control(&mut self, action: Action) {
        match action {
            Action::Pause | Action::Confirm => self.paused = !self.paused,
            Action::Step | Action::Right => {
                self.paused = true;
                self.act.advance(1);
            }
            Action::Faster | Action::Up => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            Action::Slower | Action::Down => self.speed = self.speed.saturating_sub(1),
            Action::Heat => self.heat_shown = !self.heat_shown,
            _ => {}
        }
    }

    /// Changes to the walls are counted on from `id`.
    pub fn scene(&self, id: u64) -> Scene<'_> {
        let act = &self.act;
        let scene = Scene { backdrop: self.is_backdrop, ..Scene::of(id + act.version, &act.maze) };
        if let Some((carving, grid)) = &act.carving {
            return Scene {
                grid,
                carving: true,
                player: carving.head().map(|cell| Figure::on(grid, cell)),
                ..scene
            };
        }
        let head = act.looks[..act.looks_shown].last().filter(|_| !act.is_solved());
        Scene {
            player: head.map(|&cell| Figure::on(scene.grid, cell)),
            trail: &act.looked_at,
            way: &act.way,
            heat: self.heat_shown.then_some(&act.heat),
            ..scene
        }
    }

    pub fn hud(&self) -> Hud {
        let (title, line) = self.act.caption();
        let speed =
            if self.paused { "paused".to_owned() } else { format!("x{}", SPEEDS[self.speed].1) };
        let mut facts = vec![("Speed", speed)];
        facts.extend(
            self.act
                .maze
                .recipe()
                .and_then(|it| it.code().ok())
                .filter(|it| it.len() <= 24)
                .map(|it| ("Code", it)),
        );
        Hud { title, facts, banner: Some(line), ..Hud::default() }
    }
}
