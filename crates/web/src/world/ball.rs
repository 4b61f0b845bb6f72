//! The player's ball: a rigid body among the walls near it.

use hedgerow_maze::{Cell, Fold, Grid, Shape};
use rapier2d::prelude::{
    ColliderBuilder, ColliderHandle, PhysicsWorld, RigidBodyBuilder, RigidBodyHandle,
};

use super::{Area, Vector, physics, point, steering, vector, walls};

/// The share of the gap to the wanted velocity that is closed each tick, when pushed and when not.
const GRIP: f32 = 0.22;
const DRAG: f32 = 0.15;
const BOUNCE: f32 = 0.25;
/// Two balls part at this share of the speed at which they met, and faster by their overlap.
const KNOCK: f32 = 0.9;
const STIFFNESS: f32 = 20.0;
/// Walls this near are felt before they are touched, so that the ball never sinks into one.
const FORESIGHT: f32 = 0.4;
/// Walls exist this far round the place where they were last built.
const WALL_REACH: f32 = 2.5;
const REBUILD_DISTANCE: f32 = 1.5;
/// The ball is this far out of a cell before it has left, so that resting on the line is no move.
const THRESHOLD: f32 = 0.07;
/// Softer knocks than this, as a share of top speed, make no sound.
const LEAST_IMPACT: f32 = 0.3;

/// What happened in one tick.
#[derive(Debug, Default)]
pub struct Roll {
    /// The cell that it rolled into. Past an open corner, that is more than one move away.
    pub entered: Option<Cell>,
    /// How hard a wall was hit, up to 1.
    pub impact: Option<f32>,
}

pub struct Ball {
    /// Its origin is `anchor`: far into a large maze, an `f32` is too coarse for contacts.
    world: PhysicsWorld,
    anchor: Vector,
    body: RigidBodyHandle,
    walls: Vec<ColliderHandle>,
    cell: Cell,
    before: Vector,
}

/// As large as slips easily through the shape's narrowest opening.
pub fn radius(shape: Shape) -> f32 {
    match shape {
        Shape::Tiles => 0.38,
        Shape::Hex => 0.19,
        Shape::Circle => 0.22,
        _ => 0.28,
    }
}

/// In cells a second. Tiles are half the size of other cells.
fn top_speed(shape: Shape) -> f32 {
    if shape == Shape::Tiles { 8.5 } else { 6.5 }
}

impl Ball {
    /// A ball at rest in the middle of a cell.
    pub fn new(grid: &Grid, cell: Cell) -> Self {
        let mut world = physics::with_gravity(Vector::ZERO);
        let (body, _) = world.insert(
            RigidBodyBuilder::dynamic()
                .ccd_enabled(true)
                .soft_ccd_prediction(FORESIGHT)
                .lock_rotations()
                .can_sleep(false),
            ColliderBuilder::ball(radius(grid.shape())).friction(0.0).restitution(BOUNCE),
        );
        let anchor = vector(grid.centre(cell));
        let mut ball = Self { world, anchor, body, walls: Vec::new(), cell, before: anchor };
        ball.build_walls(grid);
        ball
    }

    pub fn place(&self) -> Vector {
        self.anchor + self.world.bodies[self.body].translation()
    }

    /// Where to draw it, `share` of the way from the last tick to this one.
    pub fn place_between_ticks(&self, share: f32) -> Vector {
        self.before.lerp(self.place(), share)
    }

    /// Rolls for one tick. A push of length 1 asks for top speed.
    pub fn roll(&mut self, grid: &Grid, push: Vector) -> Roll {
        let top_speed = top_speed(grid.shape());
        let push = steering::assisted(grid, self.cell, self.place(), push.clamp_length_max(1.0));
        let response = if push == Vector::ZERO { DRAG } else { GRIP };
        let velocity = self.velocity().lerp(push * top_speed, response);
        let entered = self.fly(grid, velocity);
        let impact = (velocity.distance(self.velocity()) / top_speed).min(1.0);
        Roll { entered, impact: (impact > LEAST_IMPACT).then_some(impact) }
    }

    /// Bounces two balls off each other, if they touch, and gives how hard they met, up to 1.
    pub fn collide(&mut self, other: &mut Self, shape: Shape) -> Option<f32> {
        let gap = other.place() - self.place();
        let overlap = Some(2.0 * radius(shape) - gap.length()).filter(|&overlap| overlap > 0.0)?;
        let normal = gap.try_normalize().unwrap_or(Vector::X);
        let closing = (self.velocity() - other.velocity()).dot(normal).max(0.0);
        // Each takes half of what turns their closing into a parting.
        let kick = normal * (closing * (1.0 + KNOCK) + overlap * STIFFNESS) / 2.0;
        for (ball, kick) in [(self, -kick), (other, kick)] {
            let velocity = ball.velocity() + kick;
            ball.world.bodies[ball.body].set_linvel(velocity, true);
        }
        Some((closing / top_speed(shape)).min(1.0)).filter(|&impact| impact > LEAST_IMPACT)
    }

    fn velocity(&self) -> Vector {
        self.world.bodies[self.body].linvel()
    }

    fn fly(&mut self, grid: &Grid, velocity: Vector) -> Option<Cell> {
        self.before = self.place();
        if self.before.distance(self.anchor) > REBUILD_DISTANCE {
            self.build_walls(grid);
        }
        self.world.bodies[self.body].set_linvel(velocity, true);
        self.world.step();

        let lagging = self.place().move_towards(vector(grid.centre(self.cell)), THRESHOLD);
        if grid.locate_from(self.cell, point(lagging)) == Some(self.cell) {
            return None;
        }
        let now = grid.locate_from(self.cell, point(self.place())).filter(|&it| it != self.cell)?;
        let left = std::mem::replace(&mut self.cell, now);
        let changes_face = grid.changes_face(left, now);
        if changes_face {
            self.go_over(grid.fold(left, now));
        }
        if changes_face || grid.bridge_at(left).or(grid.bridge_at(now)).is_some() {
            self.build_walls(grid);
        }
        Some(now)
    }

    /// Puts it where the net has the face that it has rolled onto.
    fn go_over(&mut self, fold: Fold) {
        let (place, velocity) = (self.place(), vector(fold.way(point(self.velocity()))));
        self.anchor += vector(fold.place(point(place))) - place;
        self.before = self.place();
        self.world.bodies[self.body].set_linvel(velocity, true);
    }

    /// Takes the walls near it from `grid`, which must be done whenever they change.
    pub fn build_walls(&mut self, grid: &Grid) {
        self.anchor = self.place();
        self.world.bodies[self.body].set_translation(Vector::ZERO, true);
        for wall in self.walls.drain(..) {
            self.world.remove_collider(wall);
        }
        for rod in walls::round_a_ball(grid, self.cell, Area::around(self.anchor, WALL_REACH)) {
            let (from, to) = (rod.from - self.anchor, rod.to - self.anchor);
            let wall =
                ColliderBuilder::capsule_from_endpoints(from, to, walls::radius(grid.shape()));
            self.walls
                .push(self.world.insert_collider(wall.friction(0.0).restitution(BOUNCE), None));
        }
    }
}

#[cfg(test)]
mod tests;
