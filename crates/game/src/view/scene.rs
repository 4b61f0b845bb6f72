//! A maze and whatever is in it.

use hedgerow_maze::puzzle::{Kind, Move};
use hedgerow_maze::{Cell, Distances, Grid, Maze, Point};
use hedgerow_words::Words;

use super::things::{Find, Omen, Prop, Things};
use crate::party::names::Animal;
use crate::rules::body::Body;
use crate::rules::contest::Ending;
use crate::rules::log::Seat;
use crate::rules::outlook::Outlook;
use crate::rules::pack::Breed;
use crate::rules::route::Route;
use crate::rules::terms::Rival;
use crate::rules::track::Track;
use crate::view::sight::Torch;

/// Every look-up is by cell, so drawing costs only what is in view.
#[derive(Clone)]
pub struct Scene<'a> {
    /// Changes whenever `grid` does, so that what was worked out from it can be kept until then.
    pub id: u64,
    /// For the start, the goals and `is_wall_tile`.
    pub maze: &'a Maze,
    /// The walls to draw. It differs from the maze's own only while `carving`.
    pub grid: &'a Grid,
    /// The ends are not placed yet, and cells with no passage are still solid.
    pub carving: bool,
    pub framing: Framing,
    /// Who moves the player. A ball is drawn where the physics has it; `None` is a replay or a show.
    pub body: Option<Body>,
    /// From the back to the front.
    pub actors: Vec<Actor>,
    /// What the player is, if a room has dealt them an animal.
    pub guise: Option<Animal>,
    pub things: Option<Things<'a>>,
    /// What lies about besides things. Each shows in the dark.
    pub finds: Vec<Find>,
    /// Whether no fox can bite just now.
    pub is_safe: bool,
    /// The Minotaur's reply to each move, for a player who has asked to see them.
    pub omens: Vec<Omen>,
    /// The cell that a hint says to move into, or to wait in.
    pub hint: Option<Cell>,
    pub cursor: Option<Cursor>,
    /// If present, the maze is seen from between its hedges, and the framing is [`Framing::Play`].
    pub eye: Option<Eye<'a>>,
    /// On a cube, the face to show and which way up.
    pub outlook: Outlook,
    /// Where the middle of the view still is after an edge was crossed, in faces from this one's.
    pub lag: Point,
    /// After a win from inside, how far the view has risen to show the whole maze, from 0 to 1.
    pub rise: Option<f32>,
    /// Where the player has been; in a show, where the solver has looked.
    pub trail: &'a Route,
    /// The shortest way, when it is to be shown.
    pub way: &'a Route,
    /// In a review, the fork that cost most. It goes over any actor.
    pub blunder: Option<Cell>,
    /// If present, nothing may be drawn but what it lights or remembers.
    pub torch: Option<&'a Torch>,
    /// Where the exit lies from the player, for pointing to it when it cannot be seen.
    pub bearing: Option<Bearing>,
    /// How far the exit's door is open, from 1 to 0.
    pub door: Option<f32>,
    pub heat: Option<&'a Distances>,
    /// How the game went, once it is over.
    pub ending: Option<Ending>,
}

/// How much of the maze should be in view.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Framing {
    /// Large enough to steer in, and following the player.
    Play,
    /// As much as can be shown with its walls. The player pans and zooms.
    Overview,
    /// All of it, however small that makes it.
    Whole,
    /// Like an overview, drifting after the carver or the solver.
    Show,
    /// Only decoration, which fills the screen behind a menu.
    Backdrop,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// In a show, the carver or the solver.
    Player(Seat),
    Rival(Rival),
    Ghost,
    Minotaur,
    Fox(Breed, Mood),
    /// Another player in a room.
    Guest(Guest),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Guest {
    pub animal: Animal,
    /// The start of their name, and then spaces.
    tag: [char; 5],
}

impl Guest {
    pub(crate) fn new(animal: Animal, name: &str) -> Self {
        let mut letters = name.chars();
        Self { animal, tag: std::array::from_fn(|_| letters.next().unwrap_or(' ')) }
    }

    /// It may be empty. A player may have typed it, so it is never markup.
    pub fn tag(self) -> String {
        String::from_iter(self.tag).trim_end().to_owned()
    }
}

