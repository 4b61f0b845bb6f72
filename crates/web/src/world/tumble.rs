//! The finish: a wave spreads from the goal, and the walls that it reaches fly up and fall.

use hedgerow_maze::{Grid, Shape};
use rapier2d::prelude::{
    ColliderBuilder, InteractionGroups, PhysicsWorld, RigidBodyBuilder, RigidBodyHandle,
};

use super::walls::{self, Rod};
use super::{Area, Vector, physics};

/// So many pieces knock into each other and heap up. The rest fall past, which costs little.
const MOST_SOLID: usize = 340;
const MOST_PIECES: usize = 500;
/// Speeds are in heights of the view a second, so that the show is the same at any zoom.
const WAVE_SPEED: f32 = 2.2;
const THROW_SPEED: f32 = 0.75;
const GRAVITY: f32 = 1.1;
const TICK_SECONDS: f32 = 1.0 / hedgerow_game::TICKS_A_SECOND as f32;
const LAST_TICK: u32 = 300;

struct Piece {
    home: Rod,
    body: Option<RigidBodyHandle>,
}

pub struct Tumble {
    world: PhysicsWorld,
    pieces: Vec<Piece>,
    origin: Vector,
    height: f32,
    radius: f32,
    ticks: u32,
    random: fastrand::Rng,
}

impl Tumble {
    /// The rods are those in `view`, and they land on its bottom edge.
    pub fn new(grid: &Grid, mut rods: Vec<Rod>, view: Area, origin: Vector) -> Self {
        let mut random = fastrand::Rng::with_seed(grid.slots() as u64);
        random.shuffle(&mut rods);
        rods.truncate(MOST_PIECES);

        let height = view.size().y;
        let mut world = physics::with_gravity(Vector::Y * GRAVITY * height);
        world.integration_parameters.max_ccd_substeps = 0;
        world.integration_parameters.num_solver_iterations = 2;
        let ground = ColliderBuilder::cuboid(view.size().x * 4.0, height)
            .translation(Vector::new(view.middle().x, view.high.y + height));
        world.insert_collider(ground, None);

        let pieces = rods.into_iter().map(|home| Piece { home, body: None }).collect();
        let radius =
            walls::radius(grid.shape()) * if grid.shape() == Shape::Tiles { 0.9 } else { 1.0 };
        Self { world, pieces, origin, height, radius, ticks: 0, random }
    }

    /// The seconds since the wave reached a place, which are negative until it does.
    pub fn since_the_wave(&self, place: Vector) -> f32 {
        self.ticks as f32 * TICK_SECONDS - place.distance(self.origin) / (WAVE_SPEED * self.height)
    }

    pub fn tick(&mut self) {
        if self.ticks == LAST_TICK {
            return;
        }
        self.ticks += 1;
        for index in 0..self.pieces.len() {
            let Piece { home, body } = self.pieces[index];
            if body.is_none() && self.since_the_wave(home.middle()) > 0.0 {
                self.pieces[index].body = Some(self.throw(home, index < MOST_SOLID));
            }
        }
        self.world.step();
    }

    /// Each piece: where it stood, and where it is now.
    pub fn pieces(&self) -> impl Iterator<Item = (Rod, Rod)> {
        self.pieces.iter().map(|&Piece { home, body }| {
            let now = body.map_or(home, |body| {
                let pose = self.world.bodies[body].position();
                let half = self.half_length(home);
                Rod { from: pose.transform_point(-half), to: pose.transform_point(half) }
            });
            (home, now)
        })
    }

    /// Shortened, so that pieces which shared a joint do not start inside each other.
    fn half_length(&self, rod: Rod) -> Vector {
        let half = (rod.to - rod.from) / 2.0;
        half.clamp_length_max((half.length() - 1.5 * self.radius).max(0.0))
    }

    fn throw(&mut self, rod: Rod, solid: bool) -> RigidBodyHandle {
        let mut scatter = || self.random.f32() * 2.0 - 1.0;
        let away = (rod.middle() - self.origin).normalize_or_zero() * 0.3;
        let throw = away + Vector::new(scatter() * 0.5, scatter() * 0.45 - 0.6);
        let body = RigidBodyBuilder::dynamic()
            .translation(rod.middle())
            .linvel(throw * THROW_SPEED * self.height)
            .angvel(scatter() * 12.0)
            .linear_damping(0.7)
            .angular_damping(0.3);
        let half = self.half_length(rod);
        let groups = if solid { InteractionGroups::all() } else { InteractionGroups::none() };
        let shape = ColliderBuilder::capsule_from_endpoints(-half, half, self.radius)
            .restitution(0.35)
            .collision_groups(groups);
        self.world.insert(body, shape).0
    }
}

#[cfg(test)]
mod tests {
    use hedgerow_maze::Recipe;

    use super::*;

    #[test]
    fn only_the_walls_in_view_fly_and_all_of_them_come_down() {
        for &shape in Shape::ALL.iter().filter(|&&shape| shape != Shape::Cube) {
            let maze = Recipe::new(shape, 61, 61).build().unwrap();
            let view = Area::around(Vector::splat(30.0), 6.0);
            let rods = walls::pieces(maze.grid(), view);
            let mut tumble = Tumble::new(maze.grid(), rods, view, view.middle());
            assert!((40..MOST_SOLID).contains(&tumble.pieces().count()), "{shape}");
            (0..LAST_TICK).for_each(|_| tumble.tick());
            for (home, now) in tumble.pieces() {
                assert!(view.contains(home.middle()));
                assert!((30.0..36.1).contains(&now.middle().y), "{shape}: {now:?}");
            }
        }
    }
}