impl Role {
    /// The player whom the screen follows.
    pub const YOU: Self = Self::Player(0);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    /// In its den, and harmless.
    Asleep,
    Hunting,
    /// It has lost interest, but still bites.
    Idle,
    /// It can be caught. True once that is about to end.
    Afraid(bool),
}

#[derive(Clone, Copy, Debug)]
pub struct Eye<'a> {
    /// In radians, clockwise from east: where the player looks, and where they are turning to.
    pub facing: f64,
    pub aim: f64,
    /// It remembers what the small map may show.
    pub seen: &'a Torch,
}

impl Eye<'_> {
    /// The point of the compass that the player is turning to, as [`Bearing::octant`] counts them.
    pub fn octant(&self) -> usize {
        octant(Point::new(self.aim.cos(), self.aim.sin()))
    }

    pub(crate) fn compass(&self, words: Words) -> &'static str {
        // The catalogue's list begins in the east.
        words.play_compass().split(' ').nth((self.octant() + 6) % 8).unwrap_or_default()
    }
}

/// Where the keys draw, in the editor.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cursor {
    pub at: Point,
    /// Whether the next arrow picks a side.
    pub is_aiming: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Actor {
    pub role: Role,
    /// The last cell that it entered.
    pub cell: Cell,
    pub at: Point,
    /// A unit vector, or nothing if it has not moved.
    pub heading: Point,
}

/// As the crow flies.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bearing {
    /// The middle of the nearest goal.
    pub goal: Point,
    /// A unit vector, with y running down, as the player sees it.
    pub direction: Point,
    pub distance: f64,
}

impl<'a> Scene<'a> {
    /// The maze, with nothing in it.
    pub(crate) fn of(id: u64, maze: &'a Maze, framing: Framing) -> Self {
        Self {
            id,
            maze,
            grid: maze.grid(),
            carving: false,
            framing,
            body: None,
            actors: Vec::new(),
            guise: None,
            things: None,
            finds: Vec::new(),
            is_safe: false,
            omens: Vec::new(),
            hint: None,
            cursor: None,
            eye: None,
            outlook: Outlook::at(maze.grid(), maze.start()),
            lag: Point::default(),
            rise: None,
            trail: Route::NONE,
            way: Route::NONE,
            blunder: None,
            torch: None,
            bearing: None,
            door: None,
            heat: None,
            ending: None,
        }
    }

    pub fn actor(&self, role: Role) -> Option<Actor> {
        self.actors.iter().copied().find(|actor| actor.role == role)
    }

    pub fn props(&self) -> impl Iterator<Item = Prop> + use<'a> {
        self.things.into_iter().flat_map(Things::props)
    }

    /// The cells of ice, in order.
    pub fn ice(&self) -> Vec<Cell> {
        let ice = self.props().filter(|prop| prop.kind == Kind::Ice).map(|prop| prop.cell);
        let mut ice = Vec::from_iter(ice);
        ice.sort_unstable();
        ice
    }

    /// Whether a tile that is no floor is hedge. While a maze is carved, what will be a path is too.
    pub fn is_planted(&self, x: u32, y: u32) -> bool {
        self.maze.is_wall_tile(x, y) || self.maze.grid().cell_at(x, y).is_some()
    }

    /// Whether he could come no nearer, if the player stood still.
    pub fn is_minotaur_trapped(&self) -> bool {
        self.things.is_some_and(|Things { board, now, .. }| {
            let waited = board.step(now, Move::Wait).map(|step| step.state.minotaur());
            now.minotaur().is_some() && waited == Some(now.minotaur())
        })
    }

    /// The tunnel whose middle is within `reach` of someone who is in it, or in a cell that it leads to.
    pub fn tunnel_over(&self, cell: Cell, at: Point, reach: f64) -> Option<Cell> {
        let mut near = [cell].into_iter().chain(self.grid.passages(cell));
        near.find(|&it| self.grid.is_tunnel(it) && self.grid.centre(it).distance(at) < reach)
    }

    /// Whether the dark leaves someone in sight. Whoever only watches sees everyone.
    pub fn shows(&self, actor: &Actor) -> bool {
        let is_watched = self.body.is_none() && matches!(actor.role, Role::Guest(_));
        is_watched
            || actor.role == Role::YOU
            || self.torch.is_none_or(|it| it.light(actor.cell) > 0.0)
    }

    /// Whether more than one is playing.
    pub fn is_shared(&self) -> bool {
        self.actor(Role::Player(1)).is_some()
    }

    pub fn is_backdrop(&self) -> bool {
        self.framing == Framing::Backdrop
    }
}

impl Actor {
    pub(crate) fn between(role: Role, grid: &Grid, from: Cell, to: Cell, share: f64) -> Self {
        // Round a cube's edge, each half of the way is on a face of its own.
        let (at, heading) = match share.clamp(0.0, 1.0) {
            share @ ..0.5 => (part_way(grid, from, to, share), heading(grid, from, to)),
            share => (part_way(grid, to, from, 1.0 - share), arrival(grid, from, to)),
        };
        Self { role, cell: to, at, heading }
    }

    pub(crate) fn on(role: Role, grid: &Grid, cell: Cell) -> Self {
        Self::between(role, grid, cell, cell, 1.0)
    }

    /// Where a run had come by a tick. It reaches each cell at that cell's tick, so whoever is out
    /// first is also seen to be.
    pub(crate) fn replaying(role: Role, grid: &Grid, track: &Track, tick: u32) -> Self {
        const LONGEST_SLIDE: u32 = 30;
        let footprints = track.footprints();
        let index = footprints.partition_point(|footprint| footprint.tick <= tick) - 1;
        let here = footprints[index];
        let Some(next) = footprints.get(index + 1) else {
            return Self::between(
                role,
                grid,
                footprints[index.saturating_sub(1)].cell,
                here.cell,
                1.0,
            );
        };
        // After a wait at a fork, it sets off at the pace that it then keeps.
        let onward = footprints.get(index + 2).map_or(u32::MAX, |after| after.tick - next.tick);
        let slide = (next.tick - here.tick).min(onward).clamp(1, LONGEST_SLIDE);
        let share = 1.0 - f64::from(next.tick - tick) / f64::from(slide);
        Self { cell: here.cell, ..Self::between(role, grid, here.cell, next.cell, share) }
    }
}

impl Bearing {
    pub(crate) fn from(maze: &Maze, cell: Cell, outlook: Outlook) -> Self {
        let to = |&goal: &Cell| Self::between(maze.grid(), cell, goal, outlook);
        let nearest = maze.goals().iter().map(to).min_by(|a, b| a.distance.total_cmp(&b.distance));
        nearest.unwrap_or_else(|| to(&cell))
    }

    /// Of any other cell, from the player's.
    pub fn between(grid: &Grid, cell: Cell, goal: Cell, outlook: Outlook) -> Self {
        let offset = outlook.offset(grid, cell, goal);
        let distance = offset.distance(Point::default());
        Self { goal: grid.centre(goal), direction: unit(offset), distance }
    }

    /// The nearest compass point: 0 is north, 1 north-east, and so on to 7.
    pub fn octant(&self) -> usize {
        octant(self.direction)
    }
}

pub(crate) fn octant(way: Point) -> usize {
    (way.x.atan2(-way.y) / std::f64::consts::FRAC_PI_4).round().rem_euclid(8.0) as usize
}

/// The cosine of the angle between two unit vectors.
pub(crate) fn agreement(a: Point, b: Point) -> f64 {
    a.x * b.x + a.y * b.y
}

/// The unit vector by which one cell is left for another.
pub(crate) fn heading(grid: &Grid, from: Cell, to: Cell) -> Point {
    unit(Outlook::default().offset(grid, from, to))
}

/// That by which the other is entered. It differs only across an edge of a cube.
pub(crate) fn arrival(grid: &Grid, from: Cell, to: Cell) -> Point {
    grid.fold(from, to).way(heading(grid, from, to))
}

/// Short of the edge between them, so that it is plain which face it is on.
fn part_way(grid: &Grid, from: Cell, to: Cell, share: f64) -> Point {
    let share = if grid.cube().is_some() { share.min(0.499) } else { share };
    grid.centre(from).towards(grid.centre_from(from, to), share)
}

pub(crate) fn unit(vector: Point) -> Point {
    let length = vector.distance(Point::default()).max(f64::EPSILON);
    Point::new(vector.x / length, vector.y / length)
}
